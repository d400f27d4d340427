// Remembers whether this browser's player is new to betting, and their pace against bots.

import { readStored, storedKeys, writeStored } from "../base/storage.js";

/** @typedef {import("#server").RoomView} Room */
/** @typedef {"live" | "relaxed"} BotsPace */

// Decided as the module loads, which is before any screen can take a first seat.
if (readStored("newcomer") === null) {
  const hasPlayed = storedKeys().some((key) => key === "name" || key.startsWith("token:"));
  writeStored("newcomer", !hasPlayed);
}

/** Whether this player has yet to finish a game with bets in it. */
export function isNewcomer() {
  return readStored("newcomer") === true;
}

/**
 * The pace for a new table against bots. A newcomer has no countdown until they ask for one.
 * @returns {BotsPace}
 */
export function paceAgainstBots() {
  const chosen = readStored("bots-pace")?.pace;
  if (chosen === "live" || chosen === "relaxed") return chosen;
  return isNewcomer() ? "relaxed" : "live";
}

/**
 * Whether one person plays this table against bots, with or without a countdown.
 * @param {Room} room
 */
export function isAgainstBots({ players, settings }) {
  const people = players.filter(({ bot }) => !bot);
  return people.length === 1 && players.length > 1 && settings.pace !== "together";
}

/**
 * Remembers a pace for this table's rematch, and for later games against bots.
 * @param {Room} room
 * @param {string} pace
 */
export function choosePace({ code }, pace) {
  writeStored("bots-pace", { pace, after: code });
}

/**
 * The pace of this table's rematch: its own, unless another was chosen at its standings.
 * @param {Room} room
 */
export function rematchPace({ code, settings }) {
  return readStored("bots-pace")?.after === code ? paceAgainstBots() : settings.pace;
}

/**
 * Ends being a newcomer once a game with bets is over. The pace against bots stays as it was.
 * @param {Room} room of a table where this player has a seat
 */
export function noteExperience(room) {
  if (room.stage !== "over" || room.players.length === 1 || !isNewcomer()) return;
  if (isAgainstBots(room)) choosePace(room, room.settings.pace);
  writeStored("newcomer", false);
}
