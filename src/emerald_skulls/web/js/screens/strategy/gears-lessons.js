// Draws the lessons of play for gears from figures.json. A test, test_strategy.py, checks the
// claims in their texts against the same figures.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { gears } from "../../parts/board/tokens.js";
import { lesson, positionLink } from "./lesson.js";

/** @typedef {{misfit: number, stop: {pay: number, position: object} | null}} Stage */

/**
 * One ruleset's entry in figures.json. Lists go by `hands` unless they say otherwise. The tumbler
 * starts without cubes.
 * @typedef {object} Figures
 * @property {number[]} hands
 * @property {number[][]} buys by cubes held, then by hand
 * @property {number[]} stops how often best play stops
 * @property {number[]} never_stopping what it costs
 * @property {Record<string, (Stage | null)[]>} stages by the dice left, from 1
 * @property {number} most_dice_to_stop_with
 * @property {Record<string, number[]>} bets chances
 */

/** @param {number[]} values */
const placeOfBest = (values) => values.indexOf(Math.max(...values));

/** @param {number} count */
const dice = (count) => t("table.dice", { count });

/** @param {Figures} figures */
export function buying({ hands, buys }) {
  const [empty, rich] = [buys[0], buys[buys.length - 1]];
  const facts = {
    best: hands[placeOfBest(empty)],
    worth: tenths(Math.max(...empty)),
    free: tenths(empty[0]),
    cubes: buys.length - 1,
    fewer: hands[placeOfBest(rich)],
  };

  /** @param {number[]} worths */
  const cells = (worths) =>
    worths.map((worth, at) =>
      h("td", { class: at === placeOfBest(worths) && "best" }, tenths(worth)),
    );

  return lesson(
    "buy",
    facts,
    hands.map(dice),
    buys.map((worths, count) => [t("table.cubes", { count }), cells(worths)]),
  );
}

/**
 * @param {Figures} figures
 * @param {string} ruleset
 */
export function stopping({ stages, stops, never_stopping, most_dice_to_stop_with }, ruleset) {
  const facts = {
    often: `${Math.ceil(Math.max(...stops) * 100)}%`,
    cost: (Math.ceil(Math.max(...never_stopping) * 100) / 100).toFixed(2),
    hand: most_dice_to_stop_with + 1,
  };

  /** @param {Stage | null} stage */
  function cell(stage) {
    if (!stage?.stop) return h("td", null, stage ? percent(stage.misfit) : "–");
    const least = Math.floor(stage.stop.pay * 10) / 10;
    const example = positionLink(ruleset, stage.stop.position, percent(stage.misfit), gears(least));
    return h("td", { class: "may-stop" }, example);
  }

  return lesson(
    "stop",
    facts,
    stages.teeth.map((_, at) => dice(at + 1)),
    Object.entries(stages).map(([name, row]) => [t(`strategy.stop.${name}`), row.map(cell)]),
  );
}

/**
 * @param {Figures} figures
 * @param {import("#server").RulesView} rules
 */
export function betting({ hands, bets }, rules) {
  const sides = Object.keys(bets);
  const worths = hands.map((_, at) =>
    sides.map((side) => bets[side][at] * rules.bets[side].pays[0]),
  );
  const names = sides.map((side) => text(rules.bets[side].name));
  const [small, large] = [worths[0], worths[hands.length - 1]];
  const ceilings = sides.map((_, side) => Math.max(...worths.map((column) => column[side])));
  const facts = {
    small: names[placeOfBest(small)],
    smallWorth: tenths(Math.max(...small)),
    large: names[placeOfBest(large)],
    largeWorth: tenths(Math.max(...large)),
    least: hands[0],
    most: hands[hands.length - 1],
    worst: names[ceilings.indexOf(Math.min(...ceilings))],
  };

  /** @param {number} side */
  const cells = (side) =>
    worths.map((column, at) =>
      h(
        "td",
        { class: side === placeOfBest(column) && "best" },
        tenths(column[side]),
        h("small", null, percent(bets[sides[side]][at])),
      ),
    );

  return lesson(
    "bet",
    facts,
    hands.map(dice),
    names.map((name, side) => [name, cells(side)]),
  );
}
