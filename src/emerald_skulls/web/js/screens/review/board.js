// A frame of the game, drawn by the table's own parts as a spectator would have seen it.

import { h } from "../../base/dom.js";
import { cardRow } from "../table/card-row.js";
import { seats } from "../table/seats.js";
import { altar, bank } from "../table/skull-area.js";
import { tray } from "../table/tray/tray.js";
import { outlookOf } from "../table/view-model.js";

/** @typedef {import("./types.js").Study} Study */

/** @param {Study} study */
export function outlookAt({ replay: { rules, players, frames }, step }) {
  const room = {
    players: players.map((name) => ({ name, keeper: null, online: true })),
    settings: { length: "full" },
    pots: { full: frames[0].game.pot },
    par: null,
  };
  const view = { room, rules, game: frames[step].game, hold: null, legal: [] };
  // A record has no room around it, so this has only what the table's parts read of one.
  return outlookOf(/** @type {any} */ ({ you: null, view, log: [], clock: null }));
}

/** @param {Study} study */
export function board(study) {
  const outlook = outlookAt(study);
  return h(
    "div",
    { class: "table review-board", "data-phase": outlook.game.phase },
    h("div", { class: "company" }, seats(outlook)),
    altar(outlook),
    bank(outlook),
    tray(outlook),
    cardRow(outlook),
  );
}
