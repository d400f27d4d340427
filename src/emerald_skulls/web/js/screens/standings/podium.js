// Draws the winners of a game, in front of the skull.

import { h } from "../../base/dom.js";
import { goblin } from "../../parts/board/goblin.js";
import { OPPOSITION } from "../../parts/board/marker.js";
import { skull } from "../../parts/board/skull.js";

/**
 * @param {import("#server").RoomView} room
 * @param {number} seat or the opposition's
 */
export function portraitOf({ players }, seat) {
  return goblin(seat, Boolean(players[seat]?.bot));
}

/**
 * The skull is as the last turn left it.
 * @param {import("./screen.js").Finish} finish
 */
export function podium({ room, game, result: { winners } }) {
  const portraits = (winners.length > 0 ? winners : [OPPOSITION]).map((seat) =>
    portraitOf(room, seat),
  );
  return h(
    "div",
    { class: "podium", "aria-hidden": true },
    skull({ board: game.last_turn?.board }),
    h("div", { class: "podium-winners" }, portraits),
  );
}
