// Draws a betting marker, and gives each seat its colour and shape.

import { h } from "../../base/dom.js";

export const OPPOSITION = -1;

/** Each seat's colour and shape. The shape is for players who can't tell the colours apart. */
const SEATS = [
  { colour: "#ffc94d", outline: "M20 2a18 18 0 1 0 .01 0z" },
  { colour: "#6cc5ff", outline: "M8 4h24l4 4v24l-4 4H8l-4-4V8z" },
  { colour: "#ff8f7d", outline: "M20 0 40 20 20 40 0 20z" },
  { colour: "#c9a4ff", outline: "M11 3h18l10 17-10 17H11L1 20z" },
  { colour: "#b4e55c", outline: "M4 4h32v17q0 12-16 18Q4 33 4 21z" },
  { colour: "#ff9fd6", outline: "M20 38C-10 20 4-6 20 7 36-6 50 20 20 38z" },
  { colour: "#f2efe6", outline: "M20 0 40 35H0z" },
  { colour: "#5fe6d8", outline: "M20 0l6 9 12 1-4 10 4 10-12 1-6 9-6-9-12-1 4-10-4-10 12-1z" },
];
const HORNED = { colour: "#e5533f", outline: "M3 2l11 7h12l11-7-2 14c4 28-34 28-30 0z" };

/** @param {number} seat */
function looks(seat) {
  return seat === OPPOSITION ? HORNED : SEATS[seat % SEATS.length];
}

/** @param {number} seat */
export function seatColour(seat) {
  return looks(seat).colour;
}

/**
 * A player's betting marker. Its size follows the font's, or `--marker`.
 * @param {number} seat
 * @param {string} name
 */
export function marker(seat, name) {
  const { colour, outline } = looks(seat);
  const [initial = ""] = name.trim().toUpperCase();
  return h(
    "svg",
    { class: "marker", viewBox: "-2 -2 44 44", "aria-hidden": true },
    h("path", { d: outline, fill: colour }),
    seat === OPPOSITION
      ? h("path", { class: "marker-glare", d: "M10 18l8 4-6 3zM30 18l-8 4 6 3z" })
      : h("text", { x: 20, y: 27.5 }, initial),
  );
}
