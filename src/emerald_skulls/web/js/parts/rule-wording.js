// Chooses the wording that is true under a ruleset. A text whose key is KEY may have variants
// under KEY.TRAIT, such as "table.aid.gem.no_skulls", for rules that have that trait.

import { isTranslated, t } from "../base/i18n.js";

/** @typedef {import("#server").RulesView} Rules */

/**
 * Where a text has variants for several of a ruleset's traits, the first here wins.
 * @type {Record<string, (rules: Rules) => boolean>}
 */
const TRAITS = {
  no_markers: ({ markers }) => markers === 0,
  one_marker: ({ markers }) => markers === 1,
  no_rerolls: ({ rerolls }) => rerolls.length === 0,
  no_cubes: ({ rerolls }) => !rerolls.includes("cube"),
  no_picks: ({ rerolls }) => !rerolls.includes("pick"),
  no_skulls: ({ faces }) => !faces.includes("skull"),
  no_skipping: ({ skip_levels }) => !skip_levels,
  one_hand: ({ prices }) => prices.length === 1,
  one_token: ({ tokens }) => tokens.length === 1,
  one_opposition_card: ({ opposition }) => opposition.length === 1,
  rising_slots: ({ bets }) => Object.values(bets).some(({ pays }) => pays[0] < Math.max(...pays)),
};

/**
 * The key of the variant that fits these rules.
 * @param {Rules} rules
 * @param {string} key
 */
function keyUnder(rules, key) {
  const trait = Object.keys(TRAITS).find(
    (name) => isTranslated(`${key}.${name}`) && TRAITS[name](rules),
  );
  return trait ? `${key}.${trait}` : key;
}

/**
 * Translates a key as it is true under these rules.
 * @param {Rules} rules
 * @param {string} key
 * @param {Record<string, any>} [params]
 */
export function textUnder(rules, key, params) {
  return t(keyUnder(rules, key), params);
}

/**
 * Each level with what a die on it can be paid: never more cubes than the game has.
 * @param {Rules} rules
 */
export function levelsAsPaid({ levels, cube_supply }) {
  return levels.map((level) => ({ ...level, cubes: Math.min(level.cubes, cube_supply) }));
}
