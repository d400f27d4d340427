// The text beside the board: what has just happened, and the grade of what was chosen next.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { settlement } from "../../parts/board/settlement.js";
import { narrate } from "../table/log.js";
import { viewModelAt } from "./board.js";
import { gradedDecision, player } from "./decision.js";
import { scaled, swing } from "./figures.js";
import { lessonCard, unplayedLessons } from "./lessons/list.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/** @param {Viewer} viewer */
function luck(viewer) {
  const { review, step } = viewer;
  const swings = review.luck.find(({ after }) => after === step)?.dice ?? [];
  const felt = swings
    .map((amount) => scaled(review, amount))
    .flatMap((amount, seat) =>
      Math.abs(amount) >= 0.05 ? h("span", null, player(viewer, seat), " ", swing(amount)) : [],
    );
  return (
    felt.length > 0 && h("p", { class: "review-luck" }, h("small", null, t("review.luck")), felt)
  );
}

/** @param {Viewer} viewer */
export function commentary(viewer) {
  const { review, replay, step, seat } = viewer;
  const model = viewModelAt(viewer);
  const { events, game } = replay.frames[step];
  const moves = events.filter((event) => event.do !== "settled");
  const settled = moves.length < events.length && game.last_turn;
  const decisions = review.decisions
    .filter(({ after }) => after === step)
    .sort((one, other) => Number(other.seat === seat) - Number(one.seat === seat));
  const unplayed = unplayedLessons(viewer);
  const graded = decisions.map((decision) => {
    const lesson = unplayed.find((each) => review.decisions[each.decision] === decision);
    return lesson ? lessonCard(viewer, lesson) : gradedDecision(viewer, decision);
  });
  return h(
    "section",
    { class: "review-commentary", tabindex: 0, "aria-label": t("review.commentary") },
    h(
      "div",
      { "aria-live": "polite" },
      h("p", { class: "muted" }, step === 0 ? t("review.start") : narrate(model, moves)),
      luck(viewer),
      settled && settlement(replay.rules, settled, model.nameOf),
      graded,
    ),
  );
}
