// The rulesets that can be chosen, shipped and saved, and the one that this browser prefers.
// A choice is a shipped ruleset's name or a saved one's id.

import { readStored } from "../../base/storage.js";
import { callApi } from "../../net/api.js";
import { savedRulesets } from "./saved-rulesets.js";

/** @typedef {import("#server").ServerInfo} Server */
/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("./saved-rulesets.js").Document} Document */

/** @param {string | null} choice */
export function findSaved(choice) {
  return savedRulesets().find(({ id }) => id === choice);
}

/**
 * The choice that was made last, or "standard" if there is none or it has been deleted.
 * @param {Server} server
 * @returns {string}
 */
export function preferredChoice(server) {
  const stored = readStored("ruleset");
  return Object.keys(server.rulesets).includes(stored) || findSaved(stored) ? stored : "standard";
}

/**
 * The rules that a table takes for a choice. A saved ruleset's name becomes their title, so that
 * everyone at the table sees it, and the record and the solo history keep it.
 * @param {string} choice
 * @returns {Document}
 */
export function documentOf(choice) {
  const saved = findSaved(choice);
  if (!saved) return { extends: choice };
  const { name, rules } = saved;
  return { extends: "standard", ...rules, ...(name && { title: { en: name, zh: name } }) };
}

/**
 * Whether the deck of some rules has a card.
 * @param {Document} rules
 * @param {string} card
 * @param {Server["rulesets"]} shipped
 */
export function hasCard(rules, card, shipped) {
  return Boolean(rules.betting_cards?.[card] ?? shipped[rules.extends ?? "standard"]?.deck[card]);
}

/**
 * Whether two documents say the same, in whatever order.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/**
 * Keeps the views of the chosen rulesets for a screen. A saved one's is fetched from the server,
 * and the screen is redrawn when it comes.
 * @param {Server} server
 * @param {() => void} redraw
 * @returns {(choice: string) => {rules?: Rules, refusal?: import("#server").Refusal}} neither
 *   while the view is on its way
 */
export function rulesetViews(server, redraw) {
  /** @type {Map<string, {rules?: Rules, refusal?: import("#server").Refusal}>} */
  const known = new Map(Object.entries(server.rulesets).map(([name, rules]) => [name, { rules }]));
  return (choice) => {
    if (!known.has(choice)) {
      known.set(choice, {});
      fetchView(choice)
        .then((rules) => known.set(choice, { rules }))
        .catch((refusal) => known.set(choice, { refusal }))
        .then(redraw);
    }
    return known.get(choice) ?? {};
  };
}

/**
 * @param {string} choice
 * @returns {Promise<Rules>} rejects with a Refusal
 */
function fetchView(choice) {
  return callApi("POST", "api/rulesets/view", { body: { rules: documentOf(choice) } });
}
