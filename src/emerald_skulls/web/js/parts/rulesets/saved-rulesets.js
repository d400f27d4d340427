// Stores the rulesets that were saved in this browser.

import { randomHex } from "../../base/random.js";
import { isOnlyInMemory, readStored, writeStored } from "../../base/storage.js";

/** @typedef {Record<string, any>} Document a shipped ruleset's name in `extends`, and what differs */
/** @typedef {{id: string, name: string, rules: Document}} SavedRuleset */

const KEY = "rulesets";

/** An id is twelve hex digits, which no shipped ruleset's name can be. */
const ID_BYTES = 6;

/** In characters. */
export const LONGEST_NAME = 60;

/** @param {unknown} value */
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @returns {any[]} also the entries that can't be read, so that a write keeps them */
function storedEntries() {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored : [];
}

/** @returns {SavedRuleset[]} oldest first */
export function savedRulesets() {
  return storedEntries().filter(
    (entry) =>
      typeof entry?.id === "string" && typeof entry.name === "string" && isTable(entry.rules),
  );
}

/**
 * Saves a ruleset, in place of the one with its `id` if there is one. If the browser's storage is
 * full or blocked, it lasts as long as the page, and `storageRefused` says so.
 * @param {{id?: string | null, name: string, rules: Document}} ruleset
 * @returns {string} its id
 */
export function saveRuleset({ id, name, rules }) {
  const saved = { id: id ?? randomHex(ID_BYTES), name: tidyName(name), rules };
  const entries = storedEntries();
  const place = entries.findIndex((entry) => entry?.id === saved.id);
  writeStored(KEY, Object.assign([...entries], { [place < 0 ? entries.length : place]: saved }));
  return saved.id;
}

/** @param {string} id */
export function deleteRuleset(id) {
  const others = storedEntries().filter((entry) => entry?.id !== id);
  writeStored(KEY, others);
}

/** Whether the latest change to the saved rulesets will be lost with the page. */
export function storageRefused() {
  return isOnlyInMemory(KEY);
}

/**
 * A name on one line, without control characters, and no longer than a name may be.
 * @param {string} name
 */
export function tidyName(name) {
  const line = name.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("");
}

/** @param {string} choice */
export function looksLikeId(choice) {
  return /^[0-9a-f]{12}$/.test(choice);
}
