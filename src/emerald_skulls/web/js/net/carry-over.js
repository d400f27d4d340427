// Keeps this browser's list of games in step with its profile's, and hands the profile the seats
// that the browser held before it had one.

import { readStored, writeStored } from "../base/storage.js";
import { callApi } from "./api.js";
import { ensureProfile, fetchMySeat, noteProfile } from "./profile.js";
import { tokenFor } from "./seat-tokens.js";
import { codesWithTokens, listedTables, unlistTable } from "./table-list.js";

/** @typedef {import("#server").ProfileView} Profile */
/** @typedef {import("#server").UnfinishedTables} Unfinished */

const CARRIED = "seats-carried-over";
const SEATS_PER_REQUEST = 20;

/** @returns {Promise<Unfinished>} */
const fetchUnfinished = () => callApi("GET", "api/profiles/me/unfinished");

/**
 * Finds the profile and its unfinished games, after carrying this browser's seats over if it has
 * not yet. A browser that has played under a name, but has no profile, gets one.
 * @returns {Promise<Unfinished>} rejects with a Refusal
 */
export async function carryOver() {
  const found = await fetchUnfinished();
  noteProfile(found.profile);
  const name = readStored("name");
  const codes = readStored(CARRIED) ? [] : codesWithTokens();
  if (codes.length === 0 || !(found.profile || (name && navigator.cookieEnabled))) return found;

  if (!found.profile) await ensureProfile(name);
  const known = found.tables.map(({ code }) => code);
  await tieSeats(codes.filter((code) => !known.includes(code)));
  const after = await fetchUnfinished();
  const listed = listedTables().map(({ code }) => code);
  for (const table of after.tables) {
    const [isNew, isOffTheList] = [!known.includes(table.code), !listed.includes(table.code)];
    if (!isNew || !isOffTheList || !tokenFor(table.code)) continue;
    await noteGivenUp(table.code);
    table.given_up_at = Date.now() / 1000;
  }
  stopCarryingOver();
  return after;
}

/** Leaves this browser's seats out of any profile that it has later. */
export function stopCarryingOver() {
  writeStored(CARRIED, true);
}

/** @param {string[]} codes */
async function tieSeats(codes) {
  const held = codes.map((code) => ({ code, token: tokenFor(code) }));
  for (let from = 0; from < held.length; from += SEATS_PER_REQUEST) {
    const seats = held.slice(from, from + SEATS_PER_REQUEST);
    await callApi("POST", "api/profiles/me/seats", { body: { seats } });
  }
}

/**
 * Lists the games that wait for the profile on any device, and drops those given up on any.
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function listProfilesTables() {
  const { tables } = await carryOver();
  const visits = new Map(listedTables().map(({ code, visited }) => [code, visited ?? 0]));
  // The oldest first, since the table that was listed last is shown first.
  for (const { code, given_up_at } of tables.reverse()) {
    const visited = visits.get(code);
    if (given_up_at === null) {
      if (visited === undefined) await fetchMySeat(code);
    } else if (visited !== undefined) {
      if (visited > given_up_at * 1000) await noteGivenUp(code, false);
      else unlistTable(code);
    }
  }
}

/**
 * @param {string} code
 * @param {boolean} [given_up] false takes the game up again
 */
export async function noteGivenUp(code, given_up = true) {
  await callApi("POST", "api/profiles/me/given-up", { body: { code, given_up } });
}
