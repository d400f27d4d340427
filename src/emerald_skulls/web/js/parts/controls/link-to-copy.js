// A link in a field, with a button that copies it.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { copyFrom } from "./form.js";
import { toast } from "./toast.js";

/**
 * @param {string} value
 * @param {{id?: string, label: string, copied: string}} wording
 */
export function linkToCopy(value, { id, label, copied }) {
  /** @param {{currentTarget: HTMLElement}} event */
  async function copy({ currentTarget }) {
    const input = /** @type {HTMLInputElement} */ (currentTarget.previousElementSibling);
    toast((await copyFrom(input)) ? copied : t("lobby.invite.copy_by_hand"));
  }
  return h(
    "div",
    { class: "invite-link" },
    h("input", { id, class: "text-box", readonly: true, value, "aria-label": label }),
    h("button", { class: "button brass", onclick: copy }, t("lobby.invite.copy")),
  );
}
