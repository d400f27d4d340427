// Draws the tally of an evening's rematches, such as 2–0.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { OPPOSITION, seatColour } from "../board/marker.js";

/** @typedef {import("#server").RoomView} Room */

/**
 * Everyone's wins, the most first. There are none to show at an evening's first table.
 * @param {Room} room
 */
export function tallyOf({ tally, players, stage }) {
  if (tally.games < (stage === "over" ? 2 : 1)) return [];
  const scores = players.map(({ name }, seat) => ({ seat, name, wins: tally.wins[seat] }));
  if (players.length === 1) {
    scores.push({ seat: OPPOSITION, name: t("table.opposition"), wins: tally.opposition });
  }
  return scores.sort((one, other) => other.wins - one.wins);
}

/**
 * At a table of more than two, those without a win are left out.
 * @param {Room} room
 */
export function tallyPanel(room) {
  const isDuel = room.players.length <= 2;
  const shown = tallyOf(room).filter(({ wins }) => isDuel || wins > 0);
  const scores = shown.map(({ seat, name, wins }) =>
    h("li", { vars: { "--seat": seatColour(seat) } }, h("bdi", null, name), h("b", null, wins)),
  );
  if (scores.length === 0) return null;
  return h(
    "section",
    { class: "panel tally" },
    h("h2", null, t("ending.tally", { count: room.tally.games })),
    h("ol", { class: isDuel && "duel" }, scores),
  );
}
