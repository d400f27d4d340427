// The tutorial, at #/learn: a guided game on the real table screen, and then the offer of a real
// one.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { notice } from "../../parts/controls/notice.js";
import { showTableInBar } from "../../parts/controls/top-bar.js";
import { preferredRuleset, rulesetChoice } from "../../parts/rulesets/ruleset-choice.js";
import { startDialogs } from "../home/start-dialogs.js";
import { mountTable } from "../table/screen.js";
import { highlightNextControl } from "./highlight.js";
import { forgetProgress, savedProgress, saveProgress } from "./progress.js";
import { createRunner } from "./runner.js";
import { LESSONS, recordOf } from "./script.js";
import { tutorAtStep, tutorStrip } from "./tutor.js";

/** @typedef {import("#server").ServerInfo} Server */
/** @typedef {import("./table-state.js").Replay} Replay */
/** @typedef {import("./progress.js").Progress} Progress */

/** How many play in the game against bots that is offered after the lesson. */
const PLAYERS_AFTERWARDS = 3;

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const rulesets = Object.keys(LESSONS);
  const [server, replays] = await Promise.all([
    fetchServerInfo(),
    Promise.all(rulesets.map((name) => callApi("POST", "api/frames", { body: recordOf(name) }))),
    loadStyles(
      "css/screens/tutorial.css",
      "css/screens/start-dialogs.css",
      "css/parts/board/board.css",
    ),
  ]);
  return (container) => {
    let unmount = () => {};

    /** @param {Progress} progress */
    function teach(progress) {
      unmount();
      const replay = replays[rulesets.indexOf(progress.ruleset)];
      unmount = mountTutorial(container, replay, progress, finish);
    }

    function finish() {
      unmount();
      forgetProgress();
      writeStored("guided", true);
      unmount = mountOffer(container, server);
    }

    const saved = savedProgress();
    if (saved) teach(saved);
    else
      unmount = mountRulesetQuestion(container, server, (ruleset) => teach({ ruleset, place: 0 }));
    return () => unmount();
  };
}

/**
 * @param {HTMLElement} container
 * @param {Server} server
 * @param {(ruleset: string) => void} begin
 */
function mountRulesetQuestion(container, server, begin) {
  function draw() {
    const chosen = preferredRuleset(server);
    const start = { class: "button primary large", "data-do": "next", "data-pointed": true };
    const question = h(
      "div",
      { class: "panel stack tutorial-question" },
      rulesetChoice(server, { chosen, choose: draw, players: PLAYERS_AFTERWARDS }),
      h("button", { ...start, onclick: () => begin(chosen) }, t("tutorial.begin")),
    );
    render(container, h("div", { key: "ask", class: "tutorial" }, tutorStrip("ruleset"), question));
  }

  draw();
  return onLanguageChange(draw);
}

/**
 * @param {HTMLElement} container
 * @param {Replay} replay
 * @param {Progress} progress where to begin
 * @param {() => void} finished
 */
function mountTutorial(container, replay, { ruleset, place }, finished) {
  const { steps } = LESSONS[ruleset];
  const runner = createRunner(replay, steps, place, draw);
  const stops = [runner.stop, highlightNextControl(container, runner), onLanguageChange(draw)];

  /** @param {HTMLElement} holder */
  const setTable = (holder) => stops.push(mountTable(holder, runner.link));

  function draw() {
    if (runner.place === steps.length) return finished();
    saveProgress({ ruleset, place: runner.place });
    const table = h("div", { class: "tutorial-table", ref: setTable });
    const classes = ["tutorial", runner.isQuizzing() && "quizzing"];
    render(container, h("div", { class: classes }, tutorAtStep(runner), table));
  }

  async function openRules() {
    const { showRulesOver } = await import("../rules/screen.js");
    await showRulesOver(container, replay.rules);
  }

  showTableInBar({ openRules });
  draw();
  return () => {
    showTableInBar(null);
    for (const stop of stops) stop();
  };
}

/**
 * @param {HTMLElement} container
 * @param {Server} server
 */
function mountOffer(container, server) {
  const { open, dialog } = startDialogs(server, draw);

  function draw() {
    const ways = ["bots", "host", "solo"].map((way, rank) =>
      h(
        "button",
        {
          class: ["button", rank === 0 && "primary large"],
          "data-way": way,
          onclick: () => open(way),
        },
        t(`home.${way}`),
      ),
    );
    const rules = h("a", { class: "button quiet", href: "#/rules" }, t("tutorial.done.rules"));
    const house = h("p", { class: "hint" }, t("tutorial.done.house"));
    const done = notice(t("tutorial.done"), t("tutorial.done.hint"), ways, rules, house);
    render(container, done, dialog());
  }

  draw();
  container.querySelector("button")?.focus();
  return onLanguageChange(draw);
}
