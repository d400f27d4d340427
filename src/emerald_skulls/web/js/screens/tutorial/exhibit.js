// Draws what the tutor holds up while he explains it: the signs of the endings, or a card.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { ENDINGS, endingSign } from "../../parts/board/bet-signs.js";
import { bettingCard } from "../../parts/board/betting-card.js";

function endings() {
  const rows = ENDINGS.map((ending) =>
    h(
      "li",
      null,
      endingSign(ending),
      h("strong", null, t(`table.ending.${ending}`)),
      h("span", null, t(`tutorial.ending.${ending}`)),
    ),
  );
  return h("ul", null, rows);
}

/**
 * @param {import("#server").RulesView} rules
 * @param {string} shows a card's key, or "endings"
 */
export function exhibit(rules, shows) {
  return h(
    "div",
    { key: shows, class: "panel tutor-exhibit" },
    shows === "endings" ? endings() : bettingCard(rules, shows),
  );
}
