import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { pot } from "../../parts/board/pot.js";
import { skull } from "../../parts/board/skull.js";
import { cubes } from "../../parts/board/tokens.js";
import { placementsOf } from "./input/placements.js";

/** @typedef {import("./view-model.js").Outlook} Outlook */
/** @typedef {import("./input/input-state.js").Controls} Controls */

/**
 * The placement that the tumbler is eyeing, or the only one that the chosen dice allow.
 * @param {Outlook} outlook
 * @param {Controls} controls
 */
function intended({ game, choices }, { eyed, chosen }) {
  if (eyed || chosen.length === 0) return eyed;
  const faces = chosen.map((place) => (game.faces ?? [])[place]);
  const placements = placementsOf(choices, faces);
  return placements.length === 1 ? placements[0] : null;
}

/**
 * @param {Outlook} outlook
 * @param {Controls} [controls]
 */
function skullInPlay(outlook, controls) {
  const { game, leftOver, rules } = outlook;
  const { levels } = rules;
  if (leftOver) return skull({ levels, board: leftOver.board, skullsScore: leftOver.skulls_score });
  const placing = controls && intended(outlook, controls);
  const payouts = placing
    ? [placing]
    : game.choices.filter(({ command }) => command.do !== "place");
  const { level, numbered, skulls } = placing?.command ?? { do: "" };
  return skull({
    levels,
    board: game.board,
    floor: game.floor,
    skullsScore: payouts.some((choice) => choice.skulls_score),
    preview: placing && { level, numbered, skulls },
  });
}

/**
 * The skull in its den.
 * @param {Outlook} outlook
 * @param {Controls} [controls] previews what the tumbler is about to place
 */
export function altar(outlook, controls) {
  return h("div", { class: "altar" }, skullInPlay(outlook, controls));
}

/**
 * The turn's number, the pot and the supply of cubes.
 * @param {Outlook} outlook
 */
export function bank({ game, room }) {
  return h(
    "div",
    { class: "bank" },
    h("p", { class: "bank-turn" }, t("table.turn", { turn: game.turn })),
    pot(game.pot, room.pots[room.settings.length]),
    h("p", { class: "bank-supply" }, h("span", null, t("table.supply")), cubes(game.supply)),
  );
}
