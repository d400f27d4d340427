// The calculator's setup dialog: the ruleset, the cards, and whether cubes are worth keeping.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { choice } from "../../parts/controls/choice.js";
import { closeModal, modal } from "../../parts/controls/modal.js";
import { findSaved } from "../../parts/rulesets/choices.js";
import { anyRulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { cardsPanel } from "../lobby/card-picker.js";
import { withoutMarkers } from "./url.js";

/** @typedef {import("./screen.js").Calculator} Calculator */

/**
 * @param {import("#server").ServerInfo} server
 * @param {() => void} redraw
 * @returns {(calculator: Calculator) => import("../../base/dom.js").Child} a button, and the dialog that it opens
 */
export function setupButton(server, redraw) {
  const cards = cardsPanel(redraw);
  let open = false;

  /** @param {boolean} wanted */
  function show(wanted) {
    open = wanted;
    redraw();
  }

  /** @param {Calculator} calculator */
  function dialog({ question, rules, change }) {
    /** @param {Partial<Calculator["question"]>} changes */
    const set = (changes) => change({ ending: question.ending, ...changes });
    /** @type {typeof set} */
    const setCards = (changes) => set({ ...changes, scores: withoutMarkers(question) });
    /** @param {string} ruleset a saved one has a deck and cards of its own */
    function choose(ruleset) {
      if (findSaved(ruleset) || findSaved(question.ruleset)) setCards({ ruleset, cards: null });
      else set({ ruleset });
    }
    return modal(
      { title: t("odds.setup"), onclose: () => show(false), wide: true },
      h(
        "div",
        { class: "stack" },
        anyRulesetChoice(server, { chosen: question.ruleset, choose }),
        !question.scores &&
          (question.last_turn || rules.rerolls.includes("cube")) &&
          choice({
            name: "last_turn",
            label: t("odds.when"),
            options: [
              { value: false, label: t("odds.when.later") },
              { value: true, label: t("odds.when.last") },
            ],
            chosen: question.last_turn,
            choose: (last_turn) => set({ last_turn }),
            hint: t("odds.when.hint"),
          }),
        cards({ rules, hosting: true, changeRules: setCards }),
        h("button", { class: "button primary", onclick: closeModal }, t("odds.done")),
      ),
    );
  }

  return (calculator) => [
    h(
      "button",
      { class: "button small", "data-do": "setup", onclick: () => show(true) },
      t("odds.setup.button", { ruleset: text(calculator.rules.title) }),
      calculator.question.last_turn &&
        !calculator.question.scores &&
        h("span", { class: "tag" }, t("odds.when.tag")),
    ),
    open && dialog(calculator),
  ];
}
