// Fetches the server's advice on a position, and caches it so that going back costs no request.

import { callApi } from "../../net/api.js";
import { documentOf, findSaved } from "../../parts/rulesets/choices.js";

/** @typedef {import("./url.js").Question} Question */
/** @typedef {import("#server").Advice} Advice */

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
  const ruleset = findSaved(question.ruleset) ? documentOf(question.ruleset) : question.ruleset;
  const body = { ...question, ruleset, roll: roll && roll.length < hand ? [] : roll };
  const key = JSON.stringify(body);
  const known = answers.get(key);
  if (known) return known;
  if (answers.size >= MOST_KEPT) answers.clear();
  const answer = callApi("POST", "api/odds", { body });
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer;
}
