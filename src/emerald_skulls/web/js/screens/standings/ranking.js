// Draws the players in finishing order, with their gears.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { marker, OPPOSITION, seatColour } from "../../parts/board/marker.js";
import { cubes, gears, purse } from "../../parts/board/tokens.js";

/** @typedef {import("./screen.js").Finish} Finish */
/** @typedef {{seat: number, won: boolean, gears: number, cubes: number, tokens: number[]}} Entry */

/**
 * @param {Entry} one
 * @param {Entry} other
 */
function byPlace(one, other) {
  return Number(other.won) - Number(one.won) || other.gears - one.gears;
}

/**
 * The players and the solo opposition in finishing order. Those who tie share a place.
 * @param {Finish} finish
 * @returns {(Entry & {place: number})[]}
 */
export function rankedEntries({ game, result: { winners } }) {
  const players = game.seats.map((has, seat) => ({ ...has, seat, won: winners.includes(seat) }));
  const opposition = game.opposition
    ? [
        {
          seat: OPPOSITION,
          won: winners.length === 0,
          gears: game.opposition.gears,
          cubes: 0,
          tokens: [],
        },
      ]
    : [];
  const ranked = [...players, ...opposition].sort(byPlace);
  return ranked.map((entry) => ({
    ...entry,
    place: ranked.findIndex((other) => byPlace(entry, other) === 0) + 1,
  }));
}

/**
 * The tokens or cubes of a player who tied for the lead, if they are what broke the tie.
 * @param {Finish} finish
 * @param {Entry} entry
 */
function tieBreaker({ result, rules }, entry) {
  const props = { class: "ranking-purse" };
  if (result.tie_break === "token") return h("span", props, purse(rules.tokens, entry.tokens));
  return result.tie_break === "cubes" && h("span", props, cubes(entry.cubes));
}

/** @param {Finish} finish */
export function ranking(finish) {
  const ranked = rankedEntries(finish);
  const rows = ranked.map((entry) => {
    const name = finish.nameOf(entry.seat);
    const hints = finish.hints[entry.seat] ?? 0;
    const share = entry.gears / Math.max(ranked[0].gears, 1);
    return h(
      "li",
      {
        class: entry.won && "winner",
        vars: { "--seat": seatColour(entry.seat), "--share": share },
      },
      h("b", { class: "ranking-place" }, entry.place),
      marker(entry.seat, name),
      h(
        "span",
        { class: "ranking-name" },
        h("bdi", null, name),
        entry.seat === finish.yourSeat && h("span", { class: "tag" }, t("table.you")),
        finish.stoodIn.includes(entry.seat) &&
          h("span", { class: "tag stood-in" }, t("standings.stood_in")),
        hints > 0 && h("span", { class: "tag hints-used" }, t("hint.used", { count: hints })),
      ),
      entry.gears === ranked[0].gears && tieBreaker(finish, entry),
      gears(entry.gears),
    );
  });
  return h("ol", { class: "ranking", "aria-label": t("standings.title") }, rows);
}
