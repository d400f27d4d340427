// Draws every bet's chance, and the chance of each ending of the turn.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { betPicture } from "../../parts/board/bet-picture.js";
import { ENDINGS, endingSign } from "../../parts/board/bet-signs.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").Advice} Advice */

/** @param {Advice} advice */
export function bestBet({ bets }) {
  return Object.keys(bets).sort((one, other) => bets[other].worth[0] - bets[one].worth[0])[0];
}

/** @param {Calculator} calculator */
export function chances({ advice, rules }) {
  if (!advice) return null;
  const over = advice.phase === "cash";
  // The bet that brings the most gears need not be the best for the win.
  const favourite = advice.win ? null : bestBet(advice);

  /** @param {[string, Advice["bets"][string]]} entry */
  function bet([side, { chance, worth }]) {
    const best = chance > 0 && (over || side === favourite);
    const { name, text: condition, when } = rules.bets[side];
    return h(
      "tr",
      { key: side, class: [best && "best", chance === 0 && "lost"], "data-on": side },
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "odds-bet" },
          betPicture(when),
          h("span", null, text(name), h("small", null, text(condition))),
        ),
      ),
      over ? h("td", null, t(chance > 0 ? "odds.won" : "odds.lost")) : meter(chance),
      h("td", null, h("b", null, tenths(worth[0])), laterSlots(worth)),
    );
  }

  const heads = ["odds.bet", "odds.chance", "odds.worth"].map((key) => h("th", null, t(key)));
  return h(
    "section",
    { class: "odds-chances panel" },
    h("h2", null, t("odds.bets")),
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, heads)),
      h("tbody", null, Object.entries(advice.bets).map(bet)),
    ),
    !over && [
      h("p", { class: "hint" }, t(advice.win ? "odds.bets.hint.win" : "odds.bets.hint")),
      endings(advice),
    ],
    h("a", { href: "#/strategy" }, t("odds.to_strategy")),
  );
}

/** @param {number[]} worth */
function laterSlots([first, ...later]) {
  return first > 0 && h("small", null, later.map(tenths).join(" · "));
}

/** @param {number} chance */
function meter(chance) {
  return h("td", { class: "meter", vars: { "--share": chance } }, percent(chance));
}

/** @param {Advice} advice */
function endings(advice) {
  const entries = ENDINGS.map((ending) =>
    h(
      "div",
      null,
      h("dt", null, endingSign(ending), t(`table.ending.${ending}`)),
      h("dd", null, percent(advice.endings[ending])),
    ),
  );
  return [h("h2", null, t("odds.endings")), h("dl", { class: "odds-endings" }, entries)];
}
