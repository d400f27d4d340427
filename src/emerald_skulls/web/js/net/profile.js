// This browser's profile. Its key is in a cookie that scripts can't read, so the server is asked.

import { writeStored } from "../base/storage.js";
import { callApi, tablePath } from "./api.js";
import { saveToken } from "./seat-tokens.js";
import { hasUnansweredJoin } from "./seating.js";

/** @typedef {import("#server").ProfileView} Profile */

/** @returns {Promise<Profile | null>} rejects with a Refusal */
export async function myProfile() {
  /** @type {import("#server").WhoAmI} */
  const { profile } = await callApi("GET", "api/profiles/me");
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
