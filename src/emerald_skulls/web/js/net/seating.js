// Gets this browser's player a seat: at a new table, at a friend's, or the one that a rematch keeps.

import { randomHex } from "../base/random.js";
import { readStored, writeStored } from "../base/storage.js";
import { callApi, OFFLINE, peekAtTable, tablePath } from "./api.js";
import { saveToken, tokenFor } from "./seat-tokens.js";
import { expectRematchOf, rematchExpectedOf } from "./table-list.js";

/** @typedef {import("#server").Refusal} Refusal */
/** @typedef {import("#server").RoomView} Room */

export const SEATS = 8;

/** @returns {Record<string, string>} the retry key of each request that still lacks its answer */
const retryKeys = () => readStored("retry-keys") ?? {};

/**
 * Posts with a retry key that is kept until the request succeeds, also across a reload. If an
 * answer was lost, asking again then gives the same seat.
 * @param {string} request tells this request from others
 * @param {string} path
 * @param {object} body
 */
async function postOnce(request, path, body) {
  const earlier = retryKeys()[request];
  // The time keeps keys apart in a browser whose random numbers are scripted.
  const key = earlier ?? `${randomHex(24)}-${Date.now()}`;
  writeStored("retry-keys", { ...retryKeys(), [request]: key });
  const forget = () => writeStored("retry-keys", { ...retryKeys(), [request]: undefined });
  try {
    const answer = await callApi("POST", path, { body: { ...body, retry_key: key } });
    forget();
    return answer;
  } catch (why) {
    const mayBeStored = why === OFFLINE || /** @type {Refusal} */ (why).error === "storage_away";
    if (!earlier && !mayBeStored) forget();
    throw why;
  }
}

/**
 * @param {object} body as `POST /api/tables` takes it
 * @returns {Promise<string>} the new table's code
 */
export async function openTable(body) {
  /** @type {import("#server").TableOpened} */
  const { code, token } = await postOnce(JSON.stringify(body), "api/tables", body);
  if (token) saveToken(code, token);
  return code;
}

/**
 * @param {string} code
 * @param {string} name
 */
export async function takeSeat(code, name) {
  /** @type {import("#server").SeatTaken} */
  const { token } = await postOnce(code, tablePath(code, "/seats"), { name });
  saveToken(code, token);
}

/**
 * Whether this browser asked for a seat here and never heard back, so that it may have one.
 * @param {string} code
 */
export function hasUnansweredJoin(code) {
  return Boolean(retryKeys()[code]);
}

/**
 * The tables that led to this rematch and at which this browser has a token not yet tried here.
 * @param {Room} room
 */
export function earlierSeats({ code, rematch_of }) {
  return rematch_of.filter((earlier) => ![null, tokenFor(code)].includes(tokenFor(earlier)));
}

/**
 * Looks for the seat that a rematch keeps for this browser's player, and saves its token.
 * @param {Room} room
 * @returns {Promise<boolean>} whether there is one; rejects if the server can't say
 */
export async function findKeptSeat(room) {
  const chain = [room.code, ...room.rematch_of];
  for (const earlier of earlierSeats(room)) {
    // A deleted table's code can go to another table, whose token must not be sent here.
    const before = await lookAt(earlier, null);
    if (before && before.view.room.rematch !== chain[chain.indexOf(earlier) - 1]) continue;
    const token = tokenFor(earlier);
    if (token && (await lookAt(room.code, token))) {
      saveToken(room.code, token);
      return true;
    }
  }
  return false;
}

/**
 * Lists the rematch of this player's latest game, if friends have called one that keeps their seat.
 * @returns {Promise<void>} rejects if the server can't say
 */
export async function listMissedRematch() {
  const code = rematchExpectedOf();
  const token = code && tokenFor(code);
  if (!code || !token) return;
  const ended = await lookAt(code, token);
  const next = ended?.view.room.rematch;
  if (ended && !next) return;
  if (next && !tokenFor(next) && (await lookAt(next, token))) saveToken(next, token);
  expectRematchOf(null);
}

/**
 * @param {string} code
 * @param {string | null} token
 * @returns {Promise<import("#server").TableSeen | null>} null if the table or the seat is gone
 */
function lookAt(code, token) {
  return peekAtTable(code, token).catch((refusal) =>
    ["no_such_table", "not_seated"].includes(refusal.error) ? null : Promise.reject(refusal),
  );
}
