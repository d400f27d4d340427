// Puts the table's events into words, for the log and for screen readers.

import { h } from "../../base/dom.js";
import { isTranslated, listOf, t, text } from "../../base/i18n.js";
import { movesGears } from "../../net/event-log.js";
import { die } from "../../parts/board/die.js";
import { marker, OPPOSITION } from "../../parts/board/marker.js";
import { endingTold, paymentReason } from "../../parts/board/settlement.js";
import { facesOf } from "../../parts/board/skull.js";
import { gears } from "../../parts/board/tokens.js";
import { textUnder } from "../../parts/rule-wording.js";

/** @typedef {Pick<import("./view-model.js").ViewModel, "rules" | "nameOf" | "log">} Story */
/** @typedef {import("#server").TableEvent} TableEvent */

/**
 * @typedef {object} Line
 * @property {number} seat
 * @property {string} words
 * @property {import("#server").Face[]} [faces]
 * @property {string} [tone]
 * @property {number} [change] the gears that the seat gained, or paid if it is negative
 * @property {number} [turn] the turn that this line ends
 */

/** How many of the latest events are told in full. Of earlier ones, only prices and payouts are. */
const EVENTS_IN_FULL = 40;

/**
 * @param {import("#server").RulesView} rules
 * @param {number} dice
 */
export function priceOf(rules, dice) {
  return rules.prices.find((price) => price.dice === dice)?.price ?? 0;
}

/**
 * @param {Story} model
 * @param {import("#server").PaymentView} payment
 * @returns {Line}
 */
function paid({ rules, nameOf }, payment) {
  const { seat, gears: change, cubes } = payment;
  const pay = [
    ...(change > 0 || cubes === 0 ? [t("table.gears", { count: change })] : []),
    ...(cubes > 0 ? [t("table.cubes", { count: cubes })] : []),
  ];
  const params = { name: nameOf(seat), pay: listOf(pay), reason: paymentReason(rules, payment) };
  return { seat, words: t("table.log.paid", params), tone: "paid", change };
}

/**
 * The seat that an event is about.
 * @param {TableEvent} event
 */
function seatOf(event) {
  if (event.do === "draw") return OPPOSITION;
  if (event.do === "settled") return event.tumbler;
  return event.do === "started" ? event.first_tumbler : event.seat;
}

/**
 * @param {Story} model
 * @param {TableEvent} event
 * @returns {Line[]}
 */
function linesOf(model, event) {
  const key =
    event.do === "settled" ? `table.log.ended.${endingTold(event)}` : `table.log.${event.do}`;
  if (!isTranslated(key)) return [];
  const seat = seatOf(event);
  const words = textUnder(model.rules, key, {
    ...event,
    name: model.nameOf(seat),
    dice: event.do === "buy" && t("table.dice", { count: event.dice }),
    bet: event.do === "bet" && text(model.rules.bets[event.on].name),
  });
  if (event.do === "settled") {
    const ending = { seat, words, tone: "ending", turn: event.turn };
    return [ending, ...event.payments.map((payment) => paid(model, payment))];
  }
  if (event.do === "buy") return [{ seat, words, change: -priceOf(model.rules, event.dice) }];
  const placed = event.do === "place" && facesOf(event.level, event.numbered, event.skulls);
  return [{ seat, words, faces: placed || (event.do === "roll" ? event.faces : undefined) }];
}

/**
 * @param {Story} model
 * @param {TableEvent[]} events
 */
export function narrate(model, events) {
  return events
    .flatMap((event) => linesOf(model, event))
    .map(({ words, faces }) =>
      faces ? t("table.log.with_dice", { words, faces: t("table.faces", { faces }) }) : words,
    )
    .join(" ");
}

/**
 * What a line did to a player's gears, and how many they had after it.
 * @param {number} change
 * @param {number} total
 */
function sum(change, total) {
  return h(
    "span",
    { class: "log-sum" },
    h("b", { class: change < 0 && "price" }, `${change < 0 ? "−" : "+"}${Math.abs(change)}`),
    gears(total),
  );
}

/**
 * The game so far, newest first. Every price and payment is in it, so it adds up to the scores.
 * @param {Story} model
 */
export function log(model) {
  const firstInFull = model.log.length - EVENTS_IN_FULL;
  const lines = model.log
    .filter((event, index) => index >= firstInFull || movesGears(event))
    .flatMap((event) => linesOf(model, event));
  /** @type {Record<number, number>} */
  const totals = {};
  let sums = 0;
  const rows = lines.map(({ seat, words, faces, tone, change = 0, turn }) => {
    totals[seat] = (totals[seat] ?? 0) + change;
    return h(
      "li",
      { key: change ? sums++ : null, class: tone, "data-of": seat },
      marker(seat, model.nameOf(seat)),
      h("span", { class: "log-words" }, words, " ", faces?.map(die)),
      turn !== undefined && h("small", null, t("table.turn", { turn })),
      change !== 0 && sum(change, totals[seat]),
    );
  });
  return h("ol", { class: "log", tabindex: 0, "aria-label": t("table.log") }, rows.reverse());
}
