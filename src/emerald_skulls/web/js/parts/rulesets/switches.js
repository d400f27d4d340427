// The values that the lobby and the editor both offer: for the disputed rules, and for a die's sides.

import { t } from "../../base/i18n.js";

const VALUES = {
  skip_levels: [true, false],
  same_bet_twice: [true, false],
  tie_break: ["token", "cubes"],
};

/** The keys of the rules on which the game's sources disagree. */
export const SWITCHES = /** @type {(keyof typeof VALUES)[]} */ (Object.keys(VALUES));

/** @type {import("#server").Face[]} */
export const FACES = [1, 2, 3, 4, 5, "skull"];

/**
 * @param {keyof typeof VALUES} key
 * @returns {{value: string | boolean, label: string}[]}
 */
export function switchOptions(key) {
  return VALUES[key].map((value) => ({ value, label: t(`lobby.${key}.${value}`) }));
}
