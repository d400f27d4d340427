// Draws the key to the bets' pictures. It follows the aid's table of endings, which has their signs.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { betPicture } from "./bet-picture.js";
import { at, countShape, endingShape, forbidden, sign } from "./bet-signs.js";
import { ALL_DICE, markShape } from "./little-skull.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/** @type {import("#server").ConditionView} */
const EXAMPLE = {
  endings: ["run", "double"],
  counts: { nose: { min: 1, max: 1 }, teeth: { min: 2, max: ALL_DICE } },
};

/**
 * @param {Child} drawing
 * @param {string} meaning
 */
function entry(drawing, meaning) {
  return h("li", null, sign(drawing), meaning);
}

function entries() {
  /** @type {Record<string, Child>} */
  const signs = {
    safe: forbidden(endingShape("bust")),
    die: at(0, 0, 30, markShape("die", 4)),
    more: at(0, 0, 30, markShape("more", 4)),
    none: at(0, 0, 30, markShape("none", 4)),
    placed: countShape("placed"),
    skulls: countShape("skulls"),
    numbered: countShape("numbered"),
    levels: countShape("levels"),
    picks: countShape("picks"),
  };
  return Object.entries(signs).map(([name, drawing]) => entry(drawing, t(`picture.key.${name}`)));
}

export function pictureKey() {
  return h(
    "section",
    { class: "picture-key" },
    h("p", { class: "aid-title" }, t("picture.key")),
    h("p", null, t("picture.key.lead")),
    h("p", { class: "picture-example" }, betPicture(EXAMPLE), t("picture.key.example")),
    h("ul", null, entries()),
    h("p", null, t("picture.key.figures")),
  );
}
