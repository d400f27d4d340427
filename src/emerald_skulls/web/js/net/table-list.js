// Stores which tables this browser's player has yet to finish with.
// Every table with a token is on the list until a note says otherwise, so none can drop off it.

import { readStored, storedKeys, writeStored } from "../base/storage.js";

/**
 * @typedef {object} Listed
 * @property {string} code
 * @property {number | null} visited a later visit is greater. It is null for a table with nothing
 *   but a token, which may have ended long ago.
 */

const TOKEN_KEY = "token:";
const REMATCH_WITHIN_MS = 12 * 60 * 60 * 1000;

/** The code of every table at which this browser has a token, listed or not. */
export function codesWithTokens() {
  return storedKeys()
    .filter((key) => key.startsWith(TOKEN_KEY) && typeof readStored(key) === "string")
    .map((key) => key.slice(TOKEN_KEY.length));
}

/** @returns {Listed[]} the latest visited first */
export function listedTables() {
  // Browsers may hold an `unfinished` list, of their latest codes, in place of notes.
  const stored = readStored("unfinished");
  const oldestFirst = Array.isArray(stored) ? [...stored].reverse() : [];
  return codesWithTokens()
    .flatMap((code) => {
      const note = readStored(`table:${code}`);
      const rank = oldestFirst.indexOf(code) + 1;
      return note?.closed ? [] : { code, visited: note?.visited ?? (rank || null) };
    })
    .sort((one, other) => (other.visited ?? 0) - (one.visited ?? 0));
}

/**
 * @param {string} code
 * @param {number} [visited]
 */
export function listTable(code, visited = Date.now()) {
  writeStored(`table:${code}`, { visited });
}

/**
 * Takes a table off the list. Its token stays, so its link still opens the seat.
 * @param {string} code
 */
export function unlistTable(code) {
  writeStored(`table:${code}`, { closed: true });
}

/**
 * Notes the game that has just ended, whose rematch friends may call in this player's absence.
 * @param {string | null} code null forgets it
 */
export function expectRematchOf(code) {
  writeStored("last-ended", code && { code, at: Date.now() });
}

/** @returns {string | null} the code of that game, while a rematch is still likely */
export function rematchExpectedOf() {
  const ended = readStored("last-ended");
  return ended && Date.now() - ended.at < REMATCH_WITHIN_MS ? ended.code : null;
}
