// Draws one lesson of the strategy page: a maxim, its reason, and a table of figures.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { readQuestion, urlOf } from "../odds/url.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @param {string} name
 * @param {Record<string, string | number>} facts
 * @param {Child[]} columns
 * @param {[heading: Child, cells: Child][]} rows
 * @param {Child} [control] goes between the words and the table
 */
export function lesson(name, facts, columns, rows, control) {
  const heads = columns.map((column) => h("th", { scope: "col" }, column));
  return h(
    "section",
    { class: "lesson panel", "data-lesson": name },
    h(
      "div",
      null,
      h("h3", null, t(`strategy.${name}`)),
      h("p", { class: "maxim" }, t(`strategy.${name}.maxim`, facts)),
      h("p", null, t(`strategy.${name}.why`, facts)),
      control,
    ),
    h(
      "table",
      { class: "figures" },
      h("caption", null, t(`strategy.${name}.table`, facts)),
      h("thead", null, h("tr", null, h("td"), heads)),
      h(
        "tbody",
        null,
        rows.map(([heading, cells]) => h("tr", null, h("th", { scope: "row" }, heading), cells)),
      ),
    ),
  );
}

/**
 * A link to a position on the odds page.
 * @param {string} ruleset
 * @param {Partial<import("../odds/url.js").Question>} position
 * @param {...Child} children
 */
export function positionLink(ruleset, position, ...children) {
  return h("a", { href: urlOf({ ...readQuestion("", ruleset), ...position }) }, children);
}
