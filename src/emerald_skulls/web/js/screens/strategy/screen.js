// The strategy screen, at #/strategy: a short guide to good play. scripts/strategy_figures.py
// writes the figures that it quotes.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { preferredRuleset, rulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { betting, buying, stopping } from "./gears-lessons.js";
import { buyingToWin, cubeWorth, firstTumbler, markerExample, whenToBet } from "./win-lessons.js";

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server, figures] = await Promise.all([
    fetchServerInfo(),
    callApi("GET", "js/screens/strategy/figures.json"),
    loadStyles("css/parts/figures.css", "css/screens/strategy.css", "css/parts/board/board.css"),
  ]);
  return (container) => {
    let cubes = 0;

    /** @param {number} count */
    function showBuysWith(count) {
      cubes = count;
      draw();
    }

    function draw() {
      const perfect = figures.perfect_play;
      const chosen = preferredRuleset(server);
      const known = figures[chosen];
      render(
        container,
        h(
          "div",
          { class: "figures-page strategy" },
          h("h1", null, t("strategy.title")),
          h(
            "header",
            null,
            h("h2", null, t("strategy.to_win")),
            h("p", null, t("strategy.to_win.about")),
          ),
          firstTumbler(perfect),
          cubeWorth(perfect),
          buyingToWin(perfect, cubes, showBuysWith),
          markerExample(perfect, server.rulesets.standard),
          whenToBet(perfect, server.rulesets.standard),
          h(
            "header",
            null,
            h("h2", null, t("strategy.for_gears")),
            rulesetChoice(server, { chosen, choose: draw }),
            h("p", null, t("strategy.method")),
          ),
          buying(known),
          stopping(known, chosen),
          betting(known, server.rulesets[chosen]),
          h("a", { class: "button primary large", href: "#/odds" }, t("strategy.to_odds")),
        ),
      );
    }

    draw();
    return onLanguageChange(draw);
  };
}
