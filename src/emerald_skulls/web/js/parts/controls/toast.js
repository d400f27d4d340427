import { h, render } from "../../base/dom.js";
import { isTranslated, t } from "../../base/i18n.js";

const SHOWN_MS = 4000;

const shelf = document.getElementById("toasts");

let count = 0;

/** @param {Element} parent */
function moveShelfTo(parent) {
  if (shelf && shelf.parentNode !== parent) parent.append(shelf);
}

/**
 * Say something for a moment. A new message replaces the one before.
 * @param {string} message
 */
export function toast(message) {
  if (!shelf) return;
  const key = ++count;
  // Nothing outside a modal dialog can show above it, or be read out.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  dialog?.addEventListener("close", () => moveShelfTo(document.body), { once: true });
  moveShelfTo(dialog ?? document.body);
  render(shelf, h("p", { key, class: "toast" }, message));
  setTimeout(() => key === count && render(shelf), SHOWN_MS);
}

/** @param {import("../../net/types.js").Refusal} refusal */
export function refusalText(refusal) {
  const key = `refusal.${refusal.error}`;
  return isTranslated(key) ? t(key, refusal.details) : refusal.message;
}

/** @param {import("../../net/types.js").Refusal} refusal */
export function showRefusal(refusal) {
  // A fault of the page's own can arrive by the same promise, and must not pass for a refusal.
  if (refusal instanceof Error) throw refusal;
  toast(refusalText(refusal));
}
