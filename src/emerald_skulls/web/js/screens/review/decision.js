// Draws a graded decision, and the player's name and signed amount that the whole review uses.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { marker } from "../../parts/board/marker.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/** @param {number} amount */
export function signed(amount) {
  const size = Math.abs(amount).toFixed(1);
  if (size === "0.0") return "0";
  return `${amount < 0 ? "−" : "+"}${size}`;
}

/** @param {number} amount */
export function swing(amount) {
  const tone = Math.abs(amount) >= 0.05 && (amount > 0 ? "up" : "down");
  return h("span", { class: ["swing", tone] }, signed(amount));
}

/**
 * @param {Viewer} viewer
 * @param {number} seat
 */
export function player({ replay }, seat) {
  const name = replay.players[seat];
  return h("span", { class: "review-player" }, marker(seat, name), h("bdi", null, name));
}

/**
 * Draws what was chosen, its grade and the better move. It uses only spans, to fit in a button.
 * @param {Viewer} viewer
 * @param {import("#server").Decision} decision
 */
export function gradedDecision(
  viewer,
  { seat, played, alternative, cost, grade, why, missed_win },
) {
  const better = grade !== "best" && grade !== "to_win";
  return h(
    "span",
    { class: ["decision", `graded-${grade}`] },
    h(
      "span",
      { class: "decision-head" },
      player(viewer, seat),
      h("b", { class: "grade" }, t(`review.grade.${grade}`), cost >= 0.05 && ` ${signed(-cost)}`),
    ),
    h("span", null, h("small", null, t("review.chose")), h("b", null, text(played.label))),
    better &&
      h(
        "span",
        { class: "decision-better" },
        h("small", null, t("review.better")),
        h("b", null, text(alternative.label)),
      ),
    h("span", { class: "decision-why" }, text(why), missed_win && [" ", text(missed_win)]),
  );
}
