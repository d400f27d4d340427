// Lists the lessons. Until one is played or its answer is asked for, only its question is shown.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { gradedDecision, gradeHead } from "../decision.js";

/** @typedef {import("../viewer.js").Viewer} Viewer */
/** @typedef {import("#server").Lesson} Lesson */

const MOST_LESSONS = 3;

/**
 * The followed player's lessons, or else everyone's costliest of different kinds.
 * @param {Pick<Viewer, "review" | "seat">} viewer
 * @returns {Lesson[]}
 */
export function lessonsOf({ review, seat }) {
  if (seat !== null) return review.players[seat].lessons ?? [];
  const cost = (/** @type {Lesson} */ lesson) => review.decisions[lesson.decision].cost;
  const all = review.players.flatMap(({ lessons = [] }) => lessons);
  all.sort((one, other) => cost(other) - cost(one));
  return all
    .filter((lesson) => lesson === all.find(({ kind }) => kind === lesson.kind))
    .slice(0, MOST_LESSONS);
}

/** @param {Viewer} viewer */
export function unplayedLessons(viewer) {
  return lessonsOf(viewer).filter((lesson) => !viewer.answered.has(lesson));
}

/**
 * What was to be decided. A lesson's own title would name the mistake, and so the answer.
 * @param {Viewer} viewer
 * @param {Lesson} lesson
 */
export function question({ review, replay }, lesson) {
  const { after, turn } = review.decisions[lesson.decision];
  const asked = t(`review.question.${replay.frames[after].game.phase}`);
  return `${t("table.turn", { turn })} · ${asked}`;
}

/**
 * @param {Viewer} viewer
 * @param {Lesson} lesson
 */
export function lessonCard(viewer, lesson) {
  const decision = viewer.review.decisions[lesson.decision];
  const answered = viewer.answered.has(lesson);
  /** @type {(action: string, tone: string, onclick: () => void) => import("../../../base/dom.js").Child} */
  const button = (action, tone, onclick) =>
    h(
      "button",
      { class: `button small ${tone}`, "data-lesson": action, onclick },
      t(`review.lesson.${action}`),
    );
  return h(
    "div",
    { class: "lesson", "data-decision": lesson.decision },
    answered
      ? gradedDecision(viewer, decision)
      : h("span", { class: `decision graded-${decision.grade}` }, gradeHead(viewer, decision)),
    h("p", null, question(viewer, lesson), answered && h("b", null, text(lesson.title))),
    h(
      "div",
      { class: "button-row" },
      button("play", "primary", () => viewer.practise(lesson)),
      answered
        ? button("see", "quiet", () => viewer.goTo(decision.after, { reveal: true }))
        : button("answer", "quiet", () => viewer.showAnswer(lesson)),
    ),
  );
}

/** @param {Viewer} viewer */
export function lessonList(viewer) {
  const items = lessonsOf(viewer).map((lesson) =>
    h("li", { key: lesson.decision }, lessonCard(viewer, lesson)),
  );
  return h(
    "section",
    { class: "lessons" },
    h("h2", null, t(items.length > 0 ? "review.lessons" : "review.flawless")),
    items.length > 0 && h("ol", null, items),
  );
}
