// Draws the pot as a heap of gears.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** Where the gears of a full pot lie, from the bottom of the heap. */
const HEAP = [
  [46, 28],
  [24, 29],
  [68, 28],
  [35, 19],
  [58, 18],
  [14, 25],
  [79, 24],
  [46, 8],
  [27, 11],
  [66, 9],
];

/**
 * @param {number} left gears in the pot
 * @param {number} full gears in a heaped pot
 */
export function pot(left, full) {
  const heap = HEAP.slice(0, Math.ceil((HEAP.length * left) / Math.max(full, 1)));
  return h(
    "figure",
    { class: "pot" },
    h(
      "svg",
      { viewBox: "0 0 120 110", role: "img", "aria-label": t("table.gears", { count: left }) },
      heap
        .map(([x, y], key) =>
          h("image", { key, href: "art/gear.svg", x, y, width: 28, height: 28 }),
        )
        .reverse(),
      h("image", { href: "art/pot.svg", width: 120, height: 110 }),
      h("text", { x: 60, y: 85 }, left),
    ),
    h("figcaption", null, t("table.pot")),
  );
}
