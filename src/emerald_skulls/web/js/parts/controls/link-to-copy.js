// Copies a field's text, and draws a link in a field with a button that copies it.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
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

/**
 * Copies a field's text. Plain HTTP has no Clipboard API, so it falls back on execCommand; if
 * that fails too, the text is left selected.
 * @param {HTMLInputElement} input
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyFrom(input) {
  input.focus();
  input.setSelectionRange(0, input.value.length);
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
