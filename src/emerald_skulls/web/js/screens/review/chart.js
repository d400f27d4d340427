// The chart of everyone's gears over time. It is a slider too: a press on it goes to that moment.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { marker, OPPOSITION, seatColour } from "../../parts/board/marker.js";
import { viewModelAt } from "./board.js";
import { mistakesIn } from "./stepping.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * @param {Viewer} viewer
 * @returns {Map<number, number[]>} by seat, the gears in each frame
 */
function fortunes({ replay: { players, frames } }) {
  const games = frames.map(({ game }) => game);
  const lines = new Map(
    players.map((_, seat) => [seat, games.map(({ seats }) => seats[seat].gears)]),
  );
  if (!games[0].opposition) return lines;
  return lines.set(
    OPPOSITION,
    games.map(({ opposition }) => opposition?.gears ?? 0),
  );
}

/** @param {Viewer} viewer */
export function chart(viewer) {
  const { review, replay, step, seat: followed } = viewer;
  const { nameOf, game } = viewModelAt(viewer);
  const lines = fortunes(viewer);
  const last = Math.max(replay.frames.length - 1, 1);
  const top =
    Math.ceil(Math.max(1, ...[...lines.values()].map((line) => Math.max(...line))) / 10) * 10;

  /**
   * @param {number} frame
   * @param {number} gears
   */
  const at = (frame, gears) => ({ "--x": frame / last, "--y": gears / top });

  const paths = [...lines].map(([seat, gears]) =>
    h("polyline", {
      class: followed !== null && seat !== followed && "faint",
      stroke: seatColour(seat),
      points: gears.map((count, frame) => `${frame},${top - count}`).join(" "),
    }),
  );
  const turns = review.turns.map(({ moves: [first] }) => `M${first} 0V${top}`).join("");
  const mistakes = mistakesIn(viewer).map(({ after, seat, grade }) =>
    h("i", { class: `chart-dot graded-${grade}`, vars: at(after, lines.get(seat)?.[after] ?? 0) }),
  );
  const markers = [...lines].map(([seat, gears]) =>
    h("i", { class: "chart-marker", vars: at(step, gears[step]) }, marker(seat, nameOf(seat))),
  );
  const standing = [...lines].map(([seat, gears]) => `${nameOf(seat)} ${gears[step]}`).join(", ");
  return h(
    "figure",
    { class: "review-chart" },
    h("figcaption", null, h("b", null, t("review.chart")), h("span", null, t("review.chart.dots"))),
    h(
      "div",
      { class: "chart-plot" },
      h(
        "svg",
        { viewBox: `0 0 ${last} ${top}`, preserveAspectRatio: "none", "aria-hidden": true },
        h("path", {
          class: "chart-grid",
          d: `${turns}M0 0H${last}M0 ${top / 2}H${last}M0 ${top}H${last}`,
        }),
        h("path", { class: "chart-now", d: `M${step} 0V${top}` }),
        paths,
      ),
      [0, top / 2, top].map((gears) => h("small", { vars: at(0, gears) }, gears)),
      mistakes,
      markers,
      h("input", {
        type: "range",
        min: 0,
        max: replay.frames.length - 1,
        value: String(step),
        "aria-label": t("review.chart"),
        "aria-valuetext": `${t("table.turn", { turn: game.turn })}: ${standing}`,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          viewer.goTo(target.valueAsNumber),
      }),
    ),
  );
}
