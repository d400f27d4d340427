// Reads and changes a ruleset's whole document, which has the keys of its TOML file.

import { isSame } from "../../parts/rulesets/choices.js";

/** @typedef {Record<string, any>} Document */
/** @typedef {(string | number)[]} Path the keys and indexes that lead to a value */

/** The tables of named entries. */
const TABLES = ["jackpots", "bets", "betting_cards", "opposition"];

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
function copyOf(value) {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/**
 * @param {Document} document
 * @param {Path} path
 * @returns {any} undefined if nothing is there
 */
export function valueAt(document, path) {
  return path.reduce((value, step) => value?.[step], document);
}

/**
 * The condition of a jackpot or a bet, which may be its jackpot's.
 * @param {Document} document
 * @param {Document | undefined} entry
 * @returns {Document | undefined}
 */
export function conditionOf(document, entry) {
  return entry?.when ?? document.jackpots[entry?.jackpot]?.when;
}

/**
 * A copy of the document with one value changed. Undefined removes the value.
 * @param {Document} document
 * @param {Document} base the shipped ruleset that it extends
 * @param {Path} path
 * @param {unknown} value
 */
export function withValue(document, base, path, value) {
  const changed = copyOf(document);
  const holder = valueAt(changed, path.slice(0, -1));
  const key = path[path.length - 1];
  if (value === undefined) delete holder[key];
  else holder[key] = copyOf(value);
  forgetOutdatedTexts(changed, document, base);
  return changed;
}

/**
 * Drops the words of each entry whose condition has changed. The server writes new ones wherever
 * the words are missing, or are a shipped entry's.
 * @param {Document} changed
 * @param {Document} before
 * @param {Document} base
 */
function forgetOutdatedTexts(changed, before, base) {
  for (const table of ["jackpots", "bets"]) {
    for (const [name, entry] of Object.entries(changed[table])) {
      const old = before[table][name];
      if (old && !isSame(conditionOf(changed, entry), conditionOf(before, old))) {
        entry.text = base[table][name]?.text;
      }
    }
  }
}

/**
 * What a document changes in the shipped ruleset, in the form that the server takes.
 * @param {Document} document
 * @param {Document} base
 * @returns {Document}
 */
export function changesIn(document, base) {
  const changes = changedEntries(document, base);
  for (const table of TABLES.filter((name) => name in changes)) {
    changes[table] = changedEntries(document[table], base[table]);
  }
  return { extends: base.extends, ...changes };
}

/**
 * @param {Document} table
 * @param {Document} base
 * @returns {Document} with `false` for an entry that is gone
 */
function changedEntries(table, base) {
  const keys = Object.keys({ ...base, ...table }).filter((key) => !isSame(table[key], base[key]));
  return Object.fromEntries(keys.map((key) => [key, table[key] ?? false]));
}

/**
 * The lowest number from which `keysOf` makes only keys that are not in use.
 * @param {(number: number) => string[]} keysOf
 * @param {...Document} tables
 */
export function freeNumber(keysOf, ...tables) {
  let number = 1;
  while (keysOf(number).some((key) => tables.some((table) => key in table))) number += 1;
  return number;
}
