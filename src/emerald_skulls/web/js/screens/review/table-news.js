// What only a review's table knows: for whom a bot stood in, and whether a rematch has been called.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { fetchTable } from "../../net/seat-tokens.js";
import { isAlone } from "../../parts/session/leaving.js";
import { goToRematch } from "../../parts/session/rematch.js";
import { followDeal } from "../night/watch.js";
import { isolated } from "./summary.js";

/** @typedef {import("../../net/connection.js").TableState} TableState */

const ASK_EVERY_MS = 5000;

/**
 * Fetches the table, and again every few seconds while friends could call a rematch. It opens no
 * socket, which would count as being at the table. At a club night, a player follows the next deal.
 * @param {string} code
 * @param {(table: TableState) => void} heard
 * @returns {() => void} stops asking
 */
export function watchTable(code, heard) {
  let timer = 0;
  let watching = true;
  let stopFollowing = () => {};

  async function ask() {
    // The review stands without the news, so a failure only means asking again.
    const table = await fetchTable(code).then(asState, () => null);
    if (!watching) return;
    if (table) heard(table);
    const settled = table && (table.you === null || isAlone(table) || table.view.room.rematch);
    if (table?.view.room.night && table.you !== null) stopFollowing = followDeal(table.view.room);
    else if (!settled) timer = window.setTimeout(ask, ASK_EVERY_MS);
  }

  ask();
  return () => {
    watching = false;
    clearTimeout(timer);
    stopFollowing();
  };
}

/**
 * @param {import("#server").TableSeen} seen
 * @returns {TableState}
 */
function asState({ seq, seat, view }) {
  const you = seat === null ? null : view.room.players[seat].id;
  return { seq, you, view, log: [], clock: null, online: true };
}

/** @param {TableState} table */
export function standInNote({ view: { room } }) {
  const names = listOf(room.stood_in.map((seat) => isolated(room.players[seat].name)));
  return names !== "" && h("p", { class: "muted stood-in-note" }, t("review.stood_in", { names }));
}

/** @param {TableState} table */
export function rematchCall(table) {
  const { rematch } = table.view.room;
  if (!rematch || table.you === null || isAlone(table)) return null;
  const onclick = () => goToRematch(table, rematch);
  return h(
    "aside",
    { class: "rematch-call", role: "status" },
    t("review.rematch"),
    h(
      "button",
      { class: "button primary small", "data-do": "rematch", onclick },
      t("standings.rematch.join"),
    ),
  );
}
