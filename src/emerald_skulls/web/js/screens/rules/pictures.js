// Draws the rulebook's pictures with the table's own pieces, so that they follow the ruleset.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { die } from "../../parts/board/die.js";
import { oppositionCard } from "../../parts/board/opposition-card.js";
import { skull } from "../../parts/board/skull.js";
import { purse } from "../../parts/board/tokens.js";
import { marked } from "./origin.js";

/** @typedef {import("#server").RulesView} Rules */

/**
 * @param {import("../../base/dom.js").Child} drawing
 * @param {string} chapter
 * @param {Record<string, number>} [figures]
 */
function captioned(drawing, chapter, figures) {
  const caption = h("figcaption", { class: "hint" }, marked(`rules.${chapter}.picture`, figures));
  return h("figure", { class: "picture" }, drawing, caption);
}

/** @param {import("#server").Face[]} faces */
export function diceRow(faces) {
  return h("p", { class: "dice-row" }, faces.map(die));
}

/** @param {Rules} rules */
export function climb({ levels }) {
  /** @type {import("#server").BoardView} */
  const board = [
    [2, 0],
    [1, 1],
    [1, 0],
  ];
  return captioned(skull({ board, floor: 3, levels }), "skull");
}

export function roll() {
  return captioned(diceRow([2, 2, 4, "skull"]), "turn");
}

/** @param {Rules} rules */
export function race(rules) {
  const [key] = rules.cards;
  const side = rules.deck[key].left;
  const [first, second = 0] = rules.bets[side].pays;
  const nameOf = (/** @type {number} */ seat) => t(`rules.bets.gambler.${seat}`);
  return captioned(bettingCard(rules, key, { bets: { [side]: [0, 1] }, nameOf }), "bets", {
    first,
    second,
  });
}

/** @param {Rules} rules */
export function payment({ tokens }) {
  const counts = tokens.map((_, kind) => (kind === 0 ? 2 : 1));
  const count = tokens.reduce((sum, value, kind) => sum + value * counts[kind], 0);
  return captioned(purse(tokens, counts), "end", { count });
}

/** @param {Rules} rules */
export function oppositionDeck(rules) {
  const cards = rules.opposition.map((_, index) => oppositionCard(rules, index + 1));
  return h("div", { class: "opposition-deck" }, cards);
}
