import { h } from "../../../base/dom.js";
import { t } from "../../../base/i18n.js";
import { die } from "../../../parts/board/die.js";
import { isPlaceable } from "../input/placements.js";

/** @typedef {import("../view-model.js").Outlook} Outlook */
/** @typedef {import("../input/input-state.js").Controls} Controls */

/**
 * Each die lies and moves a little differently, and the same way at every redraw.
 * @param {number} place
 */
export function scatter(place) {
  return { "--place": place, "--tilt": `${((place * 5 + 2) % 7) * 2 - 6}deg` };
}

/**
 * @param {Outlook} outlook
 * @param {Controls | undefined} controls
 */
function rolledDice(outlook, controls) {
  const { game, choices } = outlook;
  return (game.faces ?? []).map((face, place) => {
    const fits = isPlaceable(game.choices, face);
    const props = { key: `rolled.${place}`, class: ["hand-die rolled", !fits && "unfit"] };
    if (!controls || choices.length === 0) {
      return h("span", { ...props, vars: scatter(place) }, die(face));
    }
    const toggle = {
      disabled: !fits,
      "aria-pressed": controls.chosen.includes(place),
      onclick: () => controls.sender.busy || controls.tapDie(outlook, place),
    };
    return h("button", { ...props, ...toggle, vars: scatter(place) }, die(face));
  });
}

/**
 * The tumbler's dice: blank until they are rolled, and shaking while an early roll waits.
 * @param {Outlook} outlook
 * @param {Controls} [controls] lets the tumbler choose among them
 */
export function hand(outlook, controls) {
  const { game, hold } = outlook;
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
    game.faces ? rolledDice(outlook, controls) : blanks,
  );
}
