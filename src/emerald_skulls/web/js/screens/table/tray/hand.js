// Draws the dice in the tumbler's hand, which the tumbler taps to select.

import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { isPlaceable } from "../input/placements.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */
/** @typedef {import("../input/input-state.js").InputState} InputState */

/**
 * The CSS variables that tilt and move each die a little differently, the same at every redraw.
 * @param {number} place
 */
export function scatter(place) {
  return { "--place": place, "--tilt": `${((place * 5 + 2) % 7) * 2 - 6}deg` };
}

/**
 * @param {ViewModel} model
 * @param {InputState | undefined} input
 */
function rolledDice(model, input) {
  const { game, choices } = model;
  return (game.faces ?? []).map((face, place) => {
    const fits = isPlaceable(game.choices, face);
    const props = { key: `rolled.${place}`, class: ["hand-die rolled", !fits && "unfit"] };
    if (!input || choices.length === 0) {
      return h("span", { ...props, vars: scatter(place) }, die(face));
    }
    const toggle = {
      disabled: !fits,
      "aria-pressed": input.chosen.includes(place),
      onclick: () => input.sender.busy || input.tapDie(model, place),
    };
    return h("button", { ...props, ...toggle, vars: scatter(place) }, die(face));
  });
}

/**
 * The tumbler's dice: blank until they are rolled, and shaking while an early roll waits.
 * @param {ViewModel} model
 * @param {InputState} [input] lets the tumbler choose among them
 */
export function hand(model, input) {
  const { game, hold } = model;
  const blanks = Array.from({ length: game.hand }, (_, place) =>
    h("span", { key: place, class: "hand-die", vars: scatter(place) }, die(null)),
  );
  return h(
    "div",
    {
      class: ["hand", hold?.roll_waiting && "shaking"],
      role: "group",
      "aria-label": t("table.hand", { dice: t("table.dice", { count: game.hand }) }),
    },
    game.faces ? rolledDice(model, input) : blanks,
  );
}
