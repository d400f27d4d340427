// Draws a betting card with each side's picture and markers.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { betPicture, hasFigures } from "./bet-picture.js";
import { marker } from "./marker.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("#server").LostBet} LostBet */

/**
 * The state of the betting. A card drawn without it has no markers and no buttons.
 * @typedef {object} Betting
 * @property {Record<string, number[]>} [bets] the seats in each side's slots
 * @property {(seat: number) => string} [nameOf]
 * @property {Record<string, LostBet>} [lost]
 * @property {string[] | null} [won] the winning sides, once the turn is settled
 * @property {{seat: number, on: string}[]} [pending] markers on their way to the server
 * @property {string[]} [open] the sides that take a marker now
 * @property {(side: string) => void} [onBet] makes the sides buttons
 */

/** @param {LostBet} lost */
function whyLost({ why, count }) {
  if (why === "out_of_reach" || !count) return t("table.lost.out_of_reach");
  return t(`table.lost.${why}`, { things: t(`table.count.${count}`) });
}

/**
 * @param {string} side
 * @param {number[]} pays
 * @param {Betting} betting
 */
function slots(side, pays, { bets = {}, pending = [], nameOf = () => "" }) {
  const seated = bets[side] ?? [];
  const seats = [...seated, ...pending.filter((bet) => bet.on === side).map((bet) => bet.seat)];
  return pays.map((pay, index) => {
    const seat = seats[index];
    const taken = seat !== undefined;
    const gears = t("table.gears", { count: pay });
    return h(
      "span",
      {
        class: [
          "slot",
          taken && "taken",
          taken && index >= seated.length && "pending",
          index === seats.length && "next",
        ],
        role: "img",
        "aria-label": taken ? `${gears}: ${nameOf(seat)}` : gears,
        title: taken ? nameOf(seat) : null,
      },
      taken && h("span", { key: seat, class: "slot-marker" }, marker(seat, nameOf(seat))),
      h("span", { class: "slot-pay" }, pay),
    );
  });
}

/**
 * @param {Rules} rules
 * @param {string} side
 * @param {Betting} betting
 */
export function cardSide(rules, side, betting) {
  const { onBet, won, open = [] } = betting;
  const bet = rules.bets[side];
  const lost = betting.lost?.[side];
  const button = onBet && {
    type: "button",
    "data-do": "bet",
    "data-on": side,
    disabled: !open.includes(side),
    onclick: () => onBet(side),
  };
  return h(
    onBet ? "button" : "span",
    {
      class: [
        "side",
        hasFigures(bet.when) && "with-figures",
        lost && "lost",
        won && (won.includes(side) ? "won" : "missed"),
      ],
      title: text(bet.text),
      ...button,
    },
    h("span", { class: "side-name" }, text(bet.name)),
    betPicture(bet.when),
    h("span", { class: "side-text" }, text(bet.text)),
    lost && h("span", { class: "side-lost" }, whyLost(lost)),
    h("span", { class: "slots" }, slots(side, bet.pays, betting)),
  );
}

/**
 * A betting card. It is phrasing content, so a picker may put it in a label or a button.
 * @param {Rules} rules
 * @param {string} key the card's key in the deck
 * @param {Betting} [betting]
 */
export function bettingCard(rules, key, betting = {}) {
  const { left, right, set } = rules.deck[key];
  return h(
    "span",
    { key, class: ["bet-card", `set-${set}`] },
    cardSide(rules, left, betting),
    cardSide(rules, right, betting),
  );
}
