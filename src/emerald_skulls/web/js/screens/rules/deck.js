// Groups the deck's betting cards into their sets, for the rulebook and the card picker.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { originMark } from "./origin.js";

/** @typedef {{set: string, origins: string[], cards: string[]}} CardSet */

/**
 * @param {import("#server").RulesView} rules
 * @returns {CardSet[]}
 */
export function cardSets({ deck }) {
  const keys = Object.keys(deck);
  return [...new Set(keys.map((key) => deck[key].set))].map((set) => {
    const cards = keys.filter((key) => deck[key].set === set);
    return { set, origins: [...new Set(cards.map((key) => deck[key].origin))], cards };
  });
}

/** @param {CardSet} cardSet */
export function setHeading({ set, origins }) {
  return h("h3", null, t(`rules.set.${set}.heading`), origins.map(originMark));
}
