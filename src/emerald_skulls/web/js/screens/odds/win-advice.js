// Draws what the scores add to the answer: everyone's chance, and each gambler's best bets.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { percent } from "../../base/numbers.js";
import { gears } from "../../parts/board/tokens.js";
import { bestTag, figure, moveName } from "./move-parts.js";
import { placeMarker, sideName } from "./scores-editor.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").WinAdvice} WinAdvice */

const BETS_SHOWN = 3;

/** @param {WinAdvice} win */
export function standings({ players, pot, solved }) {
  const entries = players.map((player) =>
    h("li", null, h("b", null, player.name), gears(player.gears), percent(player.chance)),
  );
  const method = t(solved ? "odds.solved" : "odds.estimated");
  return h(
    "div",
    { class: "odds-standings" },
    h("ul", null, entries),
    h("p", { class: "hint" }, t("odds.standings", { method, pot })),
  );
}

/**
 * @param {Calculator} calculator
 * @param {WinAdvice} win
 */
export function gamblersAdvice(calculator, { gamblers, players }) {
  return gamblers.map(({ seat, options, why }) => {
    // A pass is always listed, since it is what a bet must beat.
    const shown = options.filter(({ on }, rank) => rank < BETS_SHOWN || on === null);
    return h(
      "section",
      { class: "odds-gambler", "data-seat": seat },
      h("h3", null, t("odds.gambler", { player: players[seat].name })),
      shown.map((option, rank) => betRow(calculator, seat, option, rank === 0)),
      why && h("p", { class: "odds-why" }, text(why)),
    );
  });
}

/**
 * @param {Calculator} calculator
 * @param {number} seat
 * @param {import("#server").AdviceBet} option
 * @param {boolean} best
 */
function betRow(calculator, seat, { on, worth, pays }, best) {
  const classes = ["move", "bet-advice", best && "best"];
  const chance = figure("wins", percent(worth));
  if (on === null) {
    const name = moveName(t("table.do.pass"), best && bestTag());
    return h("p", { class: [...classes, "turn-summary"] }, name, chance);
  }
  const props = {
    key: on,
    class: classes,
    "data-do": "bet",
    "data-side": on,
    "aria-disabled": calculator.waiting,
    onclick: () => calculator.waiting || placeMarker(calculator, seat, on),
  };
  const note = [best && bestTag(), gears(pays, "+")];
  return h("button", props, moveName(sideName(calculator.rules, on), note), chance);
}
