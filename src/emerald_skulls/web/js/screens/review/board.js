// Draws one frame of the game with the table screen's parts, as a spectator would have seen it.

import { h } from "../../base/dom.js";
import { cardRow } from "../table/card-row.js";
import { seats } from "../table/seats.js";
import { bank, skullArea } from "../table/skull-area.js";
import { tray } from "../table/tray/tray.js";
import { viewModelOf } from "../table/view-model.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/** @param {Viewer} viewer */
export function viewModelAt({ replay: { rules, players, frames }, step }) {
  const room = {
    players: players.map((name) => ({ name, keeper: null, online: true })),
    settings: { length: "full" },
    pots: { full: frames[0].game.pot },
    par: null,
  };
  const view = { room, rules, game: frames[step].game, hold: null, legal: [] };
  // A record has no room, so this one has only the fields that the table's parts read.
  return viewModelOf(/** @type {any} */ ({ you: null, view, log: [], clock: null }));
}

/** @param {Viewer} viewer */
export function board(viewer) {
  const model = viewModelAt(viewer);
  return h(
    "div",
    { class: "table review-board", "data-phase": model.game.phase },
    h("div", { class: "seat-area" }, seats(model)),
    skullArea(model),
    bank(model),
    tray(model),
    cardRow(model),
  );
}
