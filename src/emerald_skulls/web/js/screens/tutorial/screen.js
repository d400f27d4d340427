// The guided first game, at #/learn: the real table screen under a coach, and then a real game.

import { h, render } from "../../base/dom.js";
import { onLanguageChange, t } from "../../base/i18n.js";
import { remember } from "../../base/storage.js";
import { loadStyles } from "../../base/styles.js";
import { aboutServer, ask } from "../../net/api.js";
import { notice } from "../../parts/controls/notice.js";
import { showTableInBar } from "../../parts/controls/top-bar.js";
import { wayInDialogs } from "../home/start-dialogs.js";
import { mountTable } from "../table/screen.js";
import { pointTheWay } from "./highlight.js";
import { createCourse } from "./runner.js";
import { RECORD, STEPS } from "./script.js";
import { coach } from "./tutor.js";

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const [film, server] = await Promise.all([
    ask("POST", "api/frames", { body: RECORD }),
    aboutServer(),
    loadStyles("css/screens/tutorial.css", "css/parts/board/board.css"),
  ]);
  return (container) => {
    let unmount = mountLesson(container, film, () => {
      unmount();
      remember("guided", true);
      unmount = mountOffer(container, server);
    });
    return () => unmount();
  };
}

/**
 * @param {HTMLElement} container
 * @param {import("./table-state.js").Film} film
 * @param {() => void} finished
 */
function mountLesson(container, film, finished) {
  const course = createCourse(film, draw);
  const stops = [course.stop, pointTheWay(container, course), onLanguageChange(draw)];

  /** @param {HTMLElement} holder */
  const setTable = (holder) => stops.push(mountTable(holder, course.link));

  function draw() {
    if (course.place === STEPS.length) return finished();
    const table = h("div", { class: "guide-table", ref: setTable });
    render(container, h("div", { class: "guide" }, coach(course), table));
  }

  async function openRules() {
    const { showRulesOver } = await import("../rules/screen.js");
    await showRulesOver(container, film.rules);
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
 * @param {import("../../net/types.js").Server} server
 */
function mountOffer(container, server) {
  const { open, dialog } = wayInDialogs(server, draw);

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
