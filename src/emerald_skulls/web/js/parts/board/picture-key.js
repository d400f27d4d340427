// Draws the key to the bets' pictures. It follows the aid's table of endings, which has their signs.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { betPicture, countTag } from "./bet-picture.js";
import { at, endingShape, forbidden, sign } from "./bet-signs.js";
import { ALL_DICE, markShape } from "./little-skull.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/** @type {import("#server").ConditionView} */
const EXAMPLE = {
  endings: ["chicken", "run"],
  counts: { eyes: { min: 0, max: 0 }, nose: { min: 1, max: 1 }, teeth: { min: 2, max: ALL_DICE } },
};

/** A tag for each count that a shipped card writes out. Between them they show each kind of figure. */
const TAGS = {
  eyes: { min: 1, max: 1 },
  nose: { min: 3, max: ALL_DICE },
  placed: { min: 0, max: 3 },
  skulls: { min: 2, max: ALL_DICE },
  numbered: { min: 1, max: 1 },
  levels: { min: 2, max: 2 },
  picks: { min: 0, max: 0 },
};

/**
 * @param {Child} drawing
 * @param {string} name
 */
function entry(drawing, name) {
  return h("li", null, drawing, t(`picture.key.${name}`));
}

export function pictureKey() {
  const marks = /** @type {const} */ (["die", "more", "none"]).map((mark) =>
    entry(sign(at(0, 0, 30, markShape(mark, 4))), mark),
  );
  const tags = Object.entries(TAGS).map(([count, span]) => {
    const box = { class: "sign", viewBox: "-22 -11 44 22", "aria-hidden": true };
    return entry(h("svg", box, countTag(count, span)), count);
  });
  return h(
    "section",
    { class: "picture-key" },
    h("p", { class: "aid-title" }, t("picture.key")),
    h("p", null, t("picture.key.lead")),
    h("p", { class: "picture-example" }, betPicture(EXAMPLE), t("picture.key.example")),
    h("ul", null, entry(sign(forbidden(endingShape("bust"))), "safe"), marks, tags),
  );
}
