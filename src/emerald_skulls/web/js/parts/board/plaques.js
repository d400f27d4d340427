// Draws the plaques beside the skull: each level's number on the left, and its pay on the right.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @typedef {import("#server").LevelView} Level */
/** @typedef {{kind: "gear" | "cube", figure: string}} Amount */

/** Where the plaques of pay begin, and how far the gem's is lowered to make room for the legend. */
const PAY_LEFT = 388;
const GEM_PAY_DROP = 28;
const GEM = 5;

/** A plate has this width at least. A wider one grows to the left, as the screen ends at its right. */
const PLATE = 114;
const ICON = 30;
const DIGIT = 25;
const SLASH = 16;
const PADDING = 4;

/** A longer figure would lie under the dice, so only the aid shows it. */
const LONGEST_FIGURE = 7;

/**
 * What a level pays for a die: gears, cubes or both. One that pays nothing shows no gears, as 0.
 * @param {Level} pay
 * @returns {Amount[]}
 */
function amountsOf({ low, high, cubes }) {
  const rates = low === high ? String(low) : `${low}/${high}`;
  /** @type {Amount} */
  const gears = { kind: "gear", figure: rates.length > LONGEST_FIGURE ? "…" : rates };
  if (cubes === 0) return [gears];
  /** @type {Amount} */
  const cube = { kind: "cube", figure: String(cubes) };
  return low + high > 0 ? [gears, cube] : [cube];
}

/** @param {Amount} amount */
function widthOf({ figure }) {
  return [...figure].reduce((sum, sign) => sum + (sign === "/" ? SLASH : DIGIT), ICON + PADDING);
}

/** @param {Level} pay */
function payPlate(pay) {
  const amounts = amountsOf(pay);
  const needed = amounts.reduce((sum, amount) => sum + widthOf(amount), 2 * PADDING);
  const width = Math.max(PLATE, needed);
  const left = PLATE - width;
  const drawn = amounts.map((amount, index) => {
    const start = left + PADDING + (index > 0 ? widthOf(amounts[0]) : 0);
    const end = start + widthOf(amount) + (width - needed);
    return h(
      "g",
      { key: amount.kind, "data-pays": amount.kind },
      h("image", { href: `art/${amount.kind}.svg`, x: start, y: -15, width: ICON, height: ICON }),
      h("text", { x: (start + ICON + end) / 2, y: 15 }, amount.figure),
    );
  });
  return h(
    "g",
    { class: "plaque-tag" },
    h("rect", { class: "plaque-plate", x: left, y: -23, width, height: 46, rx: 9 }),
    drawn,
  );
}

/** @param {number} level */
function numberPlate(level) {
  return h(
    "g",
    { class: "plaque-tag" },
    h("path", { class: "plaque-plate", d: "M-40-23H-4L14 0-4 23h-36q-7 0-7-7v-32q0-7 7-7z" }),
    h("text", { x: -22, y: 15 }, level),
  );
}

/**
 * Says what a plaque's two rates are. It takes two lines, to keep clear of the skull.
 * @param {number} gemHeight
 */
function legend(gemHeight) {
  return h(
    "g",
    { transform: `translate(${PAY_LEFT} ${gemHeight + GEM_PAY_DROP})` },
    h(
      "g",
      { class: "plaque-tag plaque-legend" },
      h("text", { x: 118, y: -73 }, t("table.rates.first_line")),
      h("text", { x: 118, y: -32 }, t("table.rates.second_line")),
    ),
  );
}

/**
 * The plaques in two layers, since a wide plate of pay overlaps the skull's edge.
 * @param {Level[]} levels
 * @param {number} floor
 * @param {number[]} heights the middle of each level
 */
export function plaques(levels, floor, heights) {
  /** @param {(pay: Level, level: number, drop: number) => import("../../base/dom.js").Child} draw */
  const layer = (draw) =>
    levels.map((pay, index) => {
      const level = index + 1;
      const state = ["plaque", level === floor && "floor", level < floor && "closed"];
      const place = { class: state, transform: `translate(0 ${heights[index]})` };
      return h("g", place, draw(pay, level, level === GEM ? GEM_PAY_DROP : 0));
    });
  return {
    behind: layer((_, level, drop) => [
      h("path", { class: "plaque-line", d: `M0 0H200V${drop}H400` }),
      numberPlate(level),
    ]),
    inFront: [
      layer((pay, level, drop) =>
        h(
          "g",
          { "data-pay-of": level, transform: `translate(${PAY_LEFT} ${drop})` },
          payPlate(pay),
        ),
      ),
      levels.some(({ low, high }) => low !== high) && legend(heights[GEM - 1]),
    ],
  };
}
