// Puts the table's events into words, for the log and for screen readers.

import { h } from "../../base/dom.js";
import { isTranslated, listOf, t, text } from "../../base/i18n.js";
import { die } from "../../parts/board/die.js";
import { marker, OPPOSITION } from "../../parts/board/marker.js";
import { paymentReason } from "../../parts/board/settlement.js";
import { facesOf } from "../../parts/board/skull.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */
/** @typedef {import("#server").TableEvent} TableEvent */
/** @typedef {{seat: number, words: string, faces?: import("#server").Face[], tone?: string}} Line */

const LINES_SHOWN = 40;

/**
 * @param {ViewModel} model
 * @param {import("#server").PaymentView} payment
 * @returns {Line}
 */
function paid({ rules, nameOf }, payment) {
  const { seat, gears, cubes } = payment;
  const pay = [
    ...(gears > 0 || cubes === 0 ? [t("table.gears", { count: gears })] : []),
    ...(cubes > 0 ? [t("table.cubes", { count: cubes })] : []),
  ];
  const params = { name: nameOf(seat), pay: listOf(pay), reason: paymentReason(rules, payment) };
  return { seat, words: t("table.log.paid", params), tone: "paid" };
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
 * @param {ViewModel} model
 * @param {TableEvent} event
 * @returns {Line[]}
 */
function linesOf(model, event) {
  const key = event.do === "settled" ? `table.log.ended.${event.ending}` : `table.log.${event.do}`;
  if (!isTranslated(key)) return [];
  const seat = seatOf(event);
  const words = t(key, {
    ...event,
    name: model.nameOf(seat),
    dice: event.do === "buy" && t("table.dice", { count: event.dice }),
    bet: event.do === "bet" && text(model.rules.bets[event.on].name),
  });
  if (event.do === "settled") {
    const { payments } = event;
    return [{ seat, words, tone: "ending" }, ...payments.map((payment) => paid(model, payment))];
  }
  const placed = event.do === "place" && facesOf(event.level, event.numbered, event.skulls);
  return [{ seat, words, faces: placed || (event.do === "roll" ? event.faces : undefined) }];
}

/**
 * @param {ViewModel} model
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
 * The latest events, newest first.
 * @param {ViewModel} model
 */
export function log(model) {
  const lines = model.log.slice(-LINES_SHOWN).flatMap((event) => linesOf(model, event));
  return h(
    "ol",
    { class: "log", tabindex: 0, "aria-label": t("table.log") },
    lines
      .reverse()
      .map(({ seat, words, faces, tone }) =>
        h(
          "li",
          { class: tone },
          marker(seat, model.nameOf(seat)),
          h("span", null, words, " ", faces?.map(die)),
        ),
      ),
  );
}
