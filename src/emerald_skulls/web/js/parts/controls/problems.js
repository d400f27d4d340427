// Words what the server found wrong with a record or a ruleset, in the reader's language.

import { t, text } from "../../base/i18n.js";

/** @typedef {{code: string, path: (string | number)[], text: {en: string, zh: string}}} Problem */

/**
 * A line for each problem of a refusal, after the keys of its field. Empty if it lists none.
 * @param {import("#server").Refusal} refusal
 */
export function problemLines(refusal) {
  const problems = /** @type {Problem[]} */ (refusal.details?.problems ?? []);
  const lines = problems.map((problem) => {
    const keys = problem.path.filter((step) => typeof step === "string").join(".");
    return keys ? t("problem.at", { keys, text: text(problem.text) }) : text(problem.text);
  });
  return [...new Set(lines)];
}
