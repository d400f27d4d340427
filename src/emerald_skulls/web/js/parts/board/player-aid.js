// Draws the player aid.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { levelsAsPaid, textUnder } from "../rule-wording.js";
import { ENDINGS, endingSign } from "./bet-signs.js";
import { die } from "./die.js";
import { pictureKey } from "./picture-key.js";
import { cubes, gears } from "./tokens.js";

/** @typedef {import("#server").RulesView} Rules */
/** @typedef {import("#server").Face} Face */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child[][]} rows each begins with its heading
 * @param {string[]} [columns]
 */
function aidTable(title, rows, columns = []) {
  const headings = columns.map((column) => h("th", { scope: "col" }, column));
  return h(
    "table",
    null,
    h("caption", null, title),
    columns.length > 0 && h("thead", null, h("tr", null, headings)),
    h(
      "tbody",
      null,
      rows.map(([heading, ...cells]) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, heading),
          cells.map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );
}

/** @param {Rules} rules */
function payTable(rules) {
  const rows = levelsAsPaid(rules).map((pay, index) => [
    h(
      "span",
      { class: "aid-level" },
      die(/** @type {Face} */ (index + 1)),
      " ",
      t(`table.level.${index + 1}`),
    ),
    pay.room < rules.dice ? pay.room : t("table.aid.any"),
    ...[pay.low, pay.high].map((rate) => [
      (rate > 0 || pay.cubes === 0) && gears(rate),
      pay.cubes > 0 && cubes(pay.cubes),
    ]),
  ]);
  const columns = ["level", "room", "low", "high"].map((column) => t(`table.aid.${column}`));
  return aidTable(t("table.aid.pay"), rows.reverse(), columns);
}

/** @param {Rules} rules */
function placing(rules) {
  const points = ["wild", "floor", `skip.${rules.skip_levels}`];
  return h(
    "section",
    { class: "aid-placing" },
    h("p", { class: "aid-title" }, t("table.aid.placing")),
    points.map((point) => h("p", null, textUnder(rules, `table.aid.${point}`))),
  );
}

/**
 * Prices, how dice are placed, the pay table, the endings, the key to the bets' pictures and the
 * jackpots.
 * @param {Rules} rules
 */
export function playerAid(rules) {
  const prices = [
    [t("table.aid.dice"), ...rules.prices.map(({ dice }) => dice)],
    [t("table.aid.price"), ...rules.prices.map(({ price }) => gears(price))],
  ];
  const endings = ENDINGS.map((ending) => [
    h("span", { class: "aid-ending" }, endingSign(ending), t(`table.ending.${ending}`)),
    textUnder(rules, `table.aid.${ending}`),
  ]);
  const jackpots = Object.values(rules.jackpots).map((jackpot) => [
    text(jackpot.name),
    [text(jackpot.text), !jackpot.possible && h("small", null, t("table.aid.impossible"))],
    [gears(jackpot.gears), jackpot.per && h("small", null, t(`table.aid.per.${jackpot.per}`))],
  ]);
  const rerolls = rules.rerolls.map((way) => [
    t(`table.do.${way}`),
    textUnder(rules, `table.aid.${way}`, { dice: rules.dice }),
  ]);
  return h(
    "div",
    { class: "aid" },
    h("div", null, aidTable(t("table.aid.prices"), prices), placing(rules), payTable(rules)),
    aidTable(t("table.aid.endings"), endings),
    pictureKey(),
    jackpots.length > 0 && aidTable(t("table.aid.jackpots"), jackpots),
    rerolls.length > 0 && aidTable(t("table.aid.rerolls"), rerolls),
  );
}
