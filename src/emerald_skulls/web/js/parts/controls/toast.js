// Shows short messages and refusals as toasts.

import { h, render } from "../../base/dom.js";
import { isTranslated, t } from "../../base/i18n.js";
import { problemLines } from "./problems.js";

const SHOWN_MS = 4000;

const region = document.getElementById("toasts");

let count = 0;

/** @param {Element} parent */
function moveRegionTo(parent) {
  if (region && region.parentNode !== parent) parent.append(region);
}

/**
 * Shows a message for a moment. A new message replaces the one before.
 * @param {string} message
 */
export function toast(message) {
  if (!region) return;
  const key = ++count;
  // Moves into any open modal dialog, since nothing outside one shows above it or is read out.
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  dialog?.addEventListener("close", () => moveRegionTo(document.body), { once: true });
  moveRegionTo(dialog ?? document.body);
  render(region, h("p", { key, class: "toast" }, message));
  setTimeout(() => key === count && render(region), SHOWN_MS);
}

/** @param {import("#server").Refusal} refusal */
export function refusalText(refusal) {
  const key = `refusal.${refusal.error}`;
  if (!isTranslated(key)) return refusal.message;
  const found = problemLines(refusal).join(t("problem.between"));
  return t(key, found ? { ...refusal.details, faults: found, reason: found } : refusal.details);
}

/** @param {import("#server").Refusal} refusal */
export function showRefusal(refusal) {
  // Rethrows the page's own errors, which arrive by the same promise as refusals.
  if (refusal instanceof Error) throw refusal;
  toast(refusalText(refusal));
}
