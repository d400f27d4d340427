// The folded switches for the rules on which the game's sources disagree, and for the pot and the
// dice's faces.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { field } from "../../parts/controls/form.js";
import { toast } from "../../parts/controls/toast.js";
import { FACES, SWITCHES, switchOptions } from "../../parts/rulesets/switches.js";
import { sourcesOf } from "./rule-sources.js";

/** @typedef {import("./screen.js").Lobby} Lobby */

const FOLDED = [...SWITCHES, "pot", "faces"];

/** @param {Lobby} lobby */
export function switches(lobby) {
  const { rules, hosting, changeRules } = lobby;
  const changed = FOLDED.filter((name) => name in sourcesOf(lobby).lobby).length;
  const reset = () => changeRules(Object.fromEntries(FOLDED.map((name) => [name, undefined])));
  const relevant = SWITCHES.filter((name) => name !== "same_bet_twice" || rules.markers > 1);
  const choices = relevant.map((name) =>
    choice({
      name,
      label: t(`lobby.${name}`),
      options: switchOptions(name),
      chosen: rules[name],
      choose: (value) => changeRules({ [name]: value }),
    }),
  );
  return h(
    "details",
    { class: "switches" },
    h(
      "summary",
      null,
      t("lobby.switches"),
      changed > 0 && h("span", { class: "tag" }, t("lobby.switches.changed", { count: changed })),
    ),
    h(
      "fieldset",
      { class: "settings", disabled: !hosting },
      choices,
      pot(lobby),
      faces(lobby),
      hosting && changed > 0 && h("button", { class: "button", onclick: reset }, t("lobby.reset")),
    ),
  );
}

/** @param {Lobby} lobby */
function pot({ room, rules, changeRules }) {
  return field(t("lobby.pot"), {
    name: "pot",
    inputmode: "numeric",
    enterkeyhint: "done",
    value: String(rules.given.pot ?? ""),
    placeholder: room.pots[room.settings.length],
    onchange(/** @type {{target: HTMLInputElement}} */ { target }) {
      const typed = target.value.normalize("NFKC").trim();
      if (/^(|[1-9]\d*)$/.test(typed)) changeRules({ pot: typed ? Number(typed) : null });
      else toast(t("lobby.pot.whole"));
      // The field shows what the table has, and follows when the server accepts the change.
      target.value = String(rules.given.pot ?? "");
    },
  });
}

/** @param {Lobby} lobby */
function faces({ rules, changeRules }) {
  const options = FACES.map((face) =>
    h("option", { value: face }, face === "skull" ? t("lobby.faces.skull") : face),
  );
  const selects = rules.faces.map((face, side) =>
    h(
      "select",
      {
        "aria-label": t("lobby.faces.side", { side: side + 1 }),
        value: String(face),
        onchange(/** @type {{target: HTMLSelectElement}} */ { target }) {
          const changed = [...rules.faces];
          changed[side] = FACES[target.selectedIndex];
          changeRules({ faces: changed });
        },
      },
      options,
    ),
  );
  return h(
    "fieldset",
    null,
    h("legend", { class: "caption" }, t("lobby.faces")),
    h("div", { class: "face-selects" }, selects),
  );
}
