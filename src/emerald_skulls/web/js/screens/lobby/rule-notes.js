// Tells the host where the lobby's choices and the house rules meet: which choices new house rules
// replaced, and which lie over the house rules.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { isSame } from "../../parts/rulesets/choices.js";
import { settingText } from "../../parts/rulesets/wording.js";
import { savedInUse, sourcesOf } from "./rule-sources.js";

/** @typedef {import("./screen.js").Lobby} Lobby */
/** @typedef {Pick<Lobby, "room" | "rules">} View */

/**
 * A key's present value, as the lobby's controls show it.
 * @param {string} key
 * @param {View} view
 * @param {Lobby["server"]} server
 */
function shown(key, { room, rules }, server) {
  if (key === "extends") return text(server.rulesets[String(rules.given.extends)].title);
  if (key !== "pot") return settingText(key, rules[/** @type {"cards"} */ (key)], rules);
  const { pot } = rules.given;
  return pot ? settingText(key, pot, rules) : t(`lobby.length.${room.settings.length}`);
}

/**
 * The host's choices that a change of the house rules replaced. A pot replaces the length.
 * @param {View} before
 * @param {View} after
 * @param {Lobby["server"]} server
 */
function replacedKeys(before, after, server) {
  if (isSame(sourcesOf(before).house, sourcesOf(after).house)) return [];
  const chosen = new Set(Object.keys(sourcesOf(before).lobby));
  if (before.room.settings.length !== "full" && !before.rules.given.pot) chosen.add("pot");
  // Whoever taps another ruleset means to leave the one before.
  if (savedInUse(sourcesOf(after)) || isSame(sourcesOf(after).house, {})) chosen.delete("extends");
  return [...chosen].filter(
    (key) =>
      !(key in sourcesOf(after).lobby) &&
      (key === "cards"
        ? !isSame(before.rules.cards, after.rules.cards)
        : shown(key, before, server) !== shown(key, after, server)),
  );
}

/**
 * Whether other house rules took the place of some that this browser has not saved.
 * @param {View} before
 * @param {View} after
 */
function lostHouseRules(before, after) {
  const [old, { house }] = [before, after].map(sourcesOf);
  const replaced = !isSame(old.house, {}) && !isSame(house, {}) && !isSame(old.house, house);
  return replaced && !savedInUse(old);
}

/**
 * Says, under the choice of a shipped ruleset, what the table has in place of that one's own rules.
 * @param {Lobby} lobby
 */
export function basedOnNote(lobby) {
  const { rules, server, hosting } = lobby;
  if (hosting && savedInUse(sourcesOf(lobby))) return null;
  const keys = ["skip_levels", "pot"].filter((key) => key in rules.given);
  const changes = keys.map((key) =>
    t("house.overlaid.line", { what: t(`house.key.${key}`), now: shown(key, lobby, server) }),
  );
  const line = t("house.based_on", { changes: changes.join(t("house.semicolon")) });
  return keys.length > 0 && h("p", { key: "based-on", class: "hint based-on" }, line);
}

/**
 * Says what the latest house rules replaced, and offers to put back whatever can be.
 * @param {Lobby} lobby
 */
export function replacedNote(lobby) {
  const { beforeChange: before, server, rules } = lobby;
  if (!before) return null;
  const keys = replacedKeys(before, lobby, server);
  const chosen = sourcesOf(before).lobby;
  const possible = keys.filter(
    (key) => key !== "cards" || before.rules.cards.every((card) => card in rules.deck),
  );
  const restore = () =>
    lobby.changeRules(Object.fromEntries(possible.map((key) => [key, chosen[key] ?? null])));
  const lines = keys.map((key) =>
    t("house.replaced.line", {
      what: t(`house.key.${key}`),
      was: shown(key, before, server),
      now: shown(key, lobby, server),
    }),
  );
  if (lostHouseRules(before, lobby)) lines.push(t("house.replaced.rules"));
  return lines.length > 0 && note("replaced", lines, possible.length > 0 && restore);
}

/**
 * Lists the host's choices that lie over the house rules, and offers to drop them.
 * @param {Lobby} lobby
 */
export function overlaidNote(lobby) {
  const sources = sourcesOf(lobby);
  const keys = Object.keys(sources.lobby);
  if (keys.length === 0 || Object.keys(sources.house).length === 0) return null;
  const drop = () => lobby.changeRules(Object.fromEntries(keys.map((key) => [key, undefined])));
  const lines = keys.map((key) =>
    t("house.overlaid.line", { what: t(`house.key.${key}`), now: shown(key, lobby, lobby.server) }),
  );
  return note("overlaid", lines, drop);
}

/**
 * @param {"replaced" | "overlaid"} kind
 * @param {string[]} lines
 * @param {(() => void) | false} onclick
 */
function note(kind, lines, onclick) {
  const items = lines.map((line) => h("li", null, line));
  return h(
    "div",
    { key: kind, class: ["rule-note", kind], role: "status" },
    h("p", null, t(`house.${kind}`)),
    h("ul", null, items),
    onclick && h("button", { class: "button small", onclick }, t(`house.${kind}.undo`)),
  );
}
