// Draws the little skull of a bet's picture, with the dice that the bet needs on its parts.

import { h } from "../../base/dom.js";
import { at, INK, shape } from "./bet-signs.js";
import { dieShape } from "./die.js";

/** @typedef {import("#server").SpanView} Span */
/** @typedef {"die" | "more" | "none"} Mark */

/** A span that reaches this many dice has no upper limit. */
export const ALL_DICE = 7;

const HOLLOW = "#10231a";
const MIDDLE = 21;
const MARK_SIZE = 9.5;
const EYE_MARK_SIZE = 11.5;
const STEP = 10.4;
const BETWEEN_EYES = 18;

/**
 * Each part's height on the skull, the face that goes there, and how many dice can be drawn.
 * @type {Record<string, {y: number, face: import("#server").Face, fits: number}>}
 */
const PARTS = {
  gem: { y: 6, face: 5, fits: 1 },
  eyes: { y: 18.5, face: 4, fits: 2 },
  nose: { y: 28.5, face: 3, fits: 2 },
  teeth: { y: 39.5, face: 2, fits: 3 },
};

const HEAD =
  "M21 2C9 2 2 7 2 16c0 4 1 5 0 8-1 4 2 6 5 7v7c0 5 6 7 14 7s14-2 14-7v-7c3-1 6-3 5-7" +
  "-1-3 0-4 0-8C40 7 33 2 21 2z";
const SHADE =
  "M33 5c9 6 5 14 6.4 20 0 3-3 5-5 5.5V38c0 4-5 6-12 6.4 12-4 6-12 10-16 5-4 5-16 .6-23.4z";
const SOCKETS =
  "M18.5 18C14 16 6 10 5.5 17c0 8 12 9 13 1zM23.5 18C28 16 36 10 36.5 17c0 8-12 9-13 1z";
const NOSE = "M21 23.5c-2 2-5 6-4 8q2 1.5 4 0 2 1.5 4 0c1-2-2-6-4-8z";
const TEETH = "M9 35q12 3 24 0v6q-12 4-24 0z";
const GAPS = "M9 38q12 3.5 24 0M13.5 36v6M18.5 36.5v6.3M23.5 36.5v6.3M28.5 36v6";
const SETTING = "M21 1.6a4.9 4.9 0 1 0 .01 0z";
const GEM_SOCKET = "M19.7 3.3h2.6l1.9 1.9v2.6l-1.9 1.9h-2.6l-1.9-1.9V5.2z";
const CRACKS =
  "M31 9.8l-1.2 1.6 1 1.2M32.5 23.5l1 2-1.3 1.2 1 2M31.3 25.6l3.2-1M4.5 25.5q3 1.5 6 1";
const CROSS = "M-12-12l24 24M12-12-12 12";
const BAND = "M5 8q16-6 32 0l1.5 3q-17.5-6-35 0z";

/** The bare skull. Its gem is left dark, so that nobody takes it for a green die. */
function bones() {
  return [
    shape(HEAD, "#f0dfb4", 1.2),
    shape(SHADE, "#cfb27a"),
    shape(BAND, "#d9a640", 0.6),
    shape(SETTING, "#e6b957", 0.6),
    shape(GEM_SOCKET, HOLLOW),
    shape(SOCKETS, HOLLOW),
    shape(NOSE, HOLLOW),
    shape(TEETH, "#fffaea", 0.8),
    shape(GAPS, "none", 0.6),
    shape(CRACKS, "none", 0.4),
  ];
}

/**
 * Whether a count can be shown by dice on the skull. Any other is written beside it.
 * @param {string} count
 * @param {Span} span
 */
export function fitsOnSkull(count, { min, max }) {
  // One filled eye beside an empty one would look as if left and right mattered.
  if (count === "eyes" && max === 1) return false;
  return count in PARTS && min <= PARTS[count].fits && (min === max || max === ALL_DICE);
}

/**
 * A mark's shape, 40 units wide: a die, a plus for "or more", or a cross for "no die here".
 * @param {Mark} mark
 * @param {import("#server").Face} face
 */
export function markShape(mark, face) {
  if (mark === "die") return dieShape(face);
  if (mark === "more") {
    return [
      h("circle", { r: 21, fill: INK }),
      h("path", { d: "M0-13v26M-13 0h26", stroke: "#fff", "stroke-width": 8 }),
    ];
  }
  return [
    h("path", { d: CROSS, stroke: "#fff", "stroke-width": 17 }),
    h("path", { d: CROSS, stroke: "#d21f12", "stroke-width": 9 }),
  ];
}

/**
 * @param {string} part
 * @param {Span} span
 * @returns {Mark[]}
 */
function marksOn(part, { min, max }) {
  const dice = Array(min).fill("die");
  if (max > min) return [...dice, "more"];
  if (min > 0) return dice;
  return part === "eyes" ? ["none", "none"] : ["none"];
}

/**
 * Where a part's marks go: in a row, but one in each eye.
 * @param {string} part
 * @param {Mark[]} marks
 */
function spotsOn(part, marks) {
  const apart = part === "eyes" && marks.length === 2 ? BETWEEN_EYES : STEP;
  return marks.map((_, index) => [
    MIDDLE + (index - (marks.length - 1) / 2) * apart,
    PARTS[part].y,
  ]);
}

/**
 * The skull, 42 units wide and 46 high.
 * @param {[string, Span][]} needs the counts that fit on it
 * @param {boolean} onlySkulls draws every die with its skull face up
 */
export function littleSkull(needs, onlySkulls) {
  const parts = needs.map(([part, span]) => {
    const marks = marksOn(part, span);
    const spots = spotsOn(part, marks);
    const size = part === "eyes" ? EYE_MARK_SIZE : MARK_SIZE;
    const face = onlySkulls ? "skull" : PARTS[part].face;
    const drawn = marks.map((mark, index) => {
      const [x, y] = spots[index];
      return h("g", { "data-mark": mark }, at(x, y, size, markShape(mark, face)));
    });
    return h("g", { key: part, "data-part": part }, drawn);
  });
  return [bones(), parts];
}
