// Stores unsaved changes, and opens a ruleset for editing.

import { t } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { callApi } from "../../net/api.js";
import { savedRulesets } from "../../parts/rulesets/saved-rulesets.js";

/** @typedef {import("./documents.js").Document} Document */
/** @typedef {import("#server").RulesetChecked} Checked */
/** @typedef {{name: string, document: Document}} Draft */

const NEW = "new-";

/**
 * The id under which a ruleset is edited before it is first saved.
 * @param {string} shipped the ruleset that it starts from
 */
export function newRulesetId(shipped) {
  return NEW + shipped;
}

/** @param {string} id */
export function isNew(id) {
  return id.startsWith(NEW);
}

/**
 * @param {string} id
 * @returns {Draft | null}
 */
export function readDraft(id) {
  const draft = readStored(`ruleset-draft:${id}`);
  return typeof draft?.name === "string" && draft.document?.extends ? draft : null;
}

/**
 * @param {string} id
 * @param {Draft | null} draft null forgets it
 */
export function writeDraft(id, draft) {
  writeStored(`ruleset-draft:${id}`, draft);
}

/**
 * @param {Document} rules
 * @returns {Promise<Checked>} rejects with a Refusal
 */
export function checkRules(rules) {
  return callApi("POST", "api/rulesets/check", { body: { rules } });
}

/**
 * Fetches a ruleset as it was saved, and the shipped one that it extends.
 * @param {string} id
 * @returns {Promise<{saved: Draft, base: Checked} | null>} null if this browser has no such ruleset
 */
export async function fetchForEditing(id) {
  if (isNew(id)) {
    const base = await checkRules({ extends: id.slice(NEW.length) });
    return { saved: { name: t("editor.name.default"), document: base.document }, base };
  }
  const saved = savedRulesets().find((ruleset) => ruleset.id === id);
  if (!saved) return null;
  const { document } = await checkRules(saved.rules);
  const base = await checkRules({ extends: document.extends });
  return { saved: { name: saved.name, document }, base };
}
