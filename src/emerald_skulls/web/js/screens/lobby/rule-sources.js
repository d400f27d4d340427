// Works out a table's rules from their two sources: the host's choices in the lobby, and house
// rules from a file or a saved ruleset. The table keeps what each source says (`rule_sources`), so
// changing one never loses the other, whoever hosts and however often the page is loaded.

import { documentOf, hasCard, isSame } from "../../parts/rulesets/choices.js";
import { savedRulesets } from "../../parts/rulesets/saved-rulesets.js";

/** @typedef {import("../../parts/rulesets/saved-rulesets.js").Document} Document */
/** @typedef {import("#server").ServerInfo["rulesets"]} Shipped */

/**
 * `lobby` lies over `house`. A null in it takes a key of the house rules away.
 * @typedef {{lobby: Document, house: Document}} Sources
 */

/** The keys of the rules that the lobby has controls for. */
const LOBBY_KEYS = [
  "extends",
  "cards",
  "skip_levels",
  "same_bet_twice",
  "tie_break",
  "pot",
  "faces",
];

/**
 * @param {Document} document
 * @param {(key: string, value: any) => boolean} wanted
 */
function only(document, wanted) {
  return Object.fromEntries(Object.entries(document).filter(([key, value]) => wanted(key, value)));
}

/** @param {Document} document */
const lobbyPart = (document) => only(document, (key) => LOBBY_KEYS.includes(key));

/** @param {Document} document */
const otherPart = (document) => only(document, (key) => !LOBBY_KEYS.includes(key));

/**
 * Leaves out `extends = "standard"`, which all rules say unless someone chose otherwise.
 * @param {Document} document
 */
const withoutDefaultBase = (document) =>
  only(document, (key, value) => key !== "extends" || value !== "standard");

/**
 * @param {Pick<import("#server").TableView, "room" | "rules">} view
 * @returns {Sources}
 */
export function sourcesOf({ room, rules: { given } }) {
  const [kept, others] = [room.settings.rule_sources, otherPart(given)];
  if (kept) return { lobby: kept.lobby, house: { ...others, ...kept.house } };
  // The rules came whole, when the table was opened or from a script.
  if (Object.keys(others).length > 0) return { lobby: {}, house: given };
  return { lobby: withoutDefaultBase(given), house: {} };
}

/**
 * The command that gives a table the rules of these sources.
 * @param {Sources} sources
 * @returns {import("../../net/connection.js").Command}
 */
export function configureCommand({ lobby, house }) {
  return {
    do: "configure",
    rules: only({ extends: "standard", ...house, ...lobby }, (_, value) => value !== null),
    rule_sources: { lobby, house: lobbyPart(house) },
  };
}

/**
 * The saved ruleset that a table's house rules are, if this browser has it.
 * @param {Sources} sources
 */
export function savedInUse({ house }) {
  return savedRulesets().find(({ id }) => isSame(documentOf(id), house));
}

/**
 * Adds the host's choices. One that is undefined, or only repeats what lies under it, is dropped.
 * @param {Sources} sources
 * @param {Document} changes
 * @param {Shipped} shipped
 * @returns {Sources}
 */
export function withChoices({ lobby, house }, changes, shipped) {
  const base = shipped[lobby.extends ?? house.extends ?? "standard"];
  /** @type {Document} */
  const under = { ...lobbyPart(base), extends: "standard", pot: null, ...house };
  const chosen = only(
    { ...lobby, ...changes },
    (key, value) => value !== undefined && !(key in changes && isSame(value, under[key])),
  );
  return { lobby: chosen, house };
}

/**
 * Replaces the house rules. The host's choices stay, but for those that the new rules set too, and
 * cards that are no longer in the deck.
 * @param {Sources} sources
 * @param {Document} house
 * @param {Shipped} shipped
 * @returns {Sources}
 */
export function withHouseRules({ lobby }, house, shipped) {
  const inDeck = (/** @type {string} */ card) => hasCard(house, card, shipped);
  const stays = only(
    lobby,
    (key, value) => !(key in house) && value !== null && (key !== "cards" || value.every(inDeck)),
  );
  return { lobby: stays, house };
}

/**
 * Takes a file's rules as the house rules.
 * @type {typeof withHouseRules}
 */
export function withFile(sources, rules, shipped) {
  return withHouseRules(sources, withoutDefaultBase(rules), shipped);
}

/**
 * Follows a tap in the choice of ruleset. A shipped one takes the place of a saved one, and
 * otherwise goes under the house rules.
 * @param {Sources} sources
 * @param {string} choice
 * @param {Shipped} shipped
 */
export function withRuleset(sources, choice, shipped) {
  if (!(choice in shipped)) return withHouseRules(sources, documentOf(choice), shipped);
  const rest = savedInUse(sources) ? withHouseRules(sources, {}, shipped) : sources;
  return withChoices(rest, { extends: choice }, shipped);
}
