// Checks a finished game's rolls and cards against its seed. docs/dice.md has the method.

import { chanceKey, isChance } from "./observations.js";
import { sha256, sha256Hex } from "./sha256.js";

/** @typedef {import("#server").Face} Face */
/** @typedef {import("#server").TableView} View */
/** @typedef {import("./observations.js").Observations} Observations */
/** @typedef {import("#server").TableRecord} GameRecord */

/**
 * @typedef {object} Fault
 * @property {"seed" | "entropy" | "roll" | "draw" | "seen"} kind
 * @property {number} [number] of the roll or draw, from 1
 * @property {Face[]} [came] the faces in the record
 * @property {Face[]} [due] the faces that the seed gives
 */

/**
 * @param {GameRecord} record
 * @param {View} view of the finished table
 * @param {Observations | null} observed
 * @returns {Fault | null} the first thing that does not hold
 */
export function audit({ moves, dice }, { rules, room }, observed) {
  const seed = dice.seed ?? "";
  const commitments = [dice.commitment, observed?.commitment ?? dice.commitment];
  if (commitments.some((commitment) => commitment !== sha256Hex(seed))) return { kind: "seed" };

  const values = dice.entropy.map(({ value }) => value);
  const ours = entropyStillOwed(observed, room);
  if (ours && !values.includes(ours)) return { kind: "entropy" };

  const key = sha256Hex([seed, ...(dice.day ? [dice.day] : values)].join(":"));
  const chance = moves.filter(isChance);
  const seen = Object.values(observed?.chance ?? {}).flat();
  const rewritten = !comesInOrder(seen, chance.map(chanceKey));
  return (
    firstMismatch(moves, key, rules, Boolean(dice.day)) ?? (rewritten ? { kind: "seen" } : null)
  );
}

/**
 * The entropy of ours that the dice must include: none once our player has left the lobby.
 * @param {Observations | null} observed
 * @param {import("#server").RoomView} room
 */
export function entropyStillOwed(observed, { players }) {
  const ours = observed?.entropy;
  return ours && players.some(({ id }) => id === ours.player) ? ours.value : null;
}

/**
 * @param {GameRecord["moves"]} moves
 * @param {string} key
 * @param {import("#server").RulesView} rules
 * @param {boolean} byTurn whether each turn counts its own rolls, as in a daily game
 * @returns {Fault | null}
 */
function firstMismatch(moves, key, { faces, opposition }, byTurn) {
  let turn = -1;
  let rollsOfTurn = 0;
  let rolls = 0;
  let draws = 0;
  /** @type {number[]} */
  let deck = [];
  for (const move of moves) {
    if (move.do === "buy") {
      turn++;
      rollsOfTurn = 0;
    } else if (move.do === "roll") {
      const place = byTurn ? `${turn}:${rollsOfTurn++}` : rolls;
      rolls++;
      const sides = numbers(`${key}:roll:${place}`, faces.length, move.faces.length);
      const due = sides.map((side) => faces[side]);
      const fits = chanceKey(move) === chanceKey({ faces: due });
      if (!fits) return { kind: "roll", number: rolls, came: move.faces, due };
    } else if (move.do === "draw") {
      if (deck.length === 0) deck = opposition.map((_, index) => index + 1);
      const [place] = numbers(`${key}:draw:${draws++}`, deck.length, 1);
      if (move.card !== deck.splice(place, 1)[0]) return { kind: "draw", number: draws };
    }
  }
  return null;
}

/**
 * @param {string} label
 * @param {number} below
 * @param {number} count
 */
function numbers(label, below, count) {
  const fair = 256 - (256 % below);
  const bytes = [];
  for (let block = 0; bytes.length < count; block++) {
    bytes.push(...sha256(`${label}:${block}`).filter((byte) => byte < fair));
  }
  return bytes.slice(0, count).map((byte) => byte % below);
}

/**
 * Whether `some` is a subsequence of `all`. Gaps pass, since a page misses rolls while offline.
 * @param {string[]} some
 * @param {string[]} all
 */
function comesInOrder(some, all) {
  let found = 0;
  for (const each of all) {
    if (each === some[found]) found++;
  }
  return found === some.length;
}
