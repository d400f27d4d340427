// Marks where each rule comes from: no mark for the Chinese summary, † for public descriptions of
// the game, ‡ for our own design, and § for a house rule.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @type {Record<string, string>} */
const MARKS = { described: "†", ours: "‡", house: "§" };

/**
 * By a sentence's key under `rules.`, the keys of a ruleset that it tells of.
 * @type {Record<string, string[]>}
 */
const TELLS_OF = {
  "setup.start": ["markers"],
  "setup.pot": ["pot"],
  "setup.pieces": ["cube_supply", "prices"],
  "setup.faces": ["faces"],
  "skull.room": ["room"],
  "skull.rates": ["pay"],
  "turn.buy": ["prices"],
  "rerolls.cube": ["prices"],
  "rerolls.pick": ["markers"],
  "pay.cubes": ["pay"],
  "pay.jackpots": ["jackpots"],
  "bets.place": ["markers"],
  "bets.twice.true": ["same_bet_twice"],
  "bets.twice.false": ["same_bet_twice"],
  "end.tokens": ["tokens"],
  "solo.cards": ["opposition"],
};

/** @param {string} origin */
export function originMark(origin) {
  if (!MARKS[origin]) return null;
  const meaning = t(`rules.origin.${origin}`);
  return h("abbr", { class: ["origin", origin], title: meaning }, MARKS[origin]);
}

/**
 * Whether house rules change any of these keys of the ruleset.
 * @param {import("#server").RulesView} rules
 * @param {string[]} keys
 */
export function changesAny({ changes }, keys) {
  return changes.some(({ key }) => keys.includes(key[0]));
}

/**
 * A sentence with the mark of a house rule in place of its own marks, if it tells of one.
 * @param {import("#server").RulesView} rules
 * @param {string} name its key under `rules.`
 * @param {string} words
 */
export function credited(rules, name, words) {
  if (!changesAny(rules, TELLS_OF[name] ?? [])) return words;
  return words.replace(/[†‡]/g, "") + MARKS.house;
}

/**
 * A rule's text, with its marks explained where they stand and its *terms* stressed.
 * @param {string} words
 */
export function marked(words) {
  return words.split(/([†‡§]|\*[^*]+\*)/).map((piece) => {
    const origin = Object.keys(MARKS).find((name) => MARKS[name] === piece);
    if (origin) return originMark(origin);
    return piece.startsWith("*") ? h("strong", null, piece.slice(1, -1)) : piece;
  });
}
