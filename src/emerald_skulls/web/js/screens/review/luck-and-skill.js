// Luck and skill: what the dice did, what a player's own choices did, and what others' did.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { player, swing } from "./decision.js";

/** @typedef {import("./types.js").Study} Study */
/** @typedef {import("./types.js").Split} Split */
/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * Alone, nobody else has a choice.
 * @param {Study} study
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

/** @param {Study} study */
function totals(study) {
  const { players } = study.review;
  const parts = /** @type {const} */ ([...partsOf(study), "difference"]);
  const most = Math.max(1, ...players.flatMap((each) => parts.map((part) => Math.abs(each[part]))));
  /** @param {number} amount */
  const withBar = (amount) => [
    swing(amount),
    h("i", {
      class: ["split-bar", amount < 0 && "down"],
      vars: { "--size": Math.abs(amount) / most },
    }),
  ];
  const rows = players.map((each, seat) => [
    [player(study, seat), h("small", null, t("review.sound", each))],
    ...parts.map((part) => withBar(each[part])),
  ]);
  return table(["player", ...parts], rows);
}

/**
 * @param {Study} study
 * @param {number} seat
 */
function byTurn(study, seat) {
  const { review } = study;
  const rows = review.turns.map(({ turn, tumbler, moves: [first], seats }) => {
    const books = seats[seat];
    const onclick = () => study.goTo(first, { reveal: true });
    return [
      h("button", { class: ["button small", tumbler !== seat && "quiet"], onclick }, turn),
      books.worth.toFixed(1),
      ...partsOf(study).map((part) => swing(books[part])),
      books.gained.toFixed(1),
    ];
  });
  const { measure } = review;
  return h(
    "details",
    { key: seat },
    h("summary", null, t("review.by_turn"), " ", player(study, seat)),
    table(["turn", `worth.${measure}`, ...partsOf(study), `gained.${measure}`], rows),
  );
}

/** @param {Study} study */
export function split(study) {
  const { review, seat } = study;
  const seats = seat === null ? [...review.players.keys()] : [seat];
  return h(
    "section",
    { class: "panel review-split" },
    h("h2", null, t("review.split")),
    h("p", { class: "muted" }, t(`review.split.${review.measure}`)),
    totals(study),
    seats.map((each) => byTurn(study, each)),
  );
}
