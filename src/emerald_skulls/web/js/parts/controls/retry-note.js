// A line that says why something could not be fetched, with a button to try again.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { refusalText } from "./toast.js";

/**
 * @param {string} key of a text with a {reason}
 * @param {import("#server").Refusal} refusal
 * @param {() => void} onclick
 */
export function retryNote(key, refusal, onclick) {
  return h(
    "p",
    { class: "refusal", role: "status" },
    t(key, { reason: refusalText(refusal) }),
    " ",
    h("button", { class: "button small", "data-do": "retry", onclick }, t("odds.retry")),
  );
}
