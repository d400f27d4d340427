// Stores this browser's seat tokens, and the table that it only watches. Each token has its own
// storage key, so that tabs at different tables never overwrite each other's.

import { readStored, writeStored } from "../base/storage.js";
import { peekAtTable } from "./api.js";
import { listTable } from "./table-list.js";

/**
 * @param {string} code
 * @returns {string | null}
 */
export function tokenFor(code) {
  return readStored(`token:${code}`);
}

/**
 * @param {string} code
 * @param {string} token
 */
export function saveToken(code, token) {
  writeStored(`token:${code}`, token);
  listTable(code);
}

/** @param {string} code */
export function isWatching(code) {
  return readStored("watching") === code;
}

/** @param {string | null} code */
export function watch(code) {
  writeStored("watching", code);
}

/**
 * Fetches a table with this browser's token, or as a spectator if the token was withdrawn.
 * @param {string} code
 * @returns {Promise<import("#server").TableSeen>}
 */
export function fetchTable(code) {
  return peekAtTable(code, tokenFor(code)).catch((refusal) =>
    refusal.error === "not_seated" ? peekAtTable(code, null) : Promise.reject(refusal),
  );
}

/** The codes of tables that skip the lobby: solo, against bots, and a rematch of either. */
export const startAtOnce = new Set();
