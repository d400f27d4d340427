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
const LEFT = 22;
const RIGHT = 66;

/** A picture with several tags is two columns of three low rows, and grows only when they are full. */
const ROWS = 3;
const LOW_ROW = HEIGHT / ROWS;

/** Where one, two or three ending signs go, as x, y and size: alone, and above tags. */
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
  aboveSeveral: [
    [[66, 7.5, 15]],
    [
      [58, 7.5, 15],
      [74, 7.5, 15],
    ],
    [
      [51, 7.5, 14.5],
      [66, 7.5, 14.5],
      [81, 7.5, 14.5],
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
 * @param {number} [height]
 */
export function countTag(count, span, height = 20) {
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
    h("rect", { class: "tag-plate", x: -22, y: -height / 2, width: 44, height, rx: 5 }),
    at(-12, 0, height * 0.9, countShape(count)),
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
 * Divides a condition's counts between the skull and the tags. When the tags need the skull's room,
 * `onSkull` is null and every count is a tag.
 * @param {Condition} condition
 */
function divide(condition) {
  const needs = [...limits(condition), ...implied(condition)];
  const tagged = needs.filter((need) => !fitsOnSkull(...need));
  if (tagged.length >= ROWS) return { onSkull: null, tagged: limits(condition) };
  return { onSkull: needs.filter((need) => fitsOnSkull(...need)), tagged };
}

/**
 * Whether a condition's picture has figures in it, which must not be drawn too small to read.
 * @param {Condition} condition
 */
export function hasFigures(condition) {
  return divide(condition).tagged.length > 0;
}

/**
 * Where the tags go: one beside the skull, or several in low rows after the endings' signs.
 * @param {number} count
 * @param {boolean} besideSkull
 */
function tagSpots(count, besideSkull) {
  if (count === 1) return [{ x: RIGHT, y: 36, height: 20 }];
  return Array.from({ length: count }, (_, index) => {
    const cell = index + 1;
    const [x, row] = besideSkull ? [RIGHT, cell] : [cell % 2 ? LEFT : RIGHT, Math.floor(cell / 2)];
    return { x, y: (row + 0.5) * LOW_ROW, height: LOW_ROW - 1 };
  });
}

/**
 * A bet's picture. It fills the box that its parent gives it.
 * @param {Condition} condition
 */
export function betPicture(condition) {
  const { onSkull, tagged } = divide(condition);

  const shapes = endingShapes(condition);
  const { alone, aboveTag, aboveSeveral } = SIGN_SPOTS;
  const signSpots = ([alone, aboveTag][tagged.length] ?? aboveSeveral)[shapes.length - 1];
  const signs = signSpots.map(([x, y, size], index) => at(x, y, size, shapes[index]));

  const tags = tagSpots(tagged.length, onSkull !== null).map(({ x, y, height }, index) =>
    h("g", { transform: `translate(${x} ${y})` }, countTag(...tagged[index], height)),
  );
  const height = Math.max(HEIGHT, Math.ceil((tagged.length + 1) / 2) * LOW_ROW);

  return h(
    "span",
    { class: "bet-picture", vars: { "--picture-height": height } },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": describe(condition) },
      onSkull && littleSkull(onSkull, condition.counts.numbered?.max === 0),
      signs,
      tags,
    ),
  );
}
