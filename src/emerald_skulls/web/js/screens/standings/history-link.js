import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { gamesOfKind, playedGames } from "../../parts/solo-history.js";

/**
 * The way from the standings of a solo game to the history, with news of a best score.
 * @param {import("../../net/types.js").View} view
 */
export function historyLink({ dice }) {
  const game = playedGames().find(({ id }) => id === dice.commitment);
  if (!game) return null;
  const others = gamesOfKind(game.kind).filter(({ id }) => id !== game.id);
  const isBest = others.length > 0 && others.every(({ score }) => score < game.score);
  return h(
    "a",
    { class: ["button", isBest && "brass"], "data-do": "history", href: "#/history" },
    t(isBest ? "history.new_best" : "history.title"),
  );
}
