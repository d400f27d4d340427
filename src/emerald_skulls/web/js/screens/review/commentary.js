// Beside the board: what has just happened, and the verdict on what was chosen next.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { settlement } from "../../parts/board/settlement.js";
import { narrate } from "../table/log.js";
import { outlookAt } from "./board.js";
import { player, swing, verdict } from "./decision.js";

/** @typedef {import("./types.js").Study} Study */

/** @param {Study} study */
function luck(study) {
  const { review, step } = study;
  const swings = review.luck.find(({ after }) => after === step)?.dice ?? [];
  const felt = swings.flatMap((amount, seat) =>
    Math.abs(amount) >= 0.05 ? h("span", null, player(study, seat), " ", swing(amount)) : [],
  );
  return (
    felt.length > 0 && h("p", { class: "review-luck" }, h("small", null, t("review.luck")), felt)
  );
}

/** @param {Study} study */
export function commentary(study) {
  const { review, replay, step, seat } = study;
  const outlook = outlookAt(study);
  const { events, game } = replay.frames[step];
  const moves = events.filter((event) => event.do !== "settled");
  const settled = moves.length < events.length && game.last_turn;
  const decisions = review.decisions
    .filter(({ after }) => after === step)
    .sort((one, other) => Number(other.seat === seat) - Number(one.seat === seat));
  const verdicts = decisions.map((decision) => verdict(study, decision));
  return h(
    "section",
    { class: "review-commentary", tabindex: 0, "aria-label": t("review.commentary") },
    h(
      "div",
      { "aria-live": "polite" },
      h("p", { class: "muted" }, step === 0 ? t("review.start") : narrate(outlook, moves)),
      luck(study),
      settled && settlement(replay.rules, settled, outlook.nameOf),
      verdicts,
    ),
  );
}
