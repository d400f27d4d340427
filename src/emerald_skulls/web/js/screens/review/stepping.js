// The buttons and keys that step through the game: by a move, by a turn, or to the next mistake.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

const SOUND = ["best", "close", "to_win"];

/**
 * The mistakes of the player who is followed, or everyone's.
 * @param {Viewer} viewer
 */
export function mistakesIn({ review, seat }) {
  const unsound = review.decisions.filter(({ grade }) => !SOUND.includes(grade));
  return unsound.filter((decision) => seat === null || decision.seat === seat);
}

/** @param {Viewer} viewer */
function destinations(viewer) {
  const { review, replay, step } = viewer;
  const last = replay.frames.length - 1;
  const turns = review.turns.map(({ moves: [first] }) => first);
  const mistakes = mistakesIn(viewer).map(({ after }) => after);
  return {
    turn_back: turns.filter((first) => first < step).pop() ?? 0,
    back: Math.max(step - 1, 0),
    on: Math.min(step + 1, last),
    turn_on: turns.find((first) => first > step) ?? last,
    mistake: mistakes.find((after) => after > step) ?? mistakes[0] ?? step,
  };
}

/**
 * @param {Viewer} viewer
 * @param {KeyboardEvent} event
 * @returns {number | null} where this key leads
 */
export function stepFor(viewer, { key, shiftKey, altKey, ctrlKey, metaKey, target }) {
  const inField = target instanceof Element && target.matches("input:not([type=file]), select");
  if (altKey || ctrlKey || metaKey || inField) return null;
  const to = destinations(viewer);
  if (key === "ArrowLeft") return shiftKey ? to.turn_back : to.back;
  if (key === "ArrowRight") return shiftKey ? to.turn_on : to.on;
  return null;
}

const ARROWS = {
  turn_back: "M5 4v12M16 4 8 10l8 6z",
  back: "M14 4 6 10l8 6z",
  on: "M6 4l8 6-8 6z",
  turn_on: "M15 4v12M4 4l8 6-8 6z",
};

/** @param {Viewer} viewer */
export function stepButtons(viewer) {
  const buttons = Object.entries(destinations(viewer)).map(([way, step]) => {
    const arrow = Reflect.get(ARROWS, way);
    const name = t(`review.step.${way}`);
    return h(
      "button",
      {
        class: ["button", way === "on" && "brass"],
        "data-step": way,
        "aria-label": name,
        title: name,
        // Unlike `disabled`, this keeps the focus.
        "aria-disabled": step === viewer.step,
        onclick: () => viewer.goTo(step),
      },
      arrow
        ? h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: arrow }))
        : name,
    );
  });
  return h("div", { class: "review-steps" }, buttons);
}
