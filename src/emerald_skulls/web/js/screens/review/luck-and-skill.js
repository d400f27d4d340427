// The tables that add each result up from the start, the dice, and everyone's choices.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { percent, tenths } from "../../base/numbers.js";
import { player } from "./decision.js";
import { countsChances, swing } from "./figures.js";
import { gameSum, roundedSum } from "./sums.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */
/** @typedef {import("./sums.js").Sum} Sum */

/**
 * The parts to show. A solo game has none for other players.
 * @param {Viewer} viewer
 * @returns {("dice" | "own" | "others")[]}
 */
function partsOf({ review }) {
  return review.players.length > 1 ? ["dice", "own", "others"] : ["dice", "own"];
}

/** @param {string[]} names */
function head(names) {
  const cells = names.map((name) => h("th", { scope: "col" }, t(`review.head.${name}`)));
  return h("thead", null, h("tr", null, cells));
}

/**
 * @param {Viewer} viewer
 * @param {Sum} sum
 */
function sumCells(viewer, sum) {
  /** @param {number} amount */
  const level = (amount) => (countsChances(viewer.review) ? `${amount}%` : tenths(amount));
  return [
    h("td", null, level(sum.start)),
    partsOf(viewer).map((part) => h("td", null, swing(sum[part], sum.decimals))),
    h("td", { class: "sum-end" }, `= ${level(sum.end)}`),
  ];
}

/**
 * Each player's name has a line of its own, to leave a phone's width to the figures.
 * @param {Viewer} viewer
 */
function totals(viewer) {
  const { review } = viewer;
  const columns = ["start", ...partsOf(viewer), "end"];
  const groups = review.players.map(({ accuracy }, seat) => {
    const skill =
      typeof accuracy === "number" &&
      h("small", { class: "accuracy" }, t("review.accuracy", { accuracy: percent(accuracy) }));
    const name = h(
      "th",
      { scope: "rowgroup", colspan: columns.length },
      player(viewer, seat),
      skill,
    );
    const sum = h("tr", { class: "sum" }, sumCells(viewer, gameSum(review, seat)));
    return h("tbody", null, h("tr", null, name), sum);
  });
  return h("table", null, head(columns), groups);
}

/**
 * @param {Viewer} viewer
 * @param {number} seat
 */
function byTurn(viewer, seat) {
  const { review } = viewer;
  const rows = review.turns.map(({ turn, tumbler, moves: [first], seats }) => {
    const figures = seats[seat];
    const onclick = () => viewer.goTo(first, { reveal: true });
    const button = h(
      "button",
      { class: ["button small", tumbler !== seat && "quiet"], onclick },
      turn,
    );
    const sum = roundedSum(review, figures.worth, figures, figures.gained);
    return h("tr", { class: "sum" }, h("th", { scope: "row" }, button), sumCells(viewer, sum));
  });
  return h(
    "details",
    { key: seat },
    h("summary", null, t("review.by_turn"), " ", player(viewer, seat)),
    h("table", null, head(["turn", "start", ...partsOf(viewer), "end"]), h("tbody", null, rows)),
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
