// Puts the values of a ruleset into the words that players know them by.

import { t, text } from "../../base/i18n.js";

/** @typedef {import("#server").RulesView} Rules */

/** @param {number} count */
export function gearsText(count) {
  return t("table.gears", { count });
}

/** @param {(string | number)[]} items */
export function listed(items) {
  return items.join(t("house.comma"));
}

/**
 * A betting card's name, which is those of its two sides.
 * @param {Rules} rules
 * @param {string} key
 */
export function cardName({ deck, bets }, key) {
  return [deck[key].left, deck[key].right].map((side) => text(bets[side].name)).join(" / ");
}

/**
 * The value of one of the rules' plain keys, such as `pot` or `cards`.
 * @param {string} key
 * @param {any} value
 * @param {Rules} rules those that the value belongs to
 * @returns {string}
 */
export function settingText(key, value, rules) {
  switch (key) {
    case "cards":
      return cardsText(value, rules);
    case "faces":
      return listed(value.map(faceText));
    case "pot":
      return potText([value].flat());
    case "tokens":
      return listed(value);
    case "markers":
    case "cube_supply":
      return String(value);
    default:
      return t(`lobby.${key}.${value}`);
  }
}

/**
 * The name of the set that some cards make up, or else each card's.
 * @param {string[]} cards
 * @param {Rules} rules
 */
function cardsText(cards, rules) {
  const { set } = rules.deck[cards[0]];
  const members = Object.keys(rules.deck).filter((card) => rules.deck[card].set === set);
  if (`${members}` === `${cards}`) return t(`rules.set.${set}`);
  return cards.map((card) => cardName(rules, card)).join(t("house.semicolon"));
}

/** @param {import("#server").Face} face */
function faceText(face) {
  return face === "skull" ? t("lobby.faces.skull") : face;
}

/** @param {number[]} pots for one player, for two and so on, or one for any number */
function potText(pots) {
  if (new Set(pots).size === 1) return gearsText(pots[0]);
  return t("house.pots", { pots: listed(pots) });
}
