// The heading of the standings: who won, the tie-break, and a solo score against par.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";

/** @typedef {import("./screen.js").Finish} Finish */

/** @param {Finish} finish */
export function headline({ game, result: { winners }, yourSeat, nameOf }) {
  if (winners.length === 0) return t("standings.solo.lost");
  if (winners.length > 1) return t("standings.share", { names: listOf(winners.map(nameOf)) });
  if (winners[0] !== yourSeat) return t("standings.wins", { name: nameOf(winners[0]) });
  return t(game.opposition ? "standings.solo.won" : "standings.you_win");
}

/** @param {Finish} finish */
function tieBreak({ game, result }) {
  if (game.opposition?.gears === game.seats[0].gears) return t("standings.solo.tied");
  return result.tie_break && t(`standings.tie.${result.tie_break}`);
}

/** @param {Finish} finish */
function againstPar({ game, par }) {
  if (par === null) return null;
  const gap = game.seats[0].gears - Math.round(par);
  const side = ["below", "level", "above"][Math.sign(gap) + 1];
  return h(
    "p",
    { class: "against-par" },
    h("b", null, t(`standings.par.${side}`, { gap: Math.abs(gap) })),
    t("standings.par", { par: Math.round(par) }),
  );
}

/**
 * Who won, and what decided it if the gears did not.
 * @param {Finish} finish
 */
export function resultHeading(finish) {
  const decided = tieBreak(finish);
  const focus = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  return [
    h("h1", { tabindex: -1, ref: focus }, headline(finish)),
    h("p", { class: "muted" }, t("standings.turns", { count: finish.game.turn })),
    decided && h("p", { class: "tie-break" }, decided),
    againstPar(finish),
  ];
}
