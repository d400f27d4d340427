// Draws the players' portraits.

import { h } from "../../base/dom.js";
import { goblinHead } from "./goblin-head.js";
import { OPPOSITION, seatColour } from "./marker.js";

const SHOULDERS = "M11 63q2-14 21-15 19 1 21 15z";

/**
 * A seat's portrait, dressed in the seat's colour. A bot's goblin is made of tin.
 * @param {number} seat
 */
export function goblin(seat, tin = false) {
  const colour = seatColour(seat);
  return h(
    "svg",
    { class: "goblin", viewBox: "0 0 64 64", "aria-hidden": true },
    h("path", { d: SHOULDERS, fill: colour }),
    goblinHead(seat, { hat: colour, tin, horned: seat === OPPOSITION }),
  );
}
