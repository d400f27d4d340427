// The top of the review: whose game it is, and how it went in a few sentences.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { percent } from "../../base/numbers.js";
import { player } from "./decision.js";
import { countsChances, signed } from "./figures.js";
import { gameSum } from "./sums.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * Isolates a name's direction, so that a right-to-left one can't reorder its sentence.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/**
 * How the game ended for one player.
 * @param {import("#server").FileReview} review
 * @param {number} seat
 */
function outcome({ summary: { over, gears, winners, opposition }, players }, seat) {
  const rivals = gears.filter((_, other) => other !== seat);
  const count = Math.abs(gears[seat] - (opposition ?? Math.max(...rivals)));
  const result = `${winners.includes(seat) ? "won" : "lost"}${count === 0 ? "_tie" : ""}`;
  return t(`review.story.${over ? result : "unfinished"}`, {
    name: isolated(players[seat].name),
    margin: t("table.gears", { count }),
  });
}

/** @param {Viewer} viewer */
function story({ review, seat }) {
  const { players, summary } = review;
  if (seat === null) {
    const names = listOf(summary.winners.map((winner) => isolated(players[winner].name)));
    return t(summary.over ? "review.story.everyone" : "review.story.running", { names });
  }
  const { accuracy } = players[seat];
  const { start, dice, own, others, end, decimals } = gameSum(review, seat);
  const sum = t(`review.story.${review.measure}`, {
    start: start.toFixed(decimals),
    dice: signed(dice, decimals),
    own: signed(own, decimals),
    others: signed(others, decimals),
    end: end.toFixed(decimals),
  });
  const skill =
    typeof accuracy === "number" && t("review.story.accuracy", { accuracy: percent(accuracy) });
  return [outcome(review, seat), sum, skill].filter(Boolean).join(t("review.story.gap"));
}

/**
 * Says whether the chances are solved or estimated.
 * @param {import("#server").FileReview} review
 */
function basis({ solved }) {
  const kind = solved ? "solved" : "estimated";
  return h(
    "p",
    { class: "muted review-basis" },
    h("span", { class: "tag" }, t(`review.basis.${kind}`)),
    " ",
    t(`review.basis.${kind}.about`),
  );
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

/**
 * @param {Viewer} viewer
 * @param {import("../../base/dom.js").Child} note
 */
export function heading(viewer, note) {
  const { players, guessed_encoding: encoding } = viewer.review;
  return h(
    "header",
    null,
    h("h1", null, t("review.title")),
    players.length > 1 && whose(viewer),
    h("p", { class: "review-story" }, story(viewer)),
    countsChances(viewer.review) && basis(viewer.review),
    note,
    encoding && h("p", { class: "refusal" }, t("review.guessed", { encoding })),
  );
}
