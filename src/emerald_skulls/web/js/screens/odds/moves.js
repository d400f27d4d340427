// Draws the tumbler's moves, best first. A tap plays one.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { die } from "../../parts/board/die.js";
import { payoutName } from "../../parts/board/settlement.js";
import { facesOf } from "../../parts/board/skull.js";
import { gears, winnings } from "../../parts/board/tokens.js";
import { refusalText } from "../../parts/controls/toast.js";
import { bestBet } from "./chances.js";
import { NEW_TURN } from "./url.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").Advice} Advice */
/** @typedef {import("#server").AdviceOption} Option */
/** @typedef {import("../../base/dom.js").Child} Child */

const SHOWN_AT_FIRST = 6;

/**
 * @param {string} heading
 * @param {...Child} children
 */
function answer(heading, ...children) {
  const title = h("h2", { tabindex: -1, "aria-live": "polite" }, heading);
  return h("section", { class: "odds-answer" }, title, children);
}

/**
 * @param {import("#server").Refusal} refusal
 * @param {() => void} retry
 */
export function refused(refusal, retry) {
  const flaws = /** @type {{why: string}[] | undefined} */ (refusal.details?.flaws);
  if (flaws) {
    const reasons = flaws.map((flaw) => h("p", null, t(`odds.flaw.${flaw.why}`, flaw)));
    return answer(t("odds.impossible"), h("div", { class: "refusal" }, reasons));
  }
  return answer(
    t("odds.unanswered"),
    h("p", { class: "refusal" }, refusalText(refusal)),
    h("button", { class: "button primary", "data-do": "retry", onclick: retry }, t("odds.retry")),
  );
}

/** @param {Calculator} calculator */
export function moves(calculator) {
  const { advice, question, change } = calculator;
  if (!advice) return answer(t("odds.thinking"));
  const rows = advice.moves.map((option, rank) => moveRow(calculator, option, rank === 0));
  const rest = rows.slice(SHOWN_AT_FIRST);
  const cubes = t(question.last_turn ? "odds.meaning.last" : "odds.meaning.later");
  const newTurn = {
    class: ["button", advice.ending === "bust" ? "primary" : "small"],
    "data-do": "new-turn",
    onclick: () => change(NEW_TURN),
  };
  return answer(
    heading(advice, question),
    advice.phase === "hold" && turnSummary(advice, calculator.rules),
    rows.slice(0, SHOWN_AT_FIRST),
    rest.length > 0 &&
      h("details", null, h("summary", null, t("odds.more_moves", { count: rest.length })), rest),
    advice.why && h("p", { class: "odds-why" }, text(advice.why)),
    advice.phase !== "buy" && h("button", newTurn, t("odds.new_turn")),
    h(
      "details",
      null,
      h("summary", null, t("odds.meaning")),
      h("p", { class: "hint" }, t("odds.meaning.text", { cubes })),
    ),
  );
}

/**
 * @param {Advice} advice
 * @param {Calculator["question"]} question
 */
function heading({ phase, ending }, { hand }) {
  if (ending) return t(`table.ending.${ending}`);
  return t(`odds.ask.${phase}`, { dice: t("table.dice", { count: hand }) });
}

/**
 * Draws the turn's worth, its risk of a bust and the best bet, before a roll.
 * @param {Advice} advice
 * @param {Calculator["rules"]} rules
 */
function turnSummary(advice, rules) {
  const side = bestBet(advice);
  const { chance, worth } = advice.bets[side];
  return [
    h(
      "p",
      { class: "move turn-summary" },
      h("b", { class: "move-name" }, t("odds.this_turn")),
      figure("worth", tenths(advice.worth)),
      figure("bust", percent(advice.endings.bust)),
    ),
    h(
      "p",
      { class: "move turn-summary" },
      moveName(text(rules.bets[side].name), t("odds.best_bet")),
      figure("worth", tenths(worth[0])),
      figure("chance", percent(chance)),
    ),
  ];
}

/**
 * @param {Calculator} calculator
 * @param {Option} option
 * @param {boolean} best
 */
function moveRow(calculator, option, best) {
  const { move, worth, bust } = option;
  const [title, note] = label(calculator, option);
  const props = {
    key: JSON.stringify(move),
    class: ["move", best && "best"],
    "data-do": move.do,
    "aria-disabled": calculator.waiting,
    onclick() {
      if (calculator.waiting) return;
      calculator.change(option.then);
      window.scrollTo(0, 0);
    },
  };
  return h(
    "button",
    props,
    moveName(title, [best && h("span", { class: "move-best" }, t("odds.best")), note]),
    figure("worth", tenths(worth)),
    figure("bust", percent(bust)),
  );
}

/**
 * @param {Child} title
 * @param {Child} note
 */
function moveName(title, note) {
  return h("span", { class: "move-name" }, h("b", null, title), h("small", null, note));
}

/**
 * @param {string} name
 * @param {string} value
 */
function figure(name, value) {
  const caption = h("small", null, t(`odds.${name}`));
  return h("span", { class: `move-${name}` }, h("b", null, value), caption);
}

/**
 * @param {Calculator} calculator
 * @param {Option} option
 * @returns {[title: Child, note: Child]}
 */
function label({ rules }, { move, ending, pay, then }) {
  if (move.do === "buy") {
    const price = rules.prices.find(({ dice }) => dice === move.dice)?.price;
    return [t("table.dice", { count: move.dice }), price ? gears(price, "−") : t("table.free")];
  }
  if (move.do === "place") {
    const dice = facesOf(move.level, move.numbered, move.skulls).map(die);
    const ends = ending && pay && [t(`table.ending.${ending}`), " ", winnings(pay)];
    return [[t(`table.level.${move.level}`), " ", dice], ends];
  }
  if (move.do === "cash") return [payoutName(rules, move.payout), pay && winnings(pay)];
  if (move.do === "bust") return [t("table.do.bust"), t("table.then.nothing")];
  const rolling = t("table.then.roll", { dice: t("table.dice", { count: then.hand }) });
  return [t(`table.do.${move.do}`), pay ? winnings(pay) : rolling];
}
