// Draws a profile's figures: wins, accuracy over time, and the record against friends and bots.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { percent } from "../../base/numbers.js";
import { goblin } from "../../parts/board/goblin.js";
import { botLevelName } from "../../parts/controls/bot-levels.js";
import { chart } from "./chart.js";
import { CHARTED, mean, shortDate, totalTiles } from "./progress.js";

/** @typedef {import("#server").MyFigures} Figures */

/** As many games as the server's accuracies cover. */
const MOST_ACCURACIES = 100;

/** @param {Figures} figures */
export function overall({ games, wins, accuracy }) {
  if (games === 0) return null;
  return totalTiles({ played: games, wins, accuracy: accuracy === null ? "–" : percent(accuracy) });
}

/**
 * A column for each game, or for each few games once there are more than fit.
 * @param {Figures} figures
 */
export function accuracyChart({ accuracies }) {
  if (accuracies.length === 0) return null;
  const size = Math.ceil(accuracies.length / CHARTED);
  const columns = [];
  for (let end = accuracies.length; end > 0; end -= size) {
    const some = accuracies.slice(Math.max(0, end - size), end);
    const value = mean(some.map(({ accuracy }) => accuracy));
    const date = shortDate(accuracies[end - 1].ended_at * 1000);
    const label = t("games.accuracy.column", { date, accuracy: percent(value) });
    columns.unshift({ value, figure: String(Math.round(value * 100)), label, href: null });
  }
  const order = size > 1 ? t("games.accuracy.groups", { size }) : t("games.accuracy.each");
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("games.accuracy")),
    chart("accuracies", columns),
    h("p", { class: "hint" }, order, " ", t("review.accuracy.about")),
    accuracies.length === MOST_ACCURACIES &&
      h("p", { class: "hint" }, t("games.accuracy.latest", { count: MOST_ACCURACIES })),
  );
}

/** @param {Figures} figures */
export function records({ friends, bots }) {
  const rows = [
    ...friends.map((friend) =>
      recordRow(friend, goblin(friend.goblin), h("bdi", { translate: "no" }, friend.name)),
    ),
    ...bots.map((bot, number) => recordRow(bot, goblin(number, true), botLevelName(bot.level))),
  ];
  if (rows.length === 0) return null;
  const heads = ["against", "won", "lost", "tied"].map((name) =>
    h("th", { scope: "col" }, t(`games.record.${name}`)),
  );
  return h(
    "section",
    { class: "panel stack game-records" },
    h("h2", null, t("games.records")),
    h(
      "table",
      { class: "figures" },
      h("thead", null, h("tr", null, heads)),
      h("tbody", null, rows),
    ),
    h("p", { class: "hint" }, t("games.records.about")),
  );
}

/**
 * @param {{won: number, lost: number, tied: number}} record
 * @param {...import("../../base/dom.js").Child} rival
 */
function recordRow({ won, lost, tied }, ...rival) {
  const counts = [won, lost, tied].map((count) => h("td", null, String(count)));
  return h("tr", null, h("th", { scope: "row" }, h("span", null, rival)), counts);
}
