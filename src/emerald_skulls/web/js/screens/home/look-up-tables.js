// Asks the server how this browser's unfinished games stand, and gives one up.

import { callApi, tablePath } from "../../net/api.js";
import { listProfilesTables, noteGivenUp } from "../../net/carry-over.js";
import { tokenFor } from "../../net/seat-tokens.js";
import { listMissedRematch } from "../../net/seating.js";
import { listedTables, listTable, unlistTable } from "../../net/table-list.js";

/** @typedef {import("#server").TableOverview} Overview */
/** @typedef {import("#server").Refusal} Refusal */

/**
 * @typedef {object} MyTable
 * @property {string} code
 * @property {Overview | null} [overview] null if the table or the seat is gone; missing if unknown
 */

const TABLES_PER_REQUEST = 20;

/** @returns {MyTable[]} the tables that can be shown before the server has answered */
export function knownTables() {
  return listedTables().flatMap(({ code, visited }) => (visited === null ? [] : { code }));
}

/**
 * Looks up every listed table, one request after another. One that fails stays on the list.
 * @returns {Promise<{tables: MyTable[], refusal: Refusal | null}>}
 */
export async function lookUpTables() {
  // A failure loses nothing: the next visit asks again, and the rematch's link opens the seat.
  await Promise.allSettled([listProfilesTables(), listMissedRematch()]);
  const listed = listedTables();
  /** @type {Map<string, Overview | null>} */
  const overviews = new Map();
  /** @type {Refusal | null} */
  let refusal = null;
  try {
    for (let from = 0; from < listed.length; from += TABLES_PER_REQUEST) {
      for (const found of await fetchOverviews(listed.slice(from, from + TABLES_PER_REQUEST))) {
        if (found.refusal) refusal = found.refusal;
        else overviews.set(found.code, found.overview);
      }
    }
  } catch (why) {
    refusal = /** @type {Refusal} */ (why);
  }
  for (const { code, visited } of listed) {
    if (visited === null && overviews.has(code)) sortOut(code, overviews.get(code));
  }
  const tables = knownTables().map(({ code }) => ({ code, overview: overviews.get(code) }));
  return { tables, refusal };
}

/** @param {{code: string}[]} tables */
async function fetchOverviews(tables) {
  const seats = tables.map(({ code }) => ({ code, token: tokenFor(code) }));
  /** @type {import("#server").Overviews} */
  const answer = await callApi("POST", "api/overviews", { body: { seats } });
  return answer.tables;
}

/**
 * Keeps a table with nothing but a token if its game is unfinished. Otherwise it is old news.
 * @param {string} code
 * @param {Overview | null} [overview]
 */
function sortOut(code, overview) {
  if (overview && overview.stage !== "over" && !overview.closed) listTable(code, 0);
  else unlistTable(code);
}

/**
 * Whether a person at another device has a seat.
 * @param {Overview} overview
 */
export function hasOthers({ players }) {
  return players.some(({ bot, yours }) => !bot && !yours);
}

/**
 * Takes a table off the list on every device, and leaves it if others would wait for the seat.
 * @param {string} code
 * @param {Overview} overview
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function giveUp(code, overview) {
  if (overview.stage === "lobby" || hasOthers(overview)) {
    const body = { do: "remove", id: `give up ${Date.now()}`, player: overview.you };
    await callApi("POST", tablePath(code, "/commands"), { body, token: tokenFor(code) }).catch(
      // An earlier try may have arrived, although its answer did not.
      (refusal) => refusal.error === "not_seated" || Promise.reject(refusal),
    );
  } else await noteGivenUp(code);
  unlistTable(code);
}
