// The controls for entering a roll, one face at a time.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { die, faceName } from "../../parts/board/die.js";

/** @typedef {import("./screen.js").Calculator} Calculator */
/** @typedef {import("#server").Face} Face */

/** @param {Calculator} calculator */
export function rollEditor(calculator) {
  const { hand, roll } = calculator.question;
  const rolled = roll ?? [];
  // Draw at most seven dice. A URL may ask for more, which the server refuses.
  const unknown = Math.max(0, Math.min(hand, 7) - rolled.length);
  const over = calculator.advice?.phase === "cash" && !calculator.waiting;
  const undo = {
    class: "button step",
    "data-do": "undo",
    "aria-label": t("odds.undo"),
    title: t("odds.undo"),
    disabled: !history.state?.undoable,
    onclick: () => history.back(),
  };
  return [
    h(
      "div",
      { class: "roll-tray" },
      h("button", undo, "↩\uFE0E"),
      h(
        "div",
        { role: "group", "aria-label": t("odds.roll") },
        rolled.map((face, place) => rolledDie(calculator, face, place)),
        Array.from({ length: unknown }, () => h("span", { class: "die-button" }, die(null))),
        hand + rolled.length === 0 && h("p", { class: "hint" }, t("odds.how")),
      ),
    ),
    unknown > 0 && !over && facePad(calculator),
  ];
}

/**
 * @param {Calculator} calculator
 * @param {Face} face
 * @param {number} place
 */
function rolledDie({ question: { roll }, change }, face, place) {
  const props = {
    class: "die-button",
    "aria-label": t("odds.unroll", { face: faceName(face) }),
    onclick: () => change({ roll: roll?.filter((_, other) => other !== place) }),
  };
  return h("button", props, die(face));
}

/** @param {Calculator} calculator */
function facePad({ question, rules, change }) {
  const rolled = question.roll ?? [];

  /** @param {Face} face */
  function key(face) {
    const props = {
      class: "die-button",
      "data-face": face,
      "aria-label": t("odds.rolled", { face: faceName(face) }),
      onclick: () => change({ roll: [...rolled, face] }, { amend: rolled.length > 0 }),
    };
    return h("button", props, die(face));
  }

  return h("div", { class: "face-pad" }, [...new Set(rules.faces)].map(key));
}
