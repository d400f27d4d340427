// Shares the solo history between the devices of a profile.

import { callApi } from "../net/api.js";
import { mergeGames, playedGames } from "./solo-history.js";

const PATH = "api/profiles/me/solo-history";
const MOST_GAMES = 1000;
const GAMES_PER_REQUEST = 50;
const LONGEST_NOTE = 4000;

/**
 * Takes the games that the profile has and this browser lacks, and sends the others.
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function syncSoloHistory() {
  /** @type {import("#server").SoloNotes} */
  const { games } = await callApi("GET", PATH);
  const theirs = games.map(({ note }) => parsed(note));
  mergeGames(theirs);
  const costs = new Map(theirs.map((game) => [game?.id, game?.mistakes ?? null]));
  const latest = playedGames().slice(-MOST_GAMES);
  await sendSoloGames(latest.filter(({ id, mistakes }) => isNews(costs.get(id), mistakes)));
}

/**
 * @param {number | null | undefined} theirs what the server has for a game's mistakes, if anything
 * @param {number | null} ours
 */
function isNews(theirs, ours) {
  return theirs === undefined || (theirs === null && ours != null);
}

/**
 * @param {import("./solo-history.js").Played[]} played
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function sendSoloGames(played) {
  const notes = played
    .map((game) => ({ id: game.id, ended: game.ended, note: JSON.stringify(game) }))
    .filter(({ note }) => note.length <= LONGEST_NOTE);
  for (let from = 0; from < notes.length; from += GAMES_PER_REQUEST) {
    await callApi("POST", PATH, { body: { games: notes.slice(from, from + GAMES_PER_REQUEST) } });
  }
}

/** @param {string} note */
function parsed(note) {
  try {
    return JSON.parse(note);
  } catch {
    return null;
  }
}
