// Draws a bar chart with a column for each game. Each column links to that game's review.

import { h } from "../../base/dom.js";

/**
 * @typedef {object} Column
 * @property {number | null} value null while it is unknown
 * @property {string} figure the value as it is written over the column
 * @property {string} label
 * @property {string | null} href
 * @property {boolean} [good]
 */

/**
 * @param {string} name
 * @param {Column[]} columns
 * @param {number | null} [line] a level to draw across them
 */
export function chart(name, columns, line = null) {
  const top = Math.max(1, line ?? 0, ...columns.map(({ value }) => value ?? 0));

  /** @param {Column} column */
  function draw({ value, figure, label, href, good }) {
    const bar = { class: ["column", good && "good"], vars: { "--share": (value ?? 0) / top } };
    const role = href ? { href } : { role: "img" };
    const props = { ...role, "aria-label": label, title: label };
    return h("li", null, h(href ? "a" : "span", props, h("span", bar, h("b", null, figure))));
  }

  return h(
    "div",
    { class: `history-chart ${name}` },
    line !== null && h("div", { class: "par-line", vars: { "--share": line / top } }),
    h("ol", null, columns.map(draw)),
  );
}
