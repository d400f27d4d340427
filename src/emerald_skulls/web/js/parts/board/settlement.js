// Shows the payments at the end of a turn.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { textUnder } from "../rule-wording.js";
import { die } from "./die.js";
import { marker } from "./marker.js";
import { winnings } from "./tokens.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("#server").Settled} Settled */
/** @typedef {import("#server").PaymentView} Payment */

/**
 * @param {Rules} rules
 * @param {string} payout "standard" or a jackpot
 */
export function payoutName(rules, payout) {
  const jackpot = rules.jackpots[payout];
  return jackpot ? t("table.jackpot", { name: text(jackpot.name) }) : t("table.standard_payout");
}

/**
 * @param {Rules} rules
 * @param {Payment} payment
 */
export function paymentReason(rules, { why, name }) {
  if (why === "payout") return payoutName(rules, name);
  if (why === "bet") return t("table.won_bet", { bet: text(rules.bets[name].name) });
  return t("table.take");
}

/**
 * The jackpot that the tumbler took, if any.
 * @param {Rules} rules
 * @param {Settled} settled
 */
export function jackpotOf(rules, { payments }) {
  const payout = payments.find(({ why }) => why === "payout");
  return payout?.name ? rules.jackpots[payout.name] : undefined;
}

/**
 * What the tumbler won, to follow their name: an ending's own name can sound like a loss.
 * @param {Settled} settled
 */
function headline({ ending, payments, skip_ban }) {
  if (skip_ban) return t("table.bust.skip_ban");
  if (ending === "bust") return t("table.ending.bust");
  const { gears = 0, cubes = 0 } = payments.find(({ why }) => why === "payout") ?? {};
  if (gears + cubes === 0) return t("table.wins.nothing");
  const won = {
    gears: t("table.gears", { count: gears }),
    cubes: t("table.cubes", { count: cubes }),
  };
  if (gears > 0 && cubes > 0) return t("table.wins", { pay: t("table.wins.both", won) });
  return t("table.wins", { pay: gears > 0 ? won.gears : won.cubes });
}

/**
 * The name under which a turn's ending is told. A bust by the ban on skipping has its own.
 * @param {Settled} settled
 */
export function endingTold({ ending, skip_ban }) {
  return skip_ban ? "skip_ban" : ending;
}

/**
 * How a turn ended, and who got what for it.
 * @param {Rules} rules
 * @param {Settled} settled
 * @param {(seat: number) => string} nameOf
 */
export function settlement(rules, settled, nameOf) {
  const { ending, faces, payments, tumbler, turn } = settled;
  const rows = payments.map((payment) =>
    h(
      "li",
      null,
      marker(payment.seat, nameOf(payment.seat)),
      h("bdi", null, nameOf(payment.seat)),
      h(
        "small",
        null,
        paymentReason(rules, payment),
        payment.gears < payment.due && ` · ${t("table.cut", { due: payment.due })}`,
      ),
      winnings(payment),
    ),
  );
  return h(
    "div",
    { key: turn, class: ["settlement", `ended-${ending}`] },
    h(
      "p",
      { class: "settlement-title" },
      h("bdi", null, nameOf(tumbler)),
      h("strong", null, headline(settled)),
    ),
    h("p", { class: "settlement-why" }, textUnder(rules, `table.ended.${endingTold(settled)}`)),
    faces && h("p", { class: "settlement-roll" }, faces.map(die)),
    rows.length > 0
      ? h("ol", { class: rows.length > 2 && "many-payments" }, rows)
      : h("p", { class: "settlement-unpaid" }, t("table.nobody_paid")),
  );
}
