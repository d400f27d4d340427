// Draws the solo opposition's card.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { gears } from "./tokens.js";

/**
 * The card that the solo opposition has drawn: its take, and where its markers go.
 * @param {import("#server").RulesView} rules
 * @param {number | null} number null while it lies face down
 */
export function oppositionCard(rules, number) {
  if (number === null) {
    return h("div", { class: "opposition-card face-down" }, t("table.opposition.face_down"));
  }
  const { take, markers } = rules.opposition[number - 1];
  const sides = markers.map((spot) => h("li", null, betNameAt(rules, spot)));
  return h(
    "div",
    { key: number, class: "opposition-card" },
    h("strong", null, t("table.opposition.card", { number })),
    h("span", null, t("table.opposition.takes"), " ", gears(take)),
    h("ul", null, sides),
  );
}

/**
 * @param {import("#server").RulesView} rules
 * @param {string} spot such as "3L", the left side of the third card on the table
 */
export function betNameAt(rules, spot) {
  const { left, right } = rules.deck[rules.cards[Number.parseInt(spot, 10) - 1]];
  return text(rules.bets[spot.endsWith("L") ? left : right].name);
}
