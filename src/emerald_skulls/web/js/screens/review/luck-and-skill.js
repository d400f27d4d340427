// The tables that split each result into the dice, the player's own choices, and others' choices.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { player, swing } from "./decision.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */
/** @typedef {Pick<import("#server").SeatTurn, "dice" | "own" | "others">} Split */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * The columns to show. A solo game has none for other players.
 * @param {Viewer} viewer
 * @returns {(keyof Split)[]}
 */
function partsOf({ review }) {
  return review.players.length > 1 ? ["dice", "own", "others"] : ["dice", "own"];
}

/**
 * @param {string[]} heads
 * @param {Child[][]} rows each begins with its heading
 */
function table(heads, rows) {
  const head = heads.map((name) => h("th", { scope: "col" }, t(`review.head.${name}`)));
  const body = rows.map(([first, ...cells]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, first),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}

/** @param {Viewer} viewer */
function totals(viewer) {
  const { players } = viewer.review;
  const parts = /** @type {const} */ ([...partsOf(viewer), "difference"]);
  const most = Math.max(1, ...players.flatMap((each) => parts.map((part) => Math.abs(each[part]))));
  /** @param {number} amount */
  const withBar = (amount) => [
    swing(amount),
    h("i", {
      class: ["swing-bar", amount < 0 && "down"],
      vars: { "--size": Math.abs(amount) / most },
    }),
  ];
  const rows = players.map((each, seat) => [
    [player(viewer, seat), h("small", null, t("review.sound", each))],
    ...parts.map((part) => withBar(each[part])),
  ]);
  return table(["player", ...parts], rows);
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
    return [
      h("button", { class: ["button small", tumbler !== seat && "quiet"], onclick }, turn),
      figures.worth.toFixed(1),
      ...partsOf(viewer).map((part) => swing(figures[part])),
      figures.gained.toFixed(1),
    ];
  });
  const { measure } = review;
  return h(
    "details",
    { key: seat },
    h("summary", null, t("review.by_turn"), " ", player(viewer, seat)),
    table(["turn", `worth.${measure}`, ...partsOf(viewer), `gained.${measure}`], rows),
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
    seats.map((each) => byTurn(viewer, each)),
  );
}
