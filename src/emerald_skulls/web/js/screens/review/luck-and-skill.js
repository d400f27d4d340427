// The tables that add each result up from the start, the dice, and everyone's choices.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { player } from "./decision.js";
import { countsChances, swing } from "./figures.js";
import { gameSum, roundedSum } from "./sums.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */
/** @typedef {import("./sums.js").Sum} Sum */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @param {Viewer} viewer
 * @param {string} first the heading of the first column
 * @param {[Child, Sum][]} rows each with its heading
 */
function table({ review }, first, rows) {
  /** @type {("dice" | "own" | "others")[]} */
  const parts = review.players.length > 1 ? ["dice", "own", "others"] : ["dice", "own"];
  /** @param {number} amount */
  const level = (amount) => (countsChances(review) ? `${amount}%` : tenths(amount));
  const heads = [first, "start", ...parts, "end"];
  const head = heads.map((name) => h("th", { scope: "col" }, t(`review.head.${name}`)));
  const body = rows.map(([heading, sum]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, heading),
      h("td", null, level(sum.start)),
      parts.map((part) => h("td", null, swing(sum[part], sum.decimals))),
      h("td", { class: "sum-end" }, `= ${level(sum.end)}`),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}

/** @param {Viewer} viewer */
function totals(viewer) {
  const { review } = viewer;
  /** @type {[Child, Sum][]} */
  const rows = review.players.map(({ accuracy }, seat) => [
    [
      player(viewer, seat),
      typeof accuracy === "number" &&
        h("small", { class: "accuracy" }, t("review.accuracy", { accuracy: percent(accuracy) })),
    ],
    gameSum(review, seat),
  ]);
  return table(viewer, "player", rows);
}

/**
 * @param {Viewer} viewer
 * @param {number} seat
 */
function byTurn(viewer, seat) {
  const { review } = viewer;
  /** @type {[Child, Sum][]} */
  const rows = review.turns.map(({ turn, tumbler, moves: [first], seats }) => {
    const figures = seats[seat];
    const onclick = () => viewer.goTo(first, { reveal: true });
    return [
      h("button", { class: ["button small", tumbler !== seat && "quiet"], onclick }, turn),
      roundedSum(review, figures.worth, figures, figures.gained),
    ];
  });
  return h(
    "details",
    { key: seat },
    h("summary", null, t("review.by_turn"), " ", player(viewer, seat)),
    table(viewer, "turn", rows),
  );
}

/** @param {Viewer} viewer */
export function luckAndSkill(viewer) {
  const { review, seat } = viewer;
  const seats = seat === null ? [...review.players.keys()] : [seat];
  return h(
    "section",
    { class: "panel luck-and-skill" },
    h("h2", null, t("review.split")),
    h("p", { class: "muted" }, t(`review.split.${review.measure}`)),
    totals(viewer),
    h("p", { class: "muted" }, t("review.accuracy.about")),
    seats.map((each) => byTurn(viewer, each)),
  );
}
