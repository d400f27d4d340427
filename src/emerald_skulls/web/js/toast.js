import { h, render } from "./dom.js";
import { isTranslated, t } from "./i18n.js";

const SHOWN_MS = 4000;

let count = 0;

/**
 * Say something for a moment. A new message replaces the one before.
 * @param {string} message
 */
export function toast(message) {
  const shelf = document.getElementById("toasts");
  if (!shelf) return;
  const key = ++count;
  render(shelf, h("p", { key, class: "toast" }, message));
  setTimeout(() => key === count && render(shelf), SHOWN_MS);
}

/** @param {import("./types.js").Refusal} refusal */
export function refusalText(refusal) {
  const key = `refusal.${refusal.error}`;
  return isTranslated(key) ? t(key, refusal.details) : refusal.message;
}

/** @param {import("./types.js").Refusal} refusal */
export function showRefusal(refusal) {
  // A fault of the page's own can arrive by the same promise, and must not pass for a refusal.
  if (refusal instanceof Error) throw refusal;
  toast(refusalText(refusal));
}
