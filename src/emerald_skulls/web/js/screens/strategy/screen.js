// The strategy screen, at #/strategy: a short guide to good play. scripts/strategy_figures.py
// writes the figures that it quotes.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { preferredRuleset, rulesetChoice } from "../../parts/controls/ruleset-choice.js";
import { betting, buying, keepingCubes, stopping } from "./lessons.js";

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server, figures] = await Promise.all([
    fetchServerInfo(),
    callApi("GET", "js/screens/strategy/figures.json"),
    loadStyles("css/parts/figures.css", "css/screens/strategy.css", "css/parts/board/board.css"),
  ]);
  return (container) => {
    function draw() {
      const chosen = preferredRuleset(server);
      const known = figures[chosen];
      render(
        container,
        h(
          "div",
          { class: "figures-page strategy" },
          h(
            "header",
            null,
            h("h1", null, t("strategy.title")),
            rulesetChoice(server, { chosen, choose: draw }),
          ),
          buying(known),
          keepingCubes(known),
          stopping(known, chosen),
          betting(known, server.rulesets[chosen]),
          h("p", { class: "hint" }, t("strategy.method")),
          h("a", { class: "button primary large", href: "#/odds" }, t("strategy.to_odds")),
        ),
      );
    }

    draw();
    return onLanguageChange(draw);
  };
}
