// The chart of everyone's chance to win, or in solo of the gears. It is a slider too: a press on it
// goes to that moment. Two lines share one plot. More would tangle, so each gets a lane.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { percent } from "../../base/numbers.js";
import { marker, OPPOSITION, seatColour } from "../../parts/board/marker.js";
import { viewModelAt } from "./board.js";
import { mistakesIn } from "./stepping.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */
/** @typedef {{seat: number, name: string, values: number[]}} Line with a value for each frame */
/** @typedef {{lines: Line[], top: number, format: (value: number) => string}} Plotted */

const MOST_IN_ONE_PLOT = 2;

/**
 * @param {Viewer} viewer
 * @returns {Plotted}
 */
function plotted(viewer) {
  const { chances } = viewer.review;
  const { nameOf } = viewModelAt(viewer);
  /** @type {(seat: number, values: number[]) => Line} */
  const line = (seat, values) => ({ seat, name: nameOf(seat), values });
  if (chances) {
    const of = (/** @type {number} */ seat) => chances.map((all) => all[seat]);
    return { lines: chances[0].map((_, seat) => line(seat, of(seat))), top: 1, format: percent };
  }
  const games = viewer.replay.frames.map(({ game }) => game);
  const own = games.map(({ seats }) => seats[0].gears);
  const opposed = games.map(({ opposition }) => opposition?.gears ?? 0);
  const top = Math.ceil(Math.max(1, ...own, ...opposed) / 10) * 10;
  return { lines: [line(0, own), line(OPPOSITION, opposed)], top, format: String };
}

/**
 * Draws some lines on one pair of axes, with their players' mistakes.
 * @param {Viewer} viewer
 * @param {Plotted} plotted
 */
function plot(viewer, { lines, top, format }) {
  const { review, step } = viewer;
  const last = lastFrame(viewer);
  const alone = lines.length === 1;
  /** @type {(frame: number, value: number) => object} */
  const at = (frame, value) => ({ "--x": frame / last, "--y": value / top });

  const paths = lines.map(({ seat, values }, place) => {
    const points = values.map((value, frame) => `${frame},${(1 - value / top).toFixed(3)}`);
    const colour = seatColour(seat);
    return [
      alone && h("polygon", { fill: colour, points: `0,1 ${points.join(" ")} ${last},1` }),
      h("polyline", { class: place > 0 && "second", stroke: colour, points: points.join(" ") }),
    ];
  });
  const mistakes = lines.map(({ seat, values }) =>
    mistakesIn(viewer)
      .filter((decision) => decision.seat === seat)
      .map(({ after, grade }) =>
        h("i", { class: `chart-dot graded-${grade}`, vars: at(after, values[after]) }),
      ),
  );
  const turns = review.turns.map(({ moves: [first] }) => `M${first} 0V1`).join("");
  return h(
    "div",
    { class: "chart-plot" },
    h(
      "svg",
      { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": true },
      h("path", { class: "chart-grid", d: `${turns}M0 0H${last}M0 .5H${last}M0 1H${last}` }),
      paths,
    ),
    !alone && [0, top / 2, top].map((value) => h("small", { vars: at(0, value) }, format(value))),
    mistakes,
    !alone &&
      lines.map(({ seat, name, values }) =>
        h("i", { class: "chart-marker", vars: at(step, values[step]) }, marker(seat, name)),
      ),
  );
}

/** @param {Viewer} viewer */
const lastFrame = ({ replay }) => Math.max(replay.frames.length - 1, 1);

/**
 * A line and a number for each turning point. A number moves right to clear those before it, and
 * left to leave room for those after it. CSS does the sums, since only it knows the plot's width.
 * @param {number[]} places from 0 to 1, in rising order
 */
function flags(places) {
  const widths = (/** @type {number} */ count) => `${count} * var(--number-width)`;
  return places.map((x, index) => {
    const clear = places.slice(0, index + 1).map((at, n) => `${at * 100}% + ${widths(index - n)}`);
    const left = `min(max(${clear}), 100% - ${widths(places.length - 1 - index)})`;
    return [
      h("i", { class: "chart-flag", vars: { "--x": x } }),
      h("b", { class: "ordinal", vars: { "--left": left } }, index + 1),
    ];
  });
}

/** @param {Viewer} viewer */
export function chart(viewer) {
  const { review, replay, step } = viewer;
  const all = plotted(viewer);
  const { lines, format } = all;
  const inLanes = lines.length > MOST_IN_ONE_PLOT;
  const title = t(`review.chart.${review.measure}`);

  const legend = lines.map(({ seat, name, values }) =>
    h(
      "li",
      { class: seat === viewer.seat && "followed" },
      marker(seat, name),
      h("bdi", null, name),
      h("b", null, format(values[step])),
    ),
  );
  const turningPoints = (review.turning_points ?? []).map(({ after }) => after / lastFrame(viewer));
  const standing = lines.map(({ name, values }) => `${name} ${format(values[step])}`).join(", ");
  const slider = h("input", {
    type: "range",
    min: 0,
    max: replay.frames.length - 1,
    value: String(step),
    "aria-label": title,
    "aria-valuetext": `${t("table.turn", { turn: replay.frames[step].game.turn })}: ${standing}`,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      viewer.goTo(target.valueAsNumber),
  });
  return h(
    "figure",
    { class: ["review-chart", inLanes && "in-lanes"], vars: { "--lanes": lines.length } },
    h("figcaption", null, h("b", null, title), h("span", null, t("review.chart.dots"))),
    h(
      "div",
      { class: "chart-plots" },
      inLanes ? lines.map((line) => plot(viewer, { ...all, lines: [line] })) : plot(viewer, all),
      flags(turningPoints),
      h("i", { class: "chart-now", vars: { "--x": step / lastFrame(viewer) } }),
      slider,
    ),
    h("ul", { class: "chart-legend" }, legend),
  );
}
