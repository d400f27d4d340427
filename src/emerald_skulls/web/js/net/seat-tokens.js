// Stores this browser's seat tokens and its list of unfinished tables. Each token has its own
// storage key, so that tabs at different tables never overwrite each other's.

import { readStored, writeStored } from "../base/storage.js";
import { callApi, tablePath } from "./api.js";

const UNFINISHED_KEPT = 3;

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
  writeStored("unfinished", [code, ...othersThan(code)].slice(0, UNFINISHED_KEPT));
}

/** @returns {string[]} the codes of tables to offer a way back to, newest first */
export function unfinishedTables() {
  return readStored("unfinished") ?? [];
}

/** @param {string} code */
export function markFinished(code) {
  writeStored("unfinished", othersThan(code));
}

/** @param {string} code */
function othersThan(code) {
  return unfinishedTables().filter((other) => other !== code);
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
  return callApi("GET", tablePath(code), { token: tokenFor(code) }).catch((refusal) =>
    refusal.error === "not_seated" ? callApi("GET", tablePath(code)) : Promise.reject(refusal),
  );
}

/**
 * @param {string} code
 * @param {string} name
 */
export async function takeSeat(code, name) {
  /** @type {import("#server").SeatTaken} */
  const { token } = await callApi("POST", tablePath(code, "/seats"), { body: { name } });
  saveToken(code, token);
}

/** The codes of tables that skip the lobby: solo, against bots, and a rematch of either. */
export const startAtOnce = new Set();
