// Draws one frame of the game with the table screen's parts, as a spectator would have seen it.

import { h } from "../../base/dom.js";
import { cardRow } from "../table/card-row.js";
import { replayView } from "../table/replay-view.js";
import { seats } from "../table/seats.js";
import { bank, skullArea } from "../table/skull-area.js";
import { tray } from "../table/tray/tray.js";
import { viewModelOf } from "../table/view-model.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/** @param {import("#server").Replay} replay */
export const playersOf = ({ players }) => players.map((name, seat) => ({ id: String(seat), name }));

/** @param {Viewer} viewer */
export function viewModelAt({ replay, step }) {
  const view = replayView(replay, step, playersOf(replay));
  return viewModelOf({ seq: step, you: null, view, log: [], clock: null, online: true });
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
