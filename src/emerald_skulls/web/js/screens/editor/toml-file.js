// Moves a saved ruleset to and from a TOML file. The server reads and writes the TOML.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { callApi } from "../../net/api.js";
import { upload } from "../../net/upload.js";
import { fileButton } from "../../parts/controls/file-button.js";
import { copyFrom } from "../../parts/controls/link-to-copy.js";
import { problemLines } from "../../parts/controls/problems.js";
import { refusalText, showRefusal, toast } from "../../parts/controls/toast.js";
import { documentOf } from "../../parts/rulesets/choices.js";
import { freeName } from "../../parts/rulesets/keep.js";
import { saveRuleset } from "../../parts/rulesets/saved-rulesets.js";

/** @typedef {import("./list.js").Show} Show */

/**
 * Offers the file to download, and as text for the chat apps that block downloads.
 * @param {import("./list.js").SavedRuleset} saved
 * @returns {Promise<Parameters<Show>[0]>} null after a refusal, which is shown
 */
export async function exportDialog({ id, name }) {
  const body = { rules: documentOf(id) };
  /** @type {import("#server").RulesetWritten | undefined} */
  const written = await callApi("POST", "api/rulesets/toml", { body }).catch(showRefusal);
  if (!written) return null;
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(written.toml)}`;
  async function copy() {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(".toml-text"));
    if (await copyFrom(box)) toast(t("editor.file.copied"));
  }
  const label = t("editor.list.export");
  const box = { class: "text-box toml-text", readonly: true, "aria-label": label };
  return {
    title: label,
    body: h(
      "div",
      { class: "stack" },
      h(
        "a",
        { class: "button primary", href, download: `${name}.toml` },
        t("editor.file.download"),
      ),
      h("p", { class: "hint" }, t("editor.file.hint")),
      h("textarea", { ...box, rows: 9, value: written.toml }),
      h("button", { class: "button", onclick: copy }, t("editor.file.copy")),
    ),
  };
}

/** @param {Show} show */
export function importButton(show) {
  return fileButton(t("editor.file.open"), (file) => importFile(file).then(show));
}

/**
 * Saves a file's rules as a new ruleset, named by their title or else after the file.
 * @param {File} file
 * @returns {Promise<Parameters<Show>[0]>} what the user must be told, if anything
 */
async function importFile(file) {
  /** @param {string[]} lines */
  const report = (lines) => ({
    title: t("editor.file.open"),
    body: h(
      "div",
      { class: "refusal", role: "alert" },
      lines.map((line) => h("p", null, line)),
    ),
  });
  try {
    /** @type {import("#server").RulesetRead} */
    const { rules, guess } = await upload(file, (body) =>
      callApi("POST", "api/rulesets", { body }),
    );
    const { title, ...untitled } = /** @type {import("./documents.js").Document} */ (rules);
    const name = freeName(title ? text(title) : file.name.replace(/\.\w+$/, ""));
    saveRuleset({ name, rules: untitled });
    toast(t("editor.saved", { name }));
    return guess ? report([t("house.guess", { file: file.name, guess })]) : null;
  } catch (fault) {
    if (fault instanceof Error) throw fault;
    const refusal = /** @type {import("#server").Refusal} */ (fault);
    const faults = refusal.details.problems ? problemLines(refusal) : [refusalText(refusal)];
    return report([t("house.refused", { file: file.name }), ...faults]);
  }
}
