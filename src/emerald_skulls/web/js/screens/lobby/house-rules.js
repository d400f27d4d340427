// The house rules panel: the host uploads a ruleset file, and everyone sees what differs and can
// keep the rules.

import { h } from "../../base/dom.js";
import { language, t, text } from "../../base/i18n.js";
import { callApi } from "../../net/api.js";
import { upload } from "../../net/upload.js";
import { downloadLink } from "../../parts/controls/download.js";
import { fileButton } from "../../parts/controls/file-button.js";
import { problemLines } from "../../parts/controls/problems.js";
import { refusalText } from "../../parts/controls/toast.js";
import { rulesDiff } from "../../parts/rulesets/differences.js";
import { keepForm } from "../../parts/rulesets/keep.js";
import { overlaidNote, replacedNote } from "./rule-notes.js";
import { savedInUse, sourcesOf, withFile, withHouseRules } from "./rule-sources.js";

/** @typedef {import("./screen.js").Lobby} Lobby */
/** @typedef {() => string[]} Report the messages about the file, in the present language */

/**
 * @param {() => void} redraw
 * @returns {(lobby: Lobby) => import("../../base/dom.js").Child}
 */
export function houseRulesPanel(redraw) {
  /** @type {Report} */
  let report = () => [];

  /** @param {Report} next */
  function tell(next) {
    report = next;
    redraw();
    // On a small phone it would otherwise lie under the bar with the start button.
    document.querySelector(".house-rules .refusal")?.scrollIntoView({ block: "center" });
  }

  return (lobby) => {
    const { rules, server, hosting } = lobby;
    const base = server.rulesets[String(rules.given.extends)];
    const inUse = hasHouseRules(lobby);
    const name = rules.given.title ? text(rules.title) : t("house.title");
    if (!hosting && rules.changes.length === 0) return null;
    const lines = report().map((line) => h("p", null, line));
    return h(
      "details",
      { key: "house", class: "panel house-rules", open: inUse || lines.length > 0 },
      h(
        "summary",
        null,
        t("house.title"),
        inUse && h("span", { class: "tag" }, rules.given.title ? name : t("house.in_use")),
      ),
      h(
        "div",
        { class: "stack" },
        // What a saved ruleset replaced is said where it was chosen.
        hosting && [!savedInUse(sourcesOf(lobby)) && replacedNote(lobby), overlaidNote(lobby)],
        rules.changes.length > 0 && [
          h("p", { class: "caption" }, t("house.differs", { base: text(base.title) })),
          rulesDiff(rules, base),
        ],
        hosting && controls(lobby, tell),
        lines.length > 0 && h("div", { class: "refusal", role: "alert" }, lines),
        inUse && keepForm({ name, rules: rules.given }, redraw),
      ),
    );
  };
}

/** @param {Lobby} lobby */
function hasHouseRules(lobby) {
  return Object.keys(sourcesOf(lobby).house).length > 0;
}

/**
 * @param {Lobby} lobby
 * @param {(report: Report) => void} tell
 */
function controls(lobby, tell) {
  const base = lobby.rules.given.extends;
  const drop = () =>
    lobby.changeSources((sources) => withHouseRules(sources, {}, lobby.server.rulesets));
  const starter = {
    path: `api/rulesets/${base}.toml?language=${language()}`,
    name: "house-rules.toml",
    code: lobby.room.code,
  };
  return [
    h("a", { class: "button", href: "#/rulesets" }, t("editor.open")),
    h("p", { class: "hint" }, t("house.hint"), " ", downloadLink(starter, t("house.starter"))),
    h(
      "div",
      { class: "button-row" },
      fileButton(t("house.choose"), (file) => uploadRuleset(lobby, file).then(tell), "small"),
      hasHouseRules(lobby) &&
        h("button", { class: "button small quiet", onclick: drop }, t("house.drop")),
    ),
  ];
}

/**
 * Uploads the chosen file and applies its rules. It goes as bytes: the server detects the encoding.
 * @param {Lobby} lobby
 * @param {File} file
 * @returns {Promise<Report>}
 */
async function uploadRuleset({ changeSources, server }, file) {
  try {
    /** @type {import("#server").RulesetRead} */
    const { rules, guess } = await upload(file, (body) =>
      callApi("POST", "api/rulesets", { body }),
    );
    changeSources((sources) => withFile(sources, rules, server.rulesets));
    return () => (guess ? [t("house.guess", { file: file.name, guess })] : []);
  } catch (fault) {
    const refusal = /** @type {import("#server").Refusal} */ (fault);
    const faults = () =>
      refusal.details?.problems ? problemLines(refusal) : [refusalText(refusal)];
    return () => [t("house.refused", { file: file.name }), ...faults()];
  }
}
