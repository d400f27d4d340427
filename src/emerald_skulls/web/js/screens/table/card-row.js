import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { card } from "../../parts/board/betting-card.js";

/** @typedef {import("./view-model.js").Outlook} Outlook */
/** @typedef {import("./input/input-state.js").Controls} Controls */

/**
 * @param {Outlook} outlook
 * @param {Controls} controls
 * @returns {import("../../parts/board/betting-card.js").Betting}
 */
function tapping(outlook, controls) {
  const { pending, bet } = controls.sender;
  const seat = controls.gamblerIn(outlook);
  const inFlight = pending.filter((marker) => marker.seat === seat).length;
  const hasMarker = seat !== undefined && outlook.game.seats[seat].markers > inFlight;
  return {
    pending,
    open: hasMarker ? outlook.offered(seat, "bet").map(({ on }) => on) : [],
    onBet(side) {
      if (seat !== undefined) bet(seat, side);
      controls.set({ gambler: null, sheet: null });
    },
  };
}

/**
 * The four cards, with the markers on them.
 * @param {Outlook} outlook
 * @param {Controls} [controls] without them, the cards take no bets
 */
export function cardsInPlay(outlook, controls) {
  const { rules, game, leftOver, nameOf } = outlook;
  const betting = {
    nameOf,
    ...(leftOver
      ? { bets: leftOver.bets, won: leftOver.won }
      : { bets: game.bets, lost: game.lost_bets }),
    ...(controls && tapping(outlook, controls)),
  };
  return rules.cards.map((key) => card(rules, key, betting));
}

/**
 * @param {Outlook} outlook
 * @param {Controls} [controls]
 */
export function cardRow(outlook, controls) {
  const props = { class: "card-row", "aria-label": t("table.cards") };
  return h("section", props, cardsInPlay(outlook, controls));
}
