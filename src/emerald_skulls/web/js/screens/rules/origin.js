// Marks where each rule comes from: no mark for the Chinese summary, † for public descriptions of
// the game, and ‡ for our own design.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @type {Record<string, string>} */
const MARKS = { described: "†", ours: "‡" };

/** @param {string} origin */
export function originMark(origin) {
  if (!MARKS[origin]) return null;
  const meaning = t(`rules.origin.${origin}`);
  return h("abbr", { class: ["origin", origin], title: meaning }, MARKS[origin]);
}

/**
 * A rule's text, with its marks explained where they stand and its *terms* stressed.
 * @param {string} key
 * @param {Record<string, any>} [params]
 */
export function marked(key, params) {
  return t(key, params)
    .split(/([†‡]|\*[^*]+\*)/)
    .map((piece) => {
      const origin = Object.keys(MARKS).find((name) => MARKS[name] === piece);
      if (origin) return originMark(origin);
      return piece.startsWith("*") ? h("strong", null, piece.slice(1, -1)) : piece;
    });
}
