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
import { bestTag, figure, moveName } from "./move-parts.js";
import { sideName } from "./scores-editor.js";
import { NEW_TURN, withoutMarkers } from "./url.js";
import { gamblersAdvice, standings } from "./win-advice.js";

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
 * @param {Calculator["rules"]} rules
 * @param {() => void} retry
 */
export function refused(refusal, rules, retry) {
  const flaws = /** @type {{why: string, side?: string}[] | undefined} */ (refusal.details?.flaws);
  if (flaws) {
    const reasons = flaws.map((flaw) => {
      const side = flaw.side && sideName(rules, flaw.side);
      return h("p", null, t(`odds.flaw.${flaw.why}`, { ...flaw, side }));
    });
    const over = flaws.every(({ why }) => why === "empty_pot");
    const title = t(over ? "odds.game_over" : "odds.impossible");
    return answer(title, h("div", { class: "refusal" }, reasons));
  }
  return answer(
    t("odds.unanswered"),
    h("p", { class: "refusal" }, refusalText(refusal)),
    h("button", { class: "button primary", "data-do": "retry", onclick: retry }, t("odds.retry")),
  );
}

/**
 * Explains the figures, with a word on cubes or markers only if the rules have them.
 * @param {Calculator} calculator
 * @param {boolean} forTheWin
 */
function meaning({ question, rules }, forTheWin) {
  if (forTheWin) {
    return t("odds.meaning.win", { markers: rules.markers ? t("odds.meaning.markers") : "" });
  }
  const cubes = t(question.last_turn ? "odds.meaning.last" : "odds.meaning.later");
  return t("odds.meaning.text", { cubes: rules.rerolls.includes("cube") ? cubes : "" });
}

/** @param {Calculator} calculator */
export function moves(calculator) {
  const { advice, question } = calculator;
  if (!advice) return answer(t("odds.thinking"));
  const rows = advice.moves.map((option, rank) => moveRow(calculator, option, rank === 0));
  const rest = rows.slice(SHOWN_AT_FIRST);
  const { win } = advice;
  return answer(
    heading(advice, question),
    advice.phase === "hold" && turnSummary(advice, calculator.rules),
    rows.slice(0, SHOWN_AT_FIRST),
    rest.length > 0 &&
      h("details", null, h("summary", null, t("odds.more_moves", { count: rest.length })), rest),
    advice.why && h("p", { class: "odds-why" }, text(advice.why)),
    win && [standings(win), gamblersAdvice(calculator, win)],
    advice.phase !== "buy" && newTurnButton(calculator, advice),
    h(
      "details",
      null,
      h("summary", null, t("odds.meaning")),
      h("p", { class: "hint" }, meaning(calculator, Boolean(win))),
    ),
  );
}

/**
 * Clears the board. If the turn is finished and the scores are known, it also pays everyone.
 * @param {Calculator} calculator
 * @param {Advice} advice
 */
function newTurnButton({ question, waiting, change }, { win, ending }) {
  const paid = win?.next_turn;
  const props = {
    class: ["button", paid || ending === "bust" ? "primary" : "small"],
    "data-do": "new-turn",
    onclick() {
      if (!paid) change({ ...NEW_TURN, scores: withoutMarkers(question) });
      else if (!waiting) change(paid);
    },
  };
  return h("button", props, t(paid ? "odds.next_turn" : "odds.new_turn"));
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
 * Draws the turn's worth, its risk of a bust and, without scores, the best bet, before a roll.
 * @param {Advice} advice
 * @param {Calculator["rules"]} rules
 */
function turnSummary(advice, rules) {
  const turn = h(
    "p",
    { class: "move turn-summary" },
    h("b", { class: "move-name" }, t("odds.this_turn")),
    advice.win ? figure("wins", percent(advice.worth)) : figure("worth", tenths(advice.worth)),
    figure("bust", percent(advice.endings.bust)),
  );
  if (advice.win) return turn;
  const side = bestBet(advice);
  const { chance, worth } = advice.bets[side];
  return [
    turn,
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
    class: ["move", best && "best", calculator.advice?.win && "for-the-win"],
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
    moveName(title, [best && bestTag(), note]),
    option.gears === undefined
      ? figure("worth", tenths(worth))
      : [figure("wins", percent(worth)), figure("gears", tenths(option.gears))],
    figure("bust", percent(bust)),
  );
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
