// The parts of a row in the odds page's answer.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @param {Child} title
 * @param {Child} note
 */
export function moveName(title, note) {
  return h("span", { class: "move-name" }, h("b", null, title), h("small", null, note));
}

/**
 * @param {string} name
 * @param {string} value
 */
export function figure(name, value) {
  const caption = h("small", null, t(`odds.${name}`));
  return h("span", { class: `move-${name}` }, h("b", null, value), caption);
}

export function bestTag() {
  return h("span", { class: "move-best" }, t("odds.best"));
}
