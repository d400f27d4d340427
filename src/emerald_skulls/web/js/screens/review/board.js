// A frame of the game, drawn by the table's own parts as a spectator would have seen it.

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
  // A record has no room around it, so this has only what the table's parts read of one.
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
