// The control that picks a ruleset.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { minutesOfGame } from "../game-length.js";
import { choice } from "./choice.js";

/** @typedef {import("#server").ServerInfo} Server */

/** @param {Server} server */
export function preferredRuleset(server) {
  const names = Object.keys(server.rulesets);
  return names.find((name) => name === readStored("ruleset")) ?? "standard";
}

/**
 * The choice of ruleset, which is remembered wherever it is made. Each option says whether levels
 * can be skipped and, given the number of `players`, about how long their game takes.
 * @param {Server} server
 * @param {{chosen: string, choose: (name: string) => void, players?: number}} options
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
    choose(name) {
      writeStored("ruleset", name);
      choose(name);
    },
    hint: players ? t("app.ruleset.players", { count: players }) : undefined,
  });
}
