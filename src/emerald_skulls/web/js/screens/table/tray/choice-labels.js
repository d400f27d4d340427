// What each choice says on its button, and what it would pay.

import { h } from "../../../base/dom.js";
import { listOf, t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { payoutName } from "../../../parts/board/settlement.js";
import { gears, winnings } from "../../../parts/board/tokens.js";
import { goingOnRolls } from "../input/go-on.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */
/** @typedef {import("../../../net/connection.js").Command} Command */
/** @typedef {Omit<import("#server").Choice, "command"> & {command: Command}} Offer a button's choice */
/** @typedef {import("../../../base/dom.js").Child} Child */
/** @typedef {{tone?: string, shortcut?: number, title: Child, pay?: Child, note?: Child}} Label */

/** @param {number | undefined} count */
const dice = (count) => t("table.dice", { count });

/**
 * @param {import("#server").Face} face
 * @param {number} count
 */
function several(face, count) {
  return count > 0 && h("span", { class: "several" }, die(face), count > 1 && `×${count}`);
}

/**
 * @param {Offer} choice
 * @param {ViewModel} model
 */
function jackpotIn({ payout = "" }, { rules }) {
  return payout in rules.jackpots && payoutName(rules, payout);
}

/**
 * The pass of a whole device. With people at other devices, it says whose bets it closes.
 * @param {ViewModel} model
 * @returns {Label}
 */
function betsAreIn({ mine, elsewhere, offered, nameOf }) {
  if (elsewhere.length === 0) return { tone: "primary", title: t("table.do.let_roll") };
  const names = listOf(mine.filter((seat) => offered(seat, "pass").length > 0).map(nameOf));
  return { tone: "primary", title: t("table.do.bets_in"), note: t("table.then.for", { names }) };
}

/** @type {{[Action in Command["do"]]?: (choice: Offer & {command: {do: Action}}, model: ViewModel) => Label}} */
const LABELS = {
  buy: ({ command, price }) => ({
    tone: "brass",
    shortcut: command.dice,
    title: t("table.do.buy", { count: command.dice }),
    pay: price ? gears(price, "−") : t("table.free"),
  }),
  roll: (_, { game }) => ({
    tone: "primary",
    title: t("table.do.roll", { dice: dice(game.hand) }),
  }),
  place(choice, model) {
    const { level, numbered, skulls } = choice.command;
    const outcome = choice.ending
      ? [
          h("span", { class: "answer-ending" }, t(`table.ending.${choice.ending}`), " · "),
          t("table.ends"),
        ]
      : t("table.goes_on");
    return {
      tone: choice.ending ? "brass" : "bone",
      shortcut: level,
      title: [
        h("span", { class: "answer-level" }, t(`table.level.${level}`)),
        h("span", { class: "answer-dice" }, several(level, numbered), several("skull", skulls)),
      ],
      pay: winnings(choice),
      note: jackpotIn(choice, model) ? t("table.jackpot_won") : outcome,
    };
  },
  continue: (_, model) => ({
    tone: "primary",
    title: t("table.do.continue"),
    note: t(goingOnRolls(model) ? "table.then.roll" : "table.then.risk", {
      dice: dice(model.game.hand),
    }),
  }),
  stop: (choice) => ({ tone: "brass", title: t("table.do.stop"), pay: winnings(choice) }),
  cash: (choice, model) => ({
    tone: jackpotIn(choice, model) ? "brass" : "bone",
    title: payoutName(model.rules, choice.command.payout),
    pay: winnings(choice),
  }),
  cube: ({ hand }) => ({
    title: t("table.do.cube"),
    note: t("table.then.roll", { dice: dice(hand) }),
  }),
  pick: ({ hand }) => ({
    title: t("table.do.pick"),
    note: t("table.then.roll", { dice: dice(hand) }),
  }),
  bust: () => ({ tone: "danger", title: t("table.do.bust"), note: t("table.then.nothing") }),
  pass: (_, model) =>
    model.room.settings.pace === "together"
      ? betsAreIn(model)
      : { tone: "bone", title: t("table.do.pass"), note: t("table.then.pass") },
  sit_out: () => ({ title: t("table.do.sit_out"), note: t("table.then.sit_out") }),
  resume: () => ({ tone: "primary", title: t("menu.resume") }),
  take_back: () => ({ tone: "primary", title: t("table.do.take_back") }),
};

/**
 * @param {Offer} offer
 * @param {ViewModel} model
 */
export function labelOf(offer, model) {
  const label = /** @type {(offer: Offer, model: ViewModel) => Label} */ (LABELS[offer.command.do]);
  return label(offer, model);
}
