// Draws a graded decision, and the player's name that the whole review uses.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { marker } from "../../parts/board/marker.js";
import { scaled, signed, withUnit, worthText } from "./figures.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * @param {Viewer} viewer
 * @param {number} seat
 */
export function player({ replay }, seat) {
  const name = replay.players[seat];
  return h("span", { class: "review-player" }, marker(seat, name), h("bdi", null, name));
}

/**
 * Who decided, the grade, and what it cost.
 * @param {Viewer} viewer
 * @param {import("#server").Decision} decision
 */
export function gradeHead(viewer, { seat, cost, grade }) {
  const loss = signed(-scaled(viewer.review, cost));
  const lost = loss !== "0" && ` ${withUnit(viewer.review, loss)}`;
  return h(
    "span",
    { class: "decision-head" },
    player(viewer, seat),
    h("b", { class: "grade" }, t(`review.grade.${grade}`), lost),
  );
}

/**
 * Draws what was chosen, its grade and the better move.
 * @param {Viewer} viewer
 * @param {import("#server").Decision} decision
 */
export function gradedDecision(viewer, decision) {
  const { played, alternative, grade, why, missed_win } = decision;
  /** @type {(role: string, option: import("#server").Option) => import("../../base/dom.js").Child} */
  const line = (role, { label, worth }) =>
    h(
      "span",
      { class: `decision-option decision-${role}` },
      h("small", null, t(`review.${role}`)),
      h("b", null, text(label)),
      h("span", null, worthText(viewer.review, worth)),
    );
  return h(
    "span",
    { class: ["decision", `graded-${grade}`] },
    gradeHead(viewer, decision),
    line("chose", played),
    grade !== "best" && grade !== "to_win" && line("better", alternative),
    h("span", { class: "decision-why" }, text(why), missed_win && [" ", text(missed_win)]),
  );
}
