// The controls that pick a ruleset.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { choice } from "../controls/choice.js";
import { minutesOfGame } from "../game-length.js";
import { savedRulesets, storageRefused } from "./saved-rulesets.js";

/** @typedef {import("#server").ServerInfo} Server */
/** @typedef {{chosen: string, choose: (choice: string) => void, players?: number}} Options */

/**
 * The preferred one of the shipped rulesets, for a page that has no others. If a saved one is
 * preferred, it is the one that it extends.
 * @param {Server} server
 */
export function preferredRuleset(server) {
  const stored = readStored("ruleset");
  const wanted = savedRulesets().find(({ id }) => id === stored)?.rules.extends ?? stored;
  return Object.keys(server.rulesets).find((name) => name === wanted) ?? "standard";
}

/**
 * @param {Options["choose"]} choose
 * @returns {Options["choose"]}
 */
function remembering(choose) {
  return (chosen) => {
    writeStored("ruleset", chosen);
    choose(chosen);
  };
}

/**
 * The choice of a shipped ruleset, which is remembered wherever it is made. Each option says
 * whether levels can be skipped and, given the number of `players`, about how long their game takes.
 * @param {Server} server
 * @param {Options} options
 */
export function rulesetChoice(server, { chosen, choose, players }) {
  return choice({
    name: "ruleset",
    label: t("app.ruleset"),
    options: Object.entries(server.rulesets).map(([value, rules]) => ({
      value,
      label: text(rules.title),
      note: [
        t(`app.ruleset.skip.${rules.skip_levels}`),
        players && [h("br"), t("app.ruleset.minutes", { minutes: minutesOfGame(value, players) })],
      ],
    })),
    chosen,
    choose: remembering(choose),
    hint: players ? t("app.ruleset.players", { count: players }) : undefined,
  });
}

/**
 * The choice among the shipped rulesets and the saved ones, with a link to the editor. A saved
 * ruleset goes by its id.
 * @param {Server} server
 * @param {Options} options
 */
export function anyRulesetChoice(server, options) {
  const saved = savedRulesets();
  const own = choice({
    name: "ruleset",
    label: t("house.saved"),
    options: saved.map(({ id, name }) => ({ value: id, label: name || t("house.title") })),
    chosen: options.chosen,
    choose: remembering(options.choose),
  });
  const edit = t(saved.length > 0 ? "house.edit" : "house.make");
  return h(
    "div",
    { class: "any-ruleset" },
    rulesetChoice(server, options),
    saved.length > 0 && h("div", { class: "saved-rulesets", ref: scrollToChosen }, own),
    storageRefused() && h("p", { class: "refusal" }, t("house.not_stored")),
    h("a", { class: "edit-rulesets", href: "#/rulesets" }, edit),
  );
}

/**
 * Waits a frame, since a dialog has no layout until it is open.
 * @param {HTMLElement} list
 */
function scrollToChosen(list) {
  requestAnimationFrame(() => {
    const label = list.querySelector(":checked")?.closest("label");
    label?.parentElement?.scrollTo(0, label.offsetTop - label.offsetHeight / 2);
  });
}
