// Stores what this browser saw of a table's dice before the seed was revealed, across reloads.

import { readStored, writeStored } from "../../base/storage.js";

/** @typedef {import("#server").RollMove | import("#server").DrawMove} Chance */
/** @typedef {import("../../net/connection.js").TableLink} TableLink */

/**
 * @typedef {object} Observations
 * @property {string} commitment the first that was shown
 * @property {boolean} early whether that was before the first roll
 * @property {{player: string, value: string} | null} entropy ours, if the server accepted it
 * @property {Record<number, string[]>} chance by `seq`, so that two tabs note each roll once
 */

/**
 * @param {string} code
 * @returns {Observations | null}
 */
export function observationsOf(code) {
  return readStored(`dice:${code}`);
}

/**
 * @param {string} code
 * @param {(observed: Observations) => void} change
 */
function amend(code, change) {
  const observed = observationsOf(code);
  if (!observed) return;
  change(observed);
  writeStored(`dice:${code}`, observed);
}

/**
 * A roll or a draw as text that is the same for any order of the dice.
 * @param {{faces?: import("#server").Face[], card?: number}} move
 */
export function chanceKey({ faces, card }) {
  return faces ? [...faces].sort().join(" ") : `card ${card}`;
}

/**
 * @param {import("#server").TableEvent} move
 * @returns {move is Chance}
 */
export function isChance(move) {
  return move.do === "roll" || move.do === "draw";
}

/**
 * @param {TableLink} link
 * @returns {() => void}
 */
export function observeDice(link) {
  const { room, dice } = link.state.view;
  const { log } = link.state;
  if (room.stage !== "over" && !observationsOf(room.code)) {
    // A daily game has no lobby, and no die is rolled until its player has seen the table.
    const early = room.stage === "lobby" || (Boolean(dice.day) && !log.some(isChance));
    writeStored(`dice:${room.code}`, {
      commitment: dice.commitment,
      early,
      entropy: null,
      chance: {},
    });
  }
  return link.subscribe(({ seq }, events) => {
    const seen = events.filter(isChance).map(chanceKey);
    if (seen.length > 0) amend(room.code, ({ chance }) => Object.assign(chance, { [seq]: seen }));
  });
}

/**
 * @param {string} code
 * @param {string} player
 * @param {string} value
 */
export function noteEntropy(code, player, value) {
  amend(code, (observed) => Object.assign(observed, { entropy: { player, value } }));
}
