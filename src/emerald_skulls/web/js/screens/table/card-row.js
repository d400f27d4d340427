// Lays out the betting cards in play, and turns a tap on one into a bet.
// parts/board/betting-card.js draws each card.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */
/** @typedef {import("./input/input-state.js").InputState} InputState */

/**
 * @param {ViewModel} model
 * @param {InputState} input
 * @returns {import("../../parts/board/betting-card.js").Betting}
 */
function tapping(model, input) {
  const { pending, bet } = input.sender;
  const seat = input.gamblerIn(model);
  const inFlight = pending.filter((marker) => marker.seat === seat).length;
  const hasMarker = seat !== undefined && model.game.seats[seat].markers > inFlight;
  return {
    pending,
    open: hasMarker ? model.offered(seat, "bet").map(({ on }) => on) : [],
    onBet(side) {
      if (seat !== undefined) bet(seat, side);
      input.set({ gambler: null, infoTab: null });
    },
  };
}

/**
 * The four cards, with the markers on them.
 * @param {ViewModel} model
 * @param {InputState} [input] without them, the cards take no bets
 */
export function cardsInPlay(model, input) {
  const { rules, game, leftOver, nameOf } = model;
  const betting = {
    nameOf,
    ...(leftOver
      ? { bets: leftOver.bets, won: leftOver.won }
      : { bets: game.bets, lost: game.lost_bets }),
    ...(input && tapping(model, input)),
  };
  return rules.cards.map((key) => bettingCard(rules, key, betting));
}

/**
 * @param {ViewModel} model
 * @param {InputState} [input]
 */
export function cardRow(model, input) {
  const props = { class: "card-row", "aria-label": t("table.cards") };
  return h("section", props, cardsInPlay(model, input));
}
