// The controls for entering a position: the board, the hand, the cubes and the picks.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { die } from "../../parts/board/die.js";
import { skull } from "../../parts/board/skull.js";
import { levelBands } from "./level-bands.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").Face} Face */

/** The URL has two digits for a count. */
const MOST_CUBES = 99;

/** @param {Calculator} calculator */
export function skullEditor(calculator) {
  const { question, advice } = calculator;
  return h(
    "div",
    { class: "skull-editor" },
    skull({ board: question.board, floor: advice?.floor }),
    question.board.map((_, index) => levelRow(calculator, index + 1)).reverse(),
    levelBands((level) => levelEditor(calculator, level).addNumber()),
  );
}

/**
 * @param {Calculator} calculator
 * @param {number} level
 */
function levelEditor({ question: { board }, rules, change }, level) {
  const [numbered, skulls] = board[level - 1];
  const full = numbered + skulls >= rules.levels[level - 1].room;

  /** @param {[number, number]} dice */
  const put = (dice) => change({ board: board.map((old, at) => (at === level - 1 ? dice : old)) });
  return {
    full,
    empty: numbered + skulls === 0,
    addNumber: () => full || put([numbered + 1, skulls]),
    addSkull: () => full || put([numbered, skulls + 1]),
    takeOne: () => put(skulls > 0 ? [numbered, skulls - 1] : [numbered - 1, 0]),
  };
}

/**
 * @param {Calculator} calculator
 * @param {number} level
 */
function levelRow(calculator, level) {
  const { full, empty, addNumber, addSkull, takeOne } = levelEditor(calculator, level);
  const name = t(`table.level.${level}`);

  /**
   * @param {Face} face
   * @param {string} label
   * @param {() => void} onclick
   */
  const adder = (face, label, onclick) =>
    h(
      "button",
      { class: "die-button", "data-add": face, "aria-label": label, disabled: full, onclick },
      die(face),
    );

  const taker = {
    class: "button step",
    "data-take": true,
    "aria-label": t("odds.take", { level: name }),
    disabled: empty,
    onclick: takeOne,
  };
  return h(
    "div",
    { class: ["level-row", level === calculator.advice?.floor && "floor"], "data-level": level },
    h("button", taker, "−"),
    adder(
      /** @type {Face} */ (level),
      t("odds.add.number", { face: level, level: name }),
      addNumber,
    ),
    adder("skull", t("odds.add.skull", { level: name }), addSkull),
  );
}

/** @param {Calculator} calculator */
export function counters({ question, rules, change }) {
  const { hand, cubes, picks, roll } = question;
  const allDice = Math.max(...rules.prices.map(({ dice }) => dice));
  return h(
    "div",
    { class: "counters" },
    counter("hand", hand, allDice, (hand) => change({ hand, roll: roll?.slice(0, hand) ?? null })),
    // A count that came from the address stays on show, so that it can be taken down.
    (cubes > 0 || rules.rerolls.includes("cube")) &&
      counter("cubes", cubes, MOST_CUBES, (cubes) => change({ cubes })),
    (picks > 0 || rules.rerolls.includes("pick")) &&
      counter("picks", picks, rules.markers, (picks) => change({ picks })),
  );
}

/**
 * @param {string} name
 * @param {number} count
 * @param {number} most
 * @param {(count: number) => void} set
 */
function counter(name, count, most, set) {
  const label = t(`odds.${name}`);

  /** @param {1 | -1} step */
  function stepper(step) {
    const props = {
      class: "button step",
      "data-step": step,
      "aria-label": t(step > 0 ? "odds.more" : "odds.fewer", { things: label }),
      disabled: step > 0 ? count >= most : count === 0,
      onclick: () => set(count + step),
    };
    return h("button", props, step > 0 ? "+" : "−");
  }

  return h(
    "fieldset",
    { class: "counter", name },
    h("legend", null, label),
    h("div", null, stepper(-1), h("output", null, count), stepper(1)),
  );
}
