// The odds calculator, at #/odds, for people who play with the real box.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { loadStyles } from "../../base/styles.js";
import { fetchServerInfo } from "../../net/api.js";
import { notice } from "../../parts/controls/notice.js";
import { refusalText } from "../../parts/controls/toast.js";
import {
  documentOf,
  findSaved,
  hasCard,
  preferredChoice,
  rulesetViews,
} from "../../parts/rulesets/choices.js";
import { looksLikeId } from "../../parts/rulesets/saved-rulesets.js";
import { chances } from "./chances.js";
import { fetchAdvice } from "./fetch-odds.js";
import { moves, refused } from "./moves.js";
import { counters, skullEditor } from "./position-editor.js";
import { rollEditor } from "./roll-editor.js";
import { scoresEditor } from "./scores-editor.js";
import { setupButton } from "./setup.js";
import { malformedPart, readQuestion, urlOf } from "./url.js";

/** @typedef {import("./url.js").Question} Question */
/** @typedef {import("#server").ServerInfo} Server */

/**
 * What the parts of the page draw, and how they change it.
 * @typedef {object} Calculator
 * @property {Question} question
 * @property {import("#server").RulesView} rules
 * @property {import("#server").Advice | null} advice
 * @property {boolean} waiting the advice is for an earlier question
 * @property {(changes: Partial<Question>, options?: {amend?: boolean}) => void} change
 *   a step that Back undoes, unless it amends the step before
 */

const STYLES = [
  "css/screens/odds/odds.css",
  "css/parts/figures.css",
  "css/screens/lobby/lobby.css",
  "css/parts/board/board.css",
];

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [server] = await Promise.all([fetchServerInfo(), loadStyles(...STYLES)]);
  return (container, query = "") => {
    const malformed = malformedPart(query);
    if (malformed) return mountMalformed(container, malformed);
    const question = readQuestion(query, preferredChoice(server));
    if (looksLikeId(question.ruleset) && !findSaved(question.ruleset)) {
      return mountMalformed(container, null);
    }
    const unknown = unknownPart(question, server);
    return unknown ? mountMalformed(container, unknown) : mountOdds(container, server, question);
  };
}

/**
 * @param {Question} question
 * @param {Server} server
 */
function unknownPart({ ruleset, cards }, { rulesets }) {
  if (!Object.keys(rulesets).includes(ruleset) && !findSaved(ruleset)) return `rules=${ruleset}`;
  const known = [...new Set(cards)].filter((card) => hasCard(documentOf(ruleset), card, rulesets));
  return cards && known.length < cards.length ? `cards=${cards}` : null;
}

/**
 * @param {HTMLElement} container
 * @param {string | null} part null if the link names a saved ruleset that this browser lacks
 */
function mountMalformed(container, part) {
  function draw() {
    const afresh = h("a", { class: "button primary", href: "#/odds" }, t("odds.afresh"));
    const [title, hint] = part
      ? [t("odds.mangled"), t("odds.mangled.hint", { part: part.slice(0, 60) })]
      : [t("house.missing"), t("house.missing.hint")];
    render(container, notice(title, hint, afresh));
  }

  draw();
  return onLanguageChange(draw);
}

/**
 * @param {HTMLElement} container
 * @param {Server} server
 * @param {Question} question
 */
function mountOdds(container, server, question) {
  /** @type {Calculator["advice"]} */
  let advice = null;
  /** @type {import("#server").Refusal | null} */
  let refusal = null;
  let waiting = true;
  const viewOf = rulesetViews(server, draw);
  const setup = setupButton(server, draw);

  /** @type {Calculator["change"]} */
  function change(changes, { amend = false } = {}) {
    question = { ...question, ending: null, ...changes };
    if (amend) history.replaceState(history.state, "", urlOf(question));
    else history.pushState({ undoable: true }, "", urlOf(question));
    refreshAdvice();
  }

  async function refreshAdvice() {
    const asked = question;
    waiting = true;
    draw();
    const answer = await fetchAdvice(asked).then(
      (advice) => ({ advice, refusal: null }),
      (refusal) => ({ advice: null, refusal }),
    );
    if (asked !== question) return;
    ({ advice, refusal } = answer);
    waiting = false;
    draw();
    // Focus the answer if the focused button is gone, or a keyboard would restart at the top.
    if (document.activeElement === document.body) {
      const heading = container.querySelector(".odds-answer h2");
      if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
    }
  }

  function draw() {
    const view = viewOf(question.ruleset);
    if (!view.rules) {
      const standard = h("a", { class: "button", href: "#/odds?rules=standard" }, t("odds.afresh"));
      const hint = view.refusal ? refusalText(view.refusal) : t("house.loading");
      render(container, notice(t("odds.title"), hint, view.refusal && standard));
      return;
    }
    const rules = { ...view.rules, cards: question.cards ?? view.rules.cards };
    /** @type {Calculator} */
    const calculator = { question, rules, advice, waiting, change };
    render(
      container,
      h(
        "div",
        { class: "odds", "aria-busy": waiting },
        h("header", null, h("h1", null, t("odds.title")), setup(calculator)),
        h(
          "div",
          { class: "odds-felt" },
          skullEditor(calculator),
          counters(calculator),
          rollEditor(calculator),
        ),
        refusal ? refused(refusal, rules, refreshAdvice) : moves(calculator),
        scoresEditor(calculator),
        chances(calculator),
      ),
    );
  }

  refreshAdvice();
  return onLanguageChange(draw);
}
