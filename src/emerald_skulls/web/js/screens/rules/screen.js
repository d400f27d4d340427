// The rules screen, at #/rules, and the same rulebook as a dialog over a game.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { modal } from "../../parts/controls/modal.js";
import { refusalText } from "../../parts/controls/toast.js";
import { preferredChoice, rulesetViews } from "../../parts/rulesets/choices.js";
import { anyRulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { rulebook } from "./rulebook.js";

const STYLES = ["css/screens/rules.css", "css/parts/board/board.css"];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server] = await Promise.all([fetchServerInfo(), loadStyles(...STYLES)]);
  return (container) => {
    const viewOf = rulesetViews(server, draw);

    function draw() {
      const chosen = preferredChoice(server);
      const { rules, refusal } = viewOf(chosen);
      const why = refusal ? refusalText(refusal) : t("house.loading");
      const book = rules ? rulebook(rules) : h("p", { role: "status" }, why);
      const header = h(
        "header",
        null,
        h("h1", null, t("rules.title")),
        anyRulesetChoice(server, { chosen, choose: draw }),
      );
      const play = h("a", { class: "button primary large", href: "#/" }, t("app.home"));
      render(container, h("div", { class: "rules-page" }, header, book, play));
    }

    draw();
    return onLanguageChange(draw);
  };
}

/**
 * @param {HTMLElement} parent
 * @param {import("#server").RulesView} rules the table's own
 */
export async function showRulesOver(parent, rules) {
  await loadStyles(...STYLES);
  // A second tap may come while the styles load.
  if (parent.querySelector(".rulebook")) return;
  const holder = parent.appendChild(document.createElement("div"));
  const options = { title: t("rules.title"), onclose: () => holder.remove(), wide: true };
  render(holder, modal(options, rulebook(rules)));
}
