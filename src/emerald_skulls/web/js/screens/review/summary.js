// The top of the review: whose game it is, how it went in a sentence, and the costliest decisions.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { gradedDecision, player } from "./decision.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * Isolates a name's direction, so that a right-to-left one can't reorder its sentence.
 * @param {string} name
 */
const isolated = (name) => `\u2068${name}\u2069`;

/**
 * What most explains the result, for one player.
 * @param {import("#server").FileReview} review
 * @param {number} seat
 */
function outcome({ summary: { over, gears, winners, opposition }, players }, seat) {
  const { dice, mistakes } = players[seat];
  const rivals = gears.filter((_, other) => other !== seat);
  const margin = Math.abs(gears[seat] - (opposition ?? Math.max(...rivals)));
  if (!over) return { story: "unfinished", margin };
  if (winners.includes(seat)) {
    if (margin === 0) return { story: "won_tie", margin };
    if (dice <= -1) return { story: "won_anyway", margin };
    return { story: dice > margin ? "won_lucky" : "won", margin };
  }
  if (margin === 0) return { story: "lost_tie", margin };
  if (mistakes > margin) return { story: "lost_mistakes", margin };
  return { story: -dice > Math.max(mistakes, margin / 2) ? "lost_dice" : "lost", margin };
}

/** @param {Viewer} viewer */
function story({ review, seat }) {
  const { players, summary } = review;
  if (seat === null) {
    const names = listOf(summary.winners.map((winner) => isolated(players[winner].name)));
    return t(summary.over ? "review.story.everyone" : "review.story.running", { names });
  }
  const { name, dice, mistakes, sound, decisions } = players[seat];
  const { story, margin } = outcome(review, seat);
  return t(`review.story.${story}`, {
    name: isolated(name),
    margin: t("table.gears", { count: margin }),
    dice: Math.abs(dice).toFixed(1),
    mistakes: mistakes.toFixed(1),
    sound: t("review.story.sound", { sound, decisions }),
  });
}

/** @param {Viewer} viewer */
function whose(viewer) {
  const buttons = [null, ...viewer.replay.players.keys()].map((seat) =>
    h(
      "button",
      {
        class: ["button small", seat === viewer.seat && "brass"],
        "data-follow": seat ?? "everyone",
        "aria-pressed": seat === viewer.seat,
        onclick: () => viewer.follow(seat),
      },
      seat === null ? t("review.everyone") : player(viewer, seat),
    ),
  );
  return h("div", { class: "button-row", role: "group", "aria-label": t("review.whose") }, buttons);
}

/** @param {Viewer} viewer */
export function heading(viewer) {
  const { players, guessed_encoding: encoding } = viewer.review;
  return h(
    "header",
    null,
    h("h1", null, t("review.title")),
    players.length > 1 && whose(viewer),
    h("p", { class: "review-story" }, story(viewer)),
    encoding && h("p", { class: "refusal" }, t("review.guessed", { encoding })),
  );
}

/** @param {Viewer} viewer */
export function costliest(viewer) {
  const { review, seat, step } = viewer;
  const places = (seat === null ? review : review.players[seat]).costliest;
  const items = places.map((place) => {
    const decision = review.decisions[place];
    const onclick = () => viewer.goTo(decision.after, { reveal: true });
    return h(
      "li",
      null,
      h(
        "button",
        { class: "costly-decision", "aria-current": decision.after === step, onclick },
        gradedDecision(viewer, decision),
        h("span", { class: "decision-link" }, t("review.see", { turn: decision.turn })),
      ),
    );
  });
  return h(
    "section",
    { class: "costly-decisions" },
    h("h2", null, t(items.length > 0 ? "review.costliest" : "review.flawless")),
    items.length > 0 && h("ol", null, items),
  );
}
