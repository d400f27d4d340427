// Forms that send a request, and their fields.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { refusalText } from "./toast.js";

/** @typedef {import("#server").Refusal} Refusal */

/** What a browser reports for a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

/**
 * A form that asks the server something: it sends one request at a time, and shows a refusal.
 * @param {() => void} redraw
 */
export function requestForm(redraw) {
  let busy = false;
  /** @type {Refusal | null} */
  let refusal = null;

  /**
   * @param {SubmitEvent} event
   * @param {(fields: Record<string, string>, button: string) => Promise<void>} act
   */
  async function submit(event, act) {
    event.preventDefault();
    if (busy) return;
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const fields = /** @type {Record<string, string>} */ (Object.fromEntries(data));
    busy = true;
    refusal = null;
    redraw();
    try {
      await act(fields, event.submitter?.getAttribute("value") ?? "");
      if (fields.name) writeStored("name", fields.name);
    } catch (why) {
      if (why instanceof Error) throw why;
      refusal = /** @type {Refusal} */ (why);
    } finally {
      busy = false;
      redraw();
    }
  }

  /**
   * @param {Parameters<typeof submit>[1]} act gets the fields, and the pressed button's value
   * @param {import("../../base/dom.js").Child} fields
   * @param {import("../../base/dom.js").Child} buttons
   */
  return (act, fields, buttons) =>
    h(
      "form",
      {
        class: "stack",
        novalidate: true,
        "aria-busy": busy,
        onsubmit: (/** @type {SubmitEvent} */ event) => submit(event, act),
        onkeydown: keepComposing,
      },
      fields,
      refusal && h("p", { class: "refusal", role: "alert" }, refusalText(refusal)),
      buttons,
    );
}

/**
 * Keeps Enter from submitting the form when it confirms a word in an input method. Safari ends the
 * composition before it reports that key, so there only the key code tells.
 * @param {KeyboardEvent} event
 */
function keepComposing(event) {
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  if (event.key === "Enter" && composing) event.preventDefault();
}

/**
 * @param {string} label
 * @param {import("../../base/dom.js").Props} props
 */
export function field(label, props) {
  return h(
    "label",
    { class: "field" },
    h("span", { class: "caption" }, label),
    h("input", { autocomplete: "off", spellcheck: "false", enterkeyhint: "go", ...props }),
  );
}

export function nameField() {
  const name = readStored("name") ?? "";
  return field(t("app.name"), {
    name: "name",
    value: name,
    placeholder: t("app.name.example"),
    autocomplete: "nickname",
    // Focuses only an empty field, since a phone's keyboard covers the dialog.
    autofocus: !name,
  });
}
