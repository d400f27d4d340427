// Plays a lesson again: its position on the table's own screen, which takes one choice.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { modal } from "../../../parts/controls/modal.js";
import { seatedState } from "../../table/replay-view.js";
import { mountTable } from "../../table/screen.js";
import { playersOf } from "../board.js";
import { player } from "../decision.js";
import { lessonsOf, question } from "./list.js";
import { verdict } from "./verdict.js";

/** @typedef {import("../viewer.js").Viewer} Viewer */
/** @typedef {import("#server").Lesson} Lesson */
/** @typedef {import("#server").HintOption} Option */

/**
 * Stands in for a server to the table screen. The position never changes.
 * @param {Viewer} viewer
 * @param {Lesson} lesson
 * @param {(option: Option) => void} choose
 * @returns {import("../../../net/connection.js").TableLink}
 */
function linkTo({ review, replay }, { decision, options }, choose) {
  const { after, seat } = review.decisions[decision];
  const offered = options.map(({ command }) => command);
  return {
    state: seatedState(replay, after, playersOf(replay), seat, offered),
    async send(sent) {
      const option = options.find(({ command }) =>
        Object.entries(command).every(([field, value]) => Reflect.get(sent, field) === value),
      );
      if (option) choose(option);
    },
    subscribe: () => () => {},
  };
}

/**
 * @param {Viewer} viewer
 * @param {Lesson} lesson
 * @param {{draw: () => void, leave: () => void}} screen
 */
export function createPractice(viewer, lesson, { draw, leave }) {
  const lessons = lessonsOf(viewer);
  const place = lessons.indexOf(lesson);
  const next = lessons[place + 1];
  /** @type {Option | null} */
  let chosen = null;
  let attempt = 0;
  let unmountTable = () => {};

  /** @param {HTMLElement} holder */
  function setTable(holder) {
    unmountTable();
    unmountTable = mountTable(holder, linkTo(viewer, lesson, choose));
  }

  /** @param {Option} option */
  function choose(option) {
    chosen = option;
    viewer.showAnswer(lesson);
  }

  function tryAgain() {
    chosen = null;
    attempt++;
    draw();
  }

  /** @type {(action: string, tone: string, onclick: () => void) => import("../../../base/dom.js").Child} */
  const button = (action, tone, onclick) =>
    h(
      "button",
      { class: `button ${tone}`, "data-lesson": action, onclick },
      t(`review.lesson.${action}`),
    );

  /** @param {Option} option */
  function result(option) {
    const { title, body } = verdict(viewer.review, lesson, option);
    const onward = next
      ? button("next", "primary", () => viewer.practise(next))
      : button("done", "primary", leave);
    const buttons = h("div", { class: "button-row" }, button("again", "", tryAgain), onward);
    return modal({ title, onclose: tryAgain }, body, buttons);
  }

  function page() {
    const { seat } = viewer.review.decisions[lesson.decision];
    const number = t("review.lesson.number", { number: place + 1, count: lessons.length });
    return h(
      "div",
      { key: lesson.decision, class: "practice" },
      h(
        "header",
        null,
        h(
          "p",
          null,
          h("span", null, h("b", null, number), player(viewer, seat)),
          question(viewer, lesson),
        ),
        button("leave", "small", leave),
      ),
      h("div", { key: attempt, class: "practice-table", ref: setTable }),
      chosen && result(chosen),
    );
  }

  return { lesson, page, stop: () => unmountTable() };
}
