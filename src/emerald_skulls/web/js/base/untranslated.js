// Finds the names in a text, so that dom.js can mark them for a browser's translator to skip.

/** A name that a screen has put between Unicode's isolates. */
const ISOLATED = "\u2068[^\u2069]*\u2069";

let pattern = new RegExp(`(${ISOLATED})`);

/** @param {string} name */
function asWholeWord(name) {
  const escaped = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return `${/^\w/.test(name) ? "\\b" : ""}${escaped}${/\w$/.test(name) ? "\\b" : ""}`;
}

/**
 * Sets the names to look for, in place of the earlier ones.
 * @param {string[]} names
 */
export function keepUntranslated(names) {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  pattern = new RegExp(`(${[ISOLATED, ...longestFirst.map(asWholeWord)].join("|")})`);
}

/**
 * @param {string} text
 * @returns {string[]} pieces that join to make the text, with the names at the odd places
 */
export function splitAtNames(text) {
  return text.split(pattern);
}
