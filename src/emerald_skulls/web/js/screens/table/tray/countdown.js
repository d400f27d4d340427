// Draws the countdown of the table's clock.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";

/** @typedef {import("../../../net/connection.js").Clock} Clock */

/** @param {Clock | null} clock */
export function msLeft(clock) {
  return clock ? Math.max(0, clock.endsAt - performance.now()) : 0;
}

/**
 * The seconds left, and a fuse that burns down by itself between redraws.
 * @param {Clock | null} clock
 */
export function countdown(clock) {
  const left = msLeft(clock);
  if (!clock || left === 0) return null;
  const seconds = Math.ceil(left / 1000);
  /** @param {HTMLElement} fuse */
  const burn = (fuse) =>
    fuse.animate({ transform: [`scaleX(${left / clock.ms_total})`, "scaleX(0)"] }, left);
  return h(
    "span",
    { class: ["countdown", seconds === 1 && "urgent"], role: "timer" },
    t(`table.clock.${clock.kind}`, { seconds }),
    h("span", { key: clock.endsAt, class: "fuse", ref: burn }),
  );
}
