// Fetches the server's advice on a position, and caches it so that going back costs no request.

import { callApi } from "../../net/api.js";

/** @typedef {import("./url.js").Question} Question */
/** @typedef {import("../../net/types.js").Ending} Ending */

/**
 * @typedef {object} Option
 * @property {import("../../net/types.js").Command} move
 * @property {number} worth
 * @property {number} bust
 * @property {Ending | null} ending
 * @property {{name: string, gears: number, cubes: number} | null} pay
 * @property {Partial<Question>} then
 */

/**
 * @typedef {object} Advice
 * @property {"buy" | "hold" | "rolled" | "placed" | "cash"} phase
 * @property {number} floor
 * @property {Ending | null} ending
 * @property {number} worth
 * @property {Option[]} moves best first
 * @property {import("../../net/types.js").Text | null} why the first move is the best
 * @property {Record<Ending, number>} endings
 * @property {Record<string, {chance: number, worth: number[]}>} bets
 */

const MOST_KEPT = 200;

/** @type {Map<string, Promise<Advice>>} */
const answers = new Map();

/**
 * @param {Question} question
 * @returns {Promise<Advice>} rejects with a Refusal
 */
export function fetchAdvice(question) {
  // Send an incomplete roll as an empty one. The answer is the same, so it is fetched only once.
  const { roll, hand } = question;
  const body = roll && roll.length < hand ? { ...question, roll: [] } : question;
  const key = JSON.stringify(body);
  const known = answers.get(key);
  if (known) return known;
  if (answers.size >= MOST_KEPT) answers.clear();
  const answer = callApi("POST", "api/odds", { body });
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer;
}
