// The tutorial, at #/learn: a guided game on the real table screen, and then the offer of a real
// one.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { writeStored } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { callApi, fetchServerInfo } from "../../net/api.js";
import { notice } from "../../parts/controls/notice.js";
import { showTableInBar } from "../../parts/controls/top-bar.js";
import { startDialogs } from "../home/start-dialogs.js";
import { mountTable } from "../table/screen.js";
import { highlightNextControl } from "./highlight.js";
import { createRunner } from "./runner.js";
import { RECORD, STEPS } from "./script.js";
import { tutorStrip } from "./tutor.js";

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [replay, server] = await Promise.all([
    callApi("POST", "api/frames", { body: RECORD }),
    fetchServerInfo(),
    loadStyles("css/screens/tutorial.css", "css/parts/board/board.css"),
  ]);
  return (container) => {
    let unmount = mountTutorial(container, replay, () => {
      unmount();
      writeStored("guided", true);
      unmount = mountOffer(container, server);
    });
    return () => unmount();
  };
}

/**
 * @param {HTMLElement} container
 * @param {import("./table-state.js").Replay} replay
 * @param {() => void} finished
 */
function mountTutorial(container, replay, finished) {
  const runner = createRunner(replay, draw);
  const stops = [runner.stop, highlightNextControl(container, runner), onLanguageChange(draw)];

  /** @param {HTMLElement} holder */
  const setTable = (holder) => stops.push(mountTable(holder, runner.link));

  function draw() {
    if (runner.place === STEPS.length) return finished();
    const table = h("div", { class: "tutorial-table", ref: setTable });
    render(container, h("div", { class: "tutorial" }, tutorStrip(runner), table));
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
 * @param {import("#server").ServerInfo} server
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
    render(container, notice(t("tutorial.done"), t("tutorial.done.hint"), ways, rules), dialog());
  }

  draw();
  container.querySelector("button")?.focus();
  return onLanguageChange(draw);
}
