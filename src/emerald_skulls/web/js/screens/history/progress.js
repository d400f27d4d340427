// Draws the solo history's totals, charts and list, for games under the same rules.

import { h } from "../../base/dom.js";
import { language, t } from "../../base/i18n.js";
import { tenths } from "../../base/numbers.js";
import { chart } from "./chart.js";

/** @typedef {import("../../parts/solo-history.js").Played} Played */

/** As many columns as a finger can hit on a phone. */
export const CHARTED = 12;
const TREND_GAMES = 5;

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {Played} game */
const reviewOf = ({ code, gone }) => (gone ? null : `#/review/${encodeURIComponent(code)}`);

/** @param {Played} game */
const when = ({ ended }) => shortDate(ended);

/** @param {number} ended in milliseconds since 1970 */
export function shortDate(ended) {
  const year = new Date(ended).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(ended).toLocaleDateString(language(), { year, month: "short", day: "numeric" });
}

/** @param {Played} game */
function costOf({ mistakes, gone }) {
  if (mistakes != null) return tenths(mistakes);
  return gone ? "–" : "…";
}

/** @param {Played[]} games */
export function totals(games) {
  const scores = games.map(({ score }) => score);
  return totalTiles({
    best: Math.max(...scores),
    mean: tenths(mean(scores)),
    won: `${games.filter(({ won }) => won).length}/${games.length}`,
  });
}

/** @param {Record<string, string | number>} figures by name */
export function totalTiles(figures) {
  const tiles = Object.entries(figures).map(([name, figure]) =>
    h("div", { "data-total": name }, h("dt", null, t(`history.${name}`)), h("dd", null, figure)),
  );
  return h("dl", { class: "history-totals" }, tiles);
}

/** @param {Played[]} games */
export function scores(games) {
  const { par } = games[games.length - 1];
  const columns = games.slice(-CHARTED).map((game) => ({
    value: game.score,
    figure: String(game.score),
    label: t("history.score.column", { date: when(game), score: game.score }),
    href: reviewOf(game),
    good: par ? game.score >= Math.round(par) : game.won,
  }));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("history.scores")),
    chart("scores", columns, par ? Math.round(par) : null),
    h("p", null, par ? t("history.par", { par: Math.round(par) }) : t("history.no_par")),
  );
}

/** @param {Played[]} games */
export function mistakes(games) {
  const columns = games.slice(-CHARTED).map((game) => ({
    value: game.mistakes,
    figure: (game.mistakes ?? 0) >= 10 ? String(Math.round(game.mistakes ?? 0)) : costOf(game),
    label: t("history.cost.column", { date: when(game), cost: costOf(game) }),
    href: reviewOf(game),
  }));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("history.costs")),
    chart("mistakes", columns),
    h("p", { class: "trend" }, trend(games.flatMap((game) => game.mistakes ?? []))),
  );
}

/** @param {number[]} costs */
function trend(costs) {
  const count = Math.min(TREND_GAMES, Math.floor(costs.length / 2));
  if (count < 2) return t("history.trend.soon");
  const [first, latest] = [costs.slice(0, count), costs.slice(-count)].map(mean);
  const way = ["down", "level", "up"][Math.sign(Math.trunc((latest - first) * 2)) + 1];
  const figures = { count, first: tenths(first), latest: tenths(latest) };
  return [h("b", null, t(`history.trend.${way}`)), " ", t("history.trend", figures)];
}

/** @param {Played[]} games */
export function gamesTable(games) {
  const hasPar = games.some(({ par }) => par);
  const columns = ["date", "score", hasPar && "gap", "cost"].filter(Boolean);

  /** @param {Played} game */
  function row(game) {
    const { score, opposition, par, hinted, stoodIn, won } = game;
    const gap = score - Math.round(par ?? 0);
    const href = reviewOf(game);
    return h(
      "tr",
      { key: game.id },
      h(
        "th",
        { scope: "row" },
        when(game),
        hinted && h("small", null, t("history.hinted")),
        stoodIn && h("small", null, t("standings.stood_in")),
      ),
      h("td", { class: won && "won" }, h("b", null, score), ` : ${opposition}`),
      hasPar && h("td", null, gap > 0 ? `+${gap}` : String(gap).replace("-", "−")),
      h("td", { class: "cost" }, costOf(game)),
      h("td", null, href && h("a", { href }, t("history.review"))),
    );
  }

  const heads = columns.map((name) => h("th", { scope: "col" }, t(`history.column.${name}`)));
  return h(
    "section",
    { class: "panel history-games" },
    h("h2", null, t("history.games")),
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, heads, h("td"))),
      h("tbody", null, games.map(row).reverse()),
    ),
  );
}
