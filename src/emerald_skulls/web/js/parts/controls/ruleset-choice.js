// The control that picks a ruleset.

import { t, text } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { choice } from "./choice.js";

/** @typedef {import("#server").ServerInfo} Server */

/** @param {Server} server */
export function preferredRuleset(server) {
  const names = Object.keys(server.rulesets);
  return names.find((name) => name === readStored("ruleset")) ?? "standard";
}

/**
 * The choice of ruleset, which is remembered wherever it is made.
 * @param {Server} server
 * @param {{chosen: string, choose: (name: string) => void, disabled?: boolean}} options
 */
export function rulesetChoice(server, { chosen, choose, disabled }) {
  return choice({
    name: "ruleset",
    label: t("app.ruleset"),
    options: Object.entries(server.rulesets).map(([value, rules]) => ({
      value,
      label: text(rules.title),
    })),
    chosen,
    choose(name) {
      writeStored("ruleset", name);
      choose(name);
    },
    hint: t("app.ruleset.difference"),
    disabled,
  });
}
