// The panel in the standings that says whether the dice were fair.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { callApi, tablePath } from "../../net/api.js";
import { die } from "../board/die.js";
import { audit, entropyStillOwed } from "./audit.js";
import { observationsOf } from "./observations.js";

/** @typedef {import("#server").Face} Face */
/** @typedef {import("#server").TableView} View */
/** @typedef {import("./audit.js").GameRecord} GameRecord */

/**
 * Fetches the record and checks it, once.
 * @param {View} view of a finished table
 * @param {() => void} redraw
 * @returns {() => import("../../base/dom.js").Child} the panel as it stands
 */
export function checkDice(view, redraw) {
  if (view.dice.day && !view.dice.seed) {
    return () => h("p", { class: "hint dice-waiting" }, t("daily.dice.waiting"));
  }
  let panel = () => /** @type {import("../../base/dom.js").Child} */ (null);

  async function check() {
    const record = await callApi("GET", tablePath(view.room.code, "/record")).catch(() => null);
    const observed = observationsOf(view.room.code);
    const fault = record && audit(record, view, observed);
    panel = record
      ? () => findings(record, view, observed, fault)
      : () => h("button", { class: "button", onclick: check }, t("dice.retry"));
    redraw();
  }

  // A server that made a commitment and then keeps its seed to itself fails the check too.
  if (view.dice.seed || observationsOf(view.room.code)) check();
  return () => panel();
}

/**
 * @param {GameRecord} record
 * @param {View} view
 * @param {import("./observations.js").Observations | null} observed
 * @param {import("./audit.js").Fault | null} fault
 */
function findings({ moves, dice }, { rules, room }, observed, fault) {
  const rolls = moves.flatMap((move) => ("faces" in move ? [move.faces] : []));
  const draws = moves.filter((move) => move.do === "draw").length;
  const verdict = fault ? "fails" : observed?.early ? "holds" : "partly";
  const commitment = observed?.commitment ?? dice.commitment;
  const sight = observed ? (observed.early ? "early" : "late") : "never";
  const share = entropyStillOwed(observed, room) ? "dice.ours" : "dice.not_ours";
  const fits = draws > 0 ? "dice.fit_with_cards" : "dice.fit";
  return h(
    "details",
    { class: "panel dice-check", "data-verdict": verdict, open: Boolean(fault) },
    h("summary", null, t(`dice.${verdict}`)),
    fault
      ? faultDetails(fault)
      : h(
          "ul",
          null,
          h("li", null, t(fits, { rolls: rolls.length, draws })),
          h("li", null, t(`dice.seen.${sight}`)),
          h("li", null, t(dice.day ? "daily.dice.shared" : share)),
        ),
    tally(rolls.flat(), rules.faces),
    h("p", { class: "hint" }, t("dice.caveat")),
    h("p", { class: "hint" }, t("dice.yourself")),
    h(
      "code",
      null,
      `emerald-skulls verify emerald-skulls-${room.code}.json --commitment ${commitment}`,
    ),
  );
}

/** @param {import("./audit.js").Fault} fault */
function faultDetails({ kind, number, came, due }) {
  /**
   * @param {string} label
   * @param {Face[]} [faces]
   */
  const row = (label, faces) =>
    faces && h("p", { class: "dice-row" }, h("span", null, t(label)), [...faces].sort().map(die));
  return h(
    "div",
    { class: "dice-fault", role: "alert" },
    h("p", null, t(`dice.fault.${kind}`, { number })),
    row("dice.came", came),
    row("dice.due", due),
  );
}

/**
 * A bar for each face, with a line where an even share would end.
 * @param {Face[]} rolled
 * @param {Face[]} sides
 */
function tally(rolled, sides) {
  const faces = [...new Set(sides)].map((face) => ({
    face,
    came: rolled.filter((each) => each === face).length,
    due: (rolled.length * sides.filter((each) => each === face).length) / sides.length,
  }));
  const tallest = Math.max(1, ...faces.flatMap(({ came, due }) => [came, due]));
  const bars = faces.map(({ face, came, due }) =>
    h(
      "li",
      { vars: { "--came": came / tallest, "--due": due / tallest } },
      die(face),
      h("i", null),
      h("b", null, came),
    ),
  );
  return h(
    "figure",
    { class: "dice-tally" },
    h("ol", null, bars),
    h("figcaption", { class: "hint" }, t("dice.tally", { dice: rolled.length })),
  );
}
