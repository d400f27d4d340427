// A short guide to good play. scripts/strategy_figures.py writes the figures that it quotes.

import { favouriteRuleset, rulesetChoice } from "../controls/rulesets.js";
import { h, render } from "../dom.js";
import { onLanguageChange, t } from "../i18n.js";
import { aboutServer, ask } from "../net/api.js";
import { loadStyles } from "../styles.js";
import { betting, buying, keepingCubes, stopping } from "./lessons.js";

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  const [server, figures] = await Promise.all([
    aboutServer(),
    ask("GET", "js/strategy/figures.json"),
    loadStyles("css/study.css", "css/strategy.css", "css/board/board.css"),
  ]);
  return (container) => {
    function draw() {
      const chosen = favouriteRuleset(server);
      const known = figures[chosen];
      render(
        container,
        h(
          "div",
          { class: "study-page strategy" },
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
