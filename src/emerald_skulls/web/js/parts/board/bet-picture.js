// Draws a bet's picture from its condition alone, so that a house card has one too: a little skull
// with the dice that the bet needs, the signs of its endings, and a tag for each other count.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { anyEndingShape, at, countShape, ENDINGS, endingShape, forbidden } from "./bet-signs.js";
import { ALL_DICE, fitsOnSkull, littleSkull } from "./little-skull.js";

/** @typedef {import("#server").ConditionView} Condition */
/** @typedef {import("#server").SpanView} Span */

const WIDTH = 88;
const HEIGHT = 46;
const TAG_ROW = 20;

/** Where one, two or three ending signs go, as x, y and size: alone, and above a tag. */
const SIGN_SPOTS = {
  alone: [
    [[66, 23, 36]],
    [
      [56, 13, 26],
      [73.5, 33, 26],
    ],
    [
      [55, 12, 22],
      [77, 12, 22],
      [66, 33, 22],
    ],
  ],
  aboveTag: [
    [[66, 12.5, 25]],
    [
      [54, 12.5, 22],
      [76.5, 12.5, 22],
    ],
    [
      [51, 12.5, 16],
      [65.5, 12.5, 16],
      [80, 12.5, 16],
    ],
  ],
};

/** @param {Condition} condition */
function excludedEndings({ endings }) {
  return ENDINGS.filter((ending) => !endings.includes(ending));
}

/**
 * One sign for each ending. Four endings are drawn as the fifth, struck through.
 * @param {Condition} condition
 */
function endingShapes(condition) {
  const excluded = excludedEndings(condition);
  if (excluded.length === 0) return [anyEndingShape()];
  if (excluded.length === 1) return [forbidden(endingShape(excluded[0]))];
  return condition.endings.map(endingShape);
}

/**
 * The counts that limit anything.
 * @param {Condition} condition
 */
function limits({ counts }) {
  return Object.entries(counts).filter(([, { min, max }]) => min > 0 || max < ALL_DICE);
}

/**
 * The dice that a condition needs without naming them: the one on the gem, or, when the gem is not
 * reached and the nose and the eyes stay empty, those on the teeth.
 * @param {Condition} condition
 * @returns {[string, Span][]}
 */
function implied({ endings, counts }) {
  const endsOnlyBy = (/** @type {string[]} */ ...ways) => endings.every((e) => ways.includes(e));
  if (endsOnlyBy("gem", "double") && !counts.gem) return [["gem", { min: 1, max: 1 }]];
  const onlyTeeth =
    endsOnlyBy("run", "chicken") && counts.nose?.max === 0 && counts.eyes?.max === 0;
  return onlyTeeth && !counts.teeth ? [["teeth", { min: 1, max: ALL_DICE }]] : [];
}

/** @param {Span} span */
function spanKind({ min, max }) {
  if (min === max) return max === 0 ? "none" : "exactly";
  if (max === ALL_DICE) return "least";
  return min === 0 ? "most" : "between";
}

/**
 * A count's sign with its figure, 44 units wide around the origin.
 * @param {string} count
 * @param {Span} span
 */
export function countTag(count, span) {
  const { min, max } = span;
  const figure = {
    none: "=0",
    exactly: `=${min}`,
    least: `${min}+`,
    most: `≤${max}`,
    between: `${min}-${max}`,
  }[spanKind(span)];
  return h(
    "g",
    { "data-count": count },
    h("rect", { class: "tag-plate", x: -22, y: -10, width: 44, height: 20, rx: 5 }),
    at(-12, 0, 18, countShape(count)),
    h("text", { class: "tag-figure", x: 9.5, y: 5.2 }, figure),
  );
}

/**
 * The condition in words, for those who can't see its picture.
 * @param {Condition} condition
 */
function describe(condition) {
  const excluded = excludedEndings(condition);
  const name = (/** @type {string} */ ending) => t(`table.ending.${ending}`);
  let endings = condition.endings.map(name).join(t("picture.or"));
  if (excluded.length === 0) endings = t("picture.any_ending");
  if (excluded.length === 1) endings = t("picture.all_but", { ending: name(excluded[0]) });
  const counts = limits(condition).map(([count, span]) =>
    t(`picture.span.${spanKind(span)}`, { ...span, things: t(`table.count.${count}`) }),
  );
  return [endings, ...counts].join(t("picture.and"));
}

/**
 * A bet's picture. It fills the box that its parent gives it.
 * @param {Condition} condition
 */
export function betPicture(condition) {
  const needs = [...limits(condition), ...implied(condition)];
  const onSkull = needs.filter((need) => fitsOnSkull(...need));
  const tagged = needs.filter((need) => !fitsOnSkull(...need));

  const shapes = endingShapes(condition);
  const spots = SIGN_SPOTS[tagged.length > 0 ? "aboveTag" : "alone"][shapes.length - 1];
  const signs = spots.map(([x, y, size], index) => at(x, y, size, shapes[index]));

  // The first tag is beside the skull. The others go under it, two to a row.
  const tags = tagged.map(([count, span], index) => {
    const y = 36 + Math.ceil(index / 2) * TAG_ROW;
    const x = index % 2 === 0 ? 66 : 22;
    return h("g", { transform: `translate(${x} ${y})` }, countTag(count, span));
  });
  const height = HEIGHT + Math.floor(tagged.length / 2) * TAG_ROW;

  return h(
    "span",
    { class: "bet-picture", vars: { "--picture-height": height } },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": describe(condition) },
      littleSkull(onSkull, condition.counts.numbered?.max === 0),
      signs,
      tags,
    ),
  );
}
