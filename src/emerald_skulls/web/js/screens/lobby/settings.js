// The lobby's settings panel: the ruleset, the game's length, its pace and the first tumbler.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { anyRulesetChoice, rulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { countdownChoices, hintsChoice } from "./in-game-settings.js";
import { basedOnNote, replacedNote } from "./rule-notes.js";
import { savedInUse, sourcesOf, withRuleset } from "./rule-sources.js";
import { switches } from "./rule-switches.js";

/** @typedef {import("./screen.js").Lobby} Lobby */

const PACES = /** @type {const} */ (["live", "relaxed", "together"]);
const LENGTHS = /** @type {const} */ (["short", "full", "long"]);

/** @param {Lobby} lobby */
export function settingsPanel(lobby) {
  const { rules, server, hosting, changeSources } = lobby;
  const saved = hosting ? savedInUse(sourcesOf(lobby)) : undefined;
  const ruleset = (hosting ? anyRulesetChoice : rulesetChoice)(server, {
    chosen: saved?.id ?? String(rules.given.extends),
    choose: (chosen) => changeSources((sources) => withRuleset(sources, chosen, server.rulesets)),
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("lobby.settings"), !hosting && h("small", null, t("lobby.host_chooses"))),
    h(
      "fieldset",
      { class: "settings", disabled: !hosting },
      ruleset,
      basedOnNote(lobby),
      saved && replacedNote(lobby),
      length(lobby),
      pace(lobby),
      firstTumbler(lobby),
      hintsChoice(lobby),
      lobby.room.settings.pace === "live" && countdownChoices(lobby),
    ),
    switches(lobby),
  );
}

/** @param {Lobby} lobby */
function length({ room, rules, send, changeRules }) {
  const ownPot = rules.given.pot;
  return choice({
    name: "length",
    label: t("lobby.length"),
    options: LENGTHS.map((value) => ({
      value,
      label: t(`lobby.length.${value}`),
      note: ownPot ? "" : t("table.gears", { count: room.pots[value] }),
    })),
    chosen: ownPot ? null : room.settings.length,
    choose(value) {
      if (ownPot) changeRules({ pot: null });
      send({ do: "configure", length: value });
    },
    hint: ownPot ? t("lobby.length.own", { count: ownPot }) : t("lobby.length.hint"),
  });
}

/** @param {Lobby} lobby */
function pace({ room: { settings }, send }) {
  return choice({
    name: "pace",
    label: t("lobby.pace"),
    options: PACES.map((value) => ({ value, label: t(`lobby.pace.${value}`) })),
    chosen: settings.pace,
    choose: (value) => send({ do: "configure", pace: value }),
    hint: t(`lobby.pace.${settings.pace}.hint`),
  });
}

/** @param {Lobby} lobby */
function firstTumbler({ room: { players, settings }, send }) {
  const options = players.map(({ id, name }) => h("option", { key: id, value: id }, name));
  return h(
    "label",
    { class: "field" },
    h("span", { class: "caption" }, t("lobby.first")),
    h(
      "select",
      {
        name: "first",
        value: settings.first ?? "",
        onchange(/** @type {{target: HTMLSelectElement}} */ { target }) {
          send({ do: "configure", first: target.value || null });
        },
      },
      h("option", { value: "" }, t("lobby.first.random")),
      h("optgroup", { label: t("lobby.first.goblin") }, options),
    ),
    h("span", { class: "hint" }, t("lobby.first.hint")),
  );
}
