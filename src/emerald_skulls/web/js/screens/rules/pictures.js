// Draws the rulebook's pictures with the table's own pieces, so that they follow the ruleset.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { bettingCard } from "../../parts/board/betting-card.js";
import { die } from "../../parts/board/die.js";
import { oppositionCard } from "../../parts/board/opposition-card.js";
import { facesOf, skull } from "../../parts/board/skull.js";
import { purse } from "../../parts/board/tokens.js";
import { levelsAsPaid } from "../../parts/rule-wording.js";
import { sentences } from "./sentences.js";

/** @typedef {import("#server").RulesView} Rules */

/**
 * @param {import("../../base/dom.js").Child} drawing
 * @param {...import("../../base/dom.js").Child} caption
 */
function captioned(drawing, ...caption) {
  return h("figure", { class: "picture" }, drawing, h("figcaption", { class: "hint" }, caption));
}

/** @param {import("#server").Face[]} faces */
export function diceRow(faces) {
  return h("p", { class: "dice-row" }, faces.map(die));
}

/** @param {Rules} rules */
export function climb(rules) {
  const { board, floor } = rules.examples.climb;
  const levels = levelsAsPaid(rules);
  const [rates] = levels.filter(({ low, high }) => low !== high).sort((a, b) => b.high - a.high);
  const said = [floor > 1 && "skull.picture", "skull.pay", Boolean(rates) && "skull.rates"];
  const gears = rates && t("table.gears", { count: rates.low });
  const caption = sentences(rules, said, { ...rates, floor, gears });
  return captioned(skull({ board, floor, levels }), caption);
}

/** @param {Rules} rules */
export function roll(rules) {
  const { faces, placements } = rules.examples.roll;
  const ways = placements.map(([level, numbered, skulls]) =>
    h(
      "span",
      { class: "example-placement" },
      t(`table.level.${level}`),
      facesOf(level, numbered, skulls).map(die),
    ),
  );
  const caption = t(ways.length > 1 ? "rules.turn.picture" : "rules.turn.picture.one_way");
  return captioned(diceRow(faces), caption, h("span", { class: "example-placements" }, ways));
}

/** @param {Rules} rules */
export function race(rules) {
  if (!rules.examples.race) return null;
  const { card, side, pays } = rules.examples.race;
  const [first, second] = pays;
  const nameOf = (/** @type {number} */ seat) => t(`rules.bets.gambler.${seat}`);
  return captioned(
    bettingCard(rules, card, { bets: { [side]: [...pays.keys()] }, nameOf }),
    t(pays.length > 1 ? "rules.bets.picture" : "rules.bets.picture.one_slot", { first, second }),
  );
}

/** @param {Rules} rules */
export function payment({ tokens, examples }) {
  const { gears: count, tokens: counts } = examples.payment;
  return captioned(purse(tokens, counts), t("rules.end.picture", { count }));
}

/** @param {Rules} rules */
export function oppositionDeck(rules) {
  const cards = rules.opposition.map((_, index) => oppositionCard(rules, index + 1));
  return h("div", { class: "opposition-deck" }, cards);
}
