// Draws the middle of the table: the skull with its dice, and the bank beside it.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { pot } from "../../parts/board/pot.js";
import { skull } from "../../parts/board/skull.js";
import { cubes } from "../../parts/board/tokens.js";
import { levelsAsPaid } from "../../parts/rule-wording.js";
import { placementsOf } from "./input/placements.js";

/** @typedef {import("./view-model.js").ViewModel} ViewModel */
/** @typedef {import("./input/input-state.js").InputState} InputState */

/**
 * The placement to preview: the one under the pointer, or the only one that the chosen dice allow.
 * @param {ViewModel} model
 * @param {InputState} input
 */
function intended({ game, choices }, { previewed, chosen }) {
  if (previewed || chosen.length === 0) return previewed;
  const faces = chosen.map((place) => (game.faces ?? [])[place]);
  const placements = placementsOf(choices, faces);
  return placements.length === 1 ? placements[0] : null;
}

/**
 * @param {ViewModel} model
 * @param {InputState} [input]
 */
function skullInPlay(model, input) {
  const { game, leftOver, rules } = model;
  const levels = levelsAsPaid(rules);
  if (leftOver) return skull({ levels, board: leftOver.board, skullsScore: leftOver.skulls_score });
  const placing = input && intended(model, input);
  const payouts = placing
    ? [placing]
    : game.choices.filter(({ command }) => command.do !== "place");
  return skull({
    levels,
    board: game.board,
    floor: game.floor,
    skullsScore: payouts.some((choice) => choice.skulls_score),
    preview: placing?.command,
  });
}

/**
 * The skull in its den.
 * @param {ViewModel} model
 * @param {InputState} [input] previews what the tumbler is about to place
 */
export function skullArea(model, input) {
  return h("div", { class: "skull-area" }, skullInPlay(model, input));
}

/**
 * The turn's number, the pot and the supply of cubes.
 * @param {ViewModel} model
 */
export function bank({ game, room, rules }) {
  return h(
    "div",
    { class: "bank" },
    h("p", { class: "bank-turn" }, t("table.turn", { turn: game.turn })),
    pot(game.pot, room.pots[room.settings.length]),
    rules.rerolls.includes("cube") &&
      h("p", { class: "bank-supply" }, h("span", null, t("table.supply")), cubes(game.supply)),
  );
}
