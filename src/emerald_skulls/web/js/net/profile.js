// This browser's profile. Its key is in a cookie that scripts can't read, so the server is asked.

import { readStored, writeStored } from "../base/storage.js";
import { callApi, tablePath } from "./api.js";
import { saveToken } from "./seat-tokens.js";
import { hasUnansweredJoin } from "./seating.js";

/** @typedef {import("#server").ProfileView} Profile */

/** The profile's name, as the server last gave it to this browser. */
const LAST_HEARD = "profile-name";

/**
 * Keeps the name that forms offer in step with the profile. It follows a renaming on another device,
 * and is forgotten when this browser has lost the profile. A name typed since for a table stays.
 * @param {Profile | null} profile
 */
export function noteProfile(profile) {
  const [before, name] = [readStored(LAST_HEARD), profile?.name ?? null];
  const hasChanged = before !== null && before !== name;
  if (hasChanged || (name && !readStored("name"))) writeStored("name", name);
  if (before !== name) writeStored(LAST_HEARD, name);
}

/** For a page that offers the name, but has no other need of the profile. It never rejects. */
export async function refreshName() {
  if (readStored(LAST_HEARD)) await myProfile().catch(() => {});
}

/** @returns {Promise<Profile | null>} rejects with a Refusal */
export async function myProfile() {
  /** @type {import("#server").WhoAmI} */
  const { profile } = await callApi("GET", "api/profiles/me");
  noteProfile(profile);
  return profile;
}

/**
 * This browser's profile, which is made with this name if there is none.
 * @param {string} name
 * @returns {Promise<Profile>} rejects with a Refusal
 */
export function ensureProfile(name) {
  return callApi("POST", "api/profiles", { body: { name } });
}

/**
 * @param {{name?: string, goblin?: number}} body
 * @returns {Promise<Profile>} rejects with a Refusal
 */
export async function changeProfile(body) {
  /** @type {Profile} */
  const profile = await callApi("POST", "api/profiles/me", { body });
  writeStored("name", profile.name);
  noteProfile(profile);
  return profile;
}

/**
 * Fetches and saves a token for the profile's seat at a table.
 * @param {string} code
 * @returns {Promise<boolean>} whether it has a seat there; rejects with a Refusal
 */
export async function fetchMySeat(code) {
  // Asking to join again finds that seat, with the token that was lost.
  if (hasUnansweredJoin(code)) return false;
  /** @type {import("#server").MySeat} */
  const { token } = await callApi("POST", tablePath(code, "/my-seat"));
  if (token) saveToken(code, token);
  return Boolean(token);
}
