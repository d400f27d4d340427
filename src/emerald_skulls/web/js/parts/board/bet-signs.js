// Draws the signs that bets' pictures are made of: one for each ending, and one for each count.
// Each is 40 units wide around the origin, and differs from the others in shape as well as colour.

import { h } from "../../base/dom.js";
import { dieShape } from "./die.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {import("#server").ConditionView["endings"][number]} Ending */

/** @type {Ending[]} */
export const ENDINGS = ["chicken", "gem", "run", "double", "bust"];

export const INK = "#1c1308";
const BONE = "#fff6dc";
const SKIN = "#a5d65a";

const BURST = "M0-20l4 9 9-6-1 10 9 1-7 7 6 8-10 0 1 11-9-7-6 8-2-10-11 3 5-9-9-5 10-3-4-10 10 4z";
const OPEN_PALM = "M-17 7l7-5q3-2 7-1l7 1c3 0 3 4 0 4h-7 9l8-6c3-2 6 1 3 4L7 13q-2 1-5 1h-10l-4 3z";

/**
 * @param {string} d
 * @param {string} fill
 * @param {number} [outline] the outline's width
 */
export function shape(d, fill, outline = 0) {
  return h("path", { d, fill, stroke: outline > 0 ? INK : null, "stroke-width": outline });
}

/**
 * Moves a sign to a point, and scales it to a width.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {...Child} drawing
 */
export function at(x, y, size, ...drawing) {
  return h("g", { transform: `translate(${x} ${y}) scale(${size / 40})` }, drawing);
}

/** @param {string} fill */
function medal(fill) {
  return [
    h("circle", { r: 20, fill: INK }),
    h("circle", { r: 18, fill, stroke: "#e6b957", "stroke-width": 2 }),
  ];
}

function gem() {
  return [
    shape("M-9-12H9l7 9L0 16-16-3z", "#19cf82", 2),
    shape("M-8-11H8l6 8h-28z", "#b8ffdf"),
    shape("M0-11l6 8L0 14-6-3z", "#5cf0ae"),
    shape("M6-3h8L0 14z", "#0b8a54"),
  ];
}

/** The outline of a die that is gone. */
function noDie() {
  const corners = "M-7-11v-3h4M3-14h4v3M7-5v3H3M-3-2h-4v-3";
  return h("path", { d: corners, fill: "none", stroke: BONE, "stroke-width": 2.2 });
}

function chicken() {
  return [
    shape("M-8-7c-6-6 0-10 3-6 0-6 7-6 7 0 4-4 9 1 3 6z", "#e5402c", 1.4),
    shape("M5 4c7 3 4 11-1 8z", "#e5402c", 1.4),
    shape("M-12 12C-11 4-12-9-1-9 9-9 8 3 5 8l2 7q-10 4-19-3z", "#fffdf4", 1.6),
    shape("M6-4l10 5-10 4z", "#f28a1c", 1.4),
    h("circle", { cx: 1, cy: -2.5, r: 2, fill: INK }),
  ];
}

/** @type {Record<Ending, () => Child>} */
const ENDING_SHAPES = {
  bust: () => [shape(BURST, "#f0482f", 2), at(0, 0, 22, shape(BURST, "#ffd75e"))],
  chicken: () => [medal("#f2c230"), chicken()],
  gem: () => [medal("#0a2c1f"), at(0, 0, 36, gem())],
  run: () => [medal("#2673c4"), noDie(), shape(OPEN_PALM, BONE, 1.5)],
  double: () => [medal("#2673c4"), shape(OPEN_PALM, BONE, 1.5), at(0, -10, 29, gem())],
};

/** @type {Record<string, () => Child>} */
const COUNT_SHAPES = {
  placed: () => [at(7, -7, 27, dieShape("skull")), at(-7, 7, 27, dieShape(3))],
  numbered: () => at(0, 0, 34, dieShape(5)),
  skulls: () => at(0, 0, 36, dieShape("skull")),
  teeth: () =>
    shape("M0-13c18-10 18 8 12 28-4 8-6-10-12-10s-8 18-12 10c-6-20-6-38 12-28z", BONE, 2),
  nose: () =>
    shape("M0-17C6-12 18 6 15 13 12 19 4 15 0 11-4 15-12 19-15 13-18 6-6-12 0-17z", BONE, 2),
  eyes: () => [shape("M-19 0Q0-24 19 0 0 24-19 0z", BONE, 2), h("circle", { r: 7, fill: INK })],
  gem,
  levels: () => shape("M-19 18V9h9V0h9v-9h9v-9h10v36z", "#e6b957", 2),
  picks: () => [
    shape("M-1-20C-3-10-19-6-18 1c1 6 9 4 13 3 6 3 17 2 16-6-1-4-5-5-5-8v-10z", SKIN, 2),
    shape("M-5-1q5-6 11 0z", INK),
    shape("M-3 21V1c0-4 7-4 7 0v9c6-2 13 0 13 5v6z", BONE, 2),
  ],
};

/**
 * An ending's sign, for use inside a drawing.
 * @param {Ending} ending
 */
export function endingShape(ending) {
  return h("g", { "data-ending": ending }, ENDING_SHAPES[ending]());
}

/** The sign for a bet that wins however the turn ends. */
export function anyEndingShape() {
  const star = { d: "M0-11v22M-10-6 10 6M10-6-10 6", stroke: BONE, "stroke-width": 5 };
  return h("g", { "data-ending": "any" }, medal("#57412a"), h("path", star));
}

/** @param {string} count the name of one of a condition's counts */
export function countShape(count) {
  return COUNT_SHAPES[count]();
}

/**
 * A sign struck through: "not this".
 * @param {Child} drawing
 */
export function forbidden(drawing) {
  const ring = { d: "M-12-12a17 17 0 0 0 24 24 17 17 0 0 0-24-24l24 24", fill: "none" };
  return h(
    "g",
    { "data-forbidden": true },
    h("circle", { r: 20.5, fill: BONE }),
    at(0, 0, 30, drawing),
    h("path", { d: "M-12-12 12 12", stroke: BONE, "stroke-width": 8 }),
    h("path", { ...ring, stroke: INK, "stroke-width": 4.5 }),
  );
}

/**
 * A sign on its own, as tall as a line of text or `--sign`. The words beside it name it.
 * @param {Child} drawing
 */
export function sign(drawing) {
  return h("svg", { class: "sign", viewBox: "-21 -21 42 42", "aria-hidden": true }, drawing);
}

/**
 * An ending's sign, to stand beside its name.
 * @param {Ending} ending
 */
export function endingSign(ending) {
  return sign(endingShape(ending));
}
