// Draws a betting marker, and gives each seat its colour and shape.

import { h } from "../../base/dom.js";
import { goblinHead } from "./goblin-head.js";

export const OPPOSITION = -1;

/** Each seat's colour and shape. The shape is for players who can't tell the colours apart. */
const SEATS = [
  { colour: "#ffc94d", outline: "M20 2a18 18 0 1 0 .01 0z" },
  { colour: "#6cc5ff", outline: "M8 4h24l4 4v24l-4 4H8l-4-4V8z" },
  { colour: "#ff8f7d", outline: "M20-1 41 20 20 41-1 20z" },
  { colour: "#c9a4ff", outline: "M11 3h18l10 17-10 17H11L1 20z" },
  { colour: "#b4e55c", outline: "M4 4h32v17q0 12-16 18Q4 33 4 21z" },
  { colour: "#ff9fd6", outline: "M20 40C-14 20 2-9 20 5 38-9 54 20 20 40z" },
  { colour: "#f2efe6", outline: "M20-1 42 38H-2z" },
  { colour: "#5fe6d8", outline: "M20 0l6 9 12 1-4 10 4 10-12 1-6 9-6-9-12-1 4-10-4-10 12-1z" },
];
const HORNED = { colour: "#e5533f", outline: "M3 2l11 7h12l11-7-2 14c4 28-34 28-30 0z" };
const HAT = "#7a4a22";

/** @param {number} seat */
function looks(seat) {
  return seat === OPPOSITION ? HORNED : SEATS[seat % SEATS.length];
}

/** @param {number} seat */
export function seatColour(seat) {
  return looks(seat).colour;
}

/**
 * A player's betting marker: their goblin, on their colour and shape. Its size follows the font's,
 * or `--marker`.
 * @param {number} seat
 * @param {string} name shown under the pointer
 */
export function marker(seat, name) {
  const { colour, outline } = looks(seat);
  return h(
    "svg",
    { class: "marker", viewBox: "-2 -2 44 44", "aria-hidden": true },
    h("title", null, name),
    h("path", { class: "marker-shape", d: outline, fill: colour }),
    h(
      "g",
      { class: "marker-goblin", transform: "translate(5.6 7) scale(0.45)" },
      goblinHead(seat, { hat: HAT, horned: seat === OPPOSITION }),
    ),
  );
}
