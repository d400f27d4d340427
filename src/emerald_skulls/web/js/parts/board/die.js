// Draws a die.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @typedef {import("#server").Face} Face */

/** Where each face's pips lie, on a grid of three by three counted from the top left. */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8] };

const SKULL =
  "M0-14c-8 0-13 5-13 12 0 4 2 7 5 8v7h4v-4h2v4h4v-4h2v4h4v-7c3-1 5-4 5-8 0-7-5-12-13-12z";
const HOLLOWS = "M-9-5l7 2.5c0 5-8 5-7-2.5zM9-5l-7 2.5c0 5 8 5 7-2.5zM0 2l2 4h-4z";

/** @param {Face} face */
export function faceName(face) {
  return face === "skull" ? t("table.skull_face") : String(face);
}

/** @param {Face | null} face */
function markings(face) {
  if (face === null) return h("path", { class: "die-blank", d: "M0-9 8 0 0 9-8 0z" });
  if (face === "skull") {
    return [
      h("path", { class: "die-pip", d: SKULL }),
      h("path", { class: "die-hollows", d: HOLLOWS }),
    ];
  }
  return PIPS[face].map((place) =>
    h("circle", {
      class: "die-pip",
      cx: ((place % 3) - 1) * 9.5,
      cy: (Math.floor(place / 3) - 1) * 9.5,
      r: face === 1 ? 6 : 4,
    }),
  );
}

/**
 * A die 40 units wide around the origin, for use inside a drawing.
 * @param {Face | null} face null before the roll
 */
export function dieShape(face) {
  const side = { x: -19, y: -19, width: 38, height: 38, rx: 8 };
  return h(
    "g",
    { class: ["die-shape", face === "skull" && "wild"] },
    h("rect", { ...side, class: "die-edge", height: 41 }),
    h("rect", { ...side, class: "die-face" }),
    h("path", { class: "die-shine", d: "M-17 6v-16q0-7 7-7h20q5 0 6 4Q-8-10-17 6z" }),
    markings(face),
  );
}

/** @param {Face | null} face null before the roll */
export function die(face) {
  const label = face === null ? { "aria-hidden": true } : { "aria-label": faceName(face) };
  return h(
    "svg",
    { class: "die", viewBox: "-21 -20 42 43", role: "img", ...label },
    dieShape(face),
  );
}
