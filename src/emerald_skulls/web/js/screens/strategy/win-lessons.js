// Draws the lessons of perfect play from figures.json. A test, test_strategy.py, checks the claims
// in their texts against the same figures.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { choice } from "../../parts/controls/choice.js";
import { NO_SCORES } from "../odds/url.js";
import { lesson, positionLink } from "./lesson.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {Required<import("#server").AdvicePosition>} Position */
/** @typedef {{position: Position, stop: number, continue: number}} StopOrGo */

/**
 * The entry `perfect_play` in figures.json.
 * @typedef {object} Figures
 * @property {{pot: number, chance: number}[]} edge the full game first
 * @property {{score: number, adds: number[], gears: number}[]} cubes
 * @property {{to_win: number, cubes: number[], gears: number[], rival: number[], dice: number[][][]}} buys
 *   `dice` goes by cubes, then gears, then the rival's gears
 * @property {{side: string, bare: StopOrGo, marked: StopOrGo}} marker
 * @property {Record<string, {position: Position, side: string, bet: number, wait: number}>} holds
 */

const RULESET = "standard";

/** @param {number} chance */
const points = (chance) => Math.round(chance * 100);

/** @param {number} chance */
const finePercent = (chance) => `${tenths(chance * 100)}%`;

/**
 * @param {number[]} chances
 * @param {(chance: number) => string} format
 */
function bestMarked(chances, format) {
  const best = format(Math.max(...chances));
  return chances.map(format).map((shown) => h("td", { class: shown === best && "best" }, shown));
}

/** @param {Figures} figures */
export function firstTumbler({ edge }) {
  const [full, short] = edge.map(({ chance }) => percent(chance));
  return lesson(
    "edge",
    { full, short },
    [t("strategy.edge.first"), t("strategy.edge.second")],
    edge.map(({ pot, chance }) => [
      t("strategy.edge.pot", { pot }),
      bestMarked([chance, 1 - chance], percent),
    ]),
  );
}

/** @param {Figures} figures */
export function cubeWorth({ cubes }) {
  const [start, late] = [cubes[0], cubes[cubes.length - 1]];
  const facts = {
    points: points(start.adds[0]),
    gears: tenths(start.gears),
    score: late.score,
    latePoints: points(late.adds[0]),
    lateGears: tenths(late.gears),
  };
  const nths = start.adds.map((_, at) => t("strategy.cube.nth", { nth: at + 1 }));
  return lesson(
    "cube",
    facts,
    [...nths, t("strategy.cube.in_gears")],
    cubes.map(({ score, adds, gears }) => [
      `${score}:${score}`,
      [adds.map((added) => h("td", null, `+${points(added)}`)), h("td", null, tenths(gears))],
    ]),
  );
}

/**
 * @param {Figures} figures
 * @param {number} cubes those whose table is shown
 * @param {(cubes: number) => void} choose
 */
export function buyingToWin({ buys }, cubes, choose) {
  const table = buys.dice[buys.cubes.indexOf(cubes)];

  /**
   * @param {number} gears
   * @param {number} rival
   * @param {number} dice
   */
  function cell(gears, rival, dice) {
    const scores = { ...NO_SCORES, gears, gamblers: [{ gears: rival, cubes: 0 }] };
    return h("td", { "data-dice": dice }, positionLink(RULESET, { cubes, scores }, dice));
  }

  return lesson(
    "win_buy",
    { toWin: buys.to_win },
    buys.rival,
    buys.gears.map((gears, row) => [
      t("table.gears", { count: gears }),
      buys.rival.map((rival, column) => cell(gears, rival, table[row][column])),
    ]),
    choice({
      name: "cubes",
      label: t("strategy.win_buy.cubes"),
      options: buys.cubes.map((value) => ({ value, label: String(value) })),
      chosen: cubes,
      choose,
    }),
  );
}

/**
 * @param {Figures} figures
 * @param {Rules} rules
 */
export function markerExample({ marker }, rules) {
  const { name, pays } = rules.bets[marker.side];
  const { scores, hand } = marker.bare.position;
  const facts = {
    side: text(name),
    pays: pays[0],
    own: scores.gears,
    rival: scores.gamblers[0].gears,
    dice: t("table.dice", { count: hand }),
  };
  const cases = { bare: marker.bare, marked: marker.marked };
  return lesson(
    "marker",
    facts,
    [t("table.do.stop"), t("table.do.continue")],
    Object.entries(cases).map(([key, each]) => [
      positionLink(RULESET, each.position, t(`strategy.marker.${key}`, facts)),
      bestMarked([each.stop, each.continue], percent),
    ]),
  );
}

/**
 * @param {Figures} figures
 * @param {Rules} rules
 */
export function whenToBet({ holds }, rules) {
  const last = holds.both_eyes_1;
  const facts = {
    cost: points(last.bet - last.wait),
    early: text(rules.bets[holds.first_of_5.side].name),
    late: text(rules.bets[last.side].name),
    score: last.position.scores.gears,
  };
  return lesson(
    "timing",
    facts,
    [t("strategy.timing.bet"), t("table.do.pass")],
    Object.entries(holds).map(([name, { position, side, bet, wait }]) => [
      [
        positionLink(RULESET, position, t(`strategy.timing.${name}`)),
        h("small", null, t("strategy.timing.side", { side: text(rules.bets[side].name) })),
      ],
      bestMarked([bet, wait], finePercent),
    ]),
  );
}
