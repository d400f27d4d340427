// Draws a hint: its reason, and the table of options. Worths are chances to win, or in solo the
// final score.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { percent, tenths } from "../../../base/numbers.js";

/** @typedef {import("#server").Hint} Hint */
/** @typedef {import("#server").HintOption} Option */
/** @typedef {(command: import("#server").CommandDict) => void} Play */

/** The solved tables are in single precision, so a certainty can be off by this much. */
const NOISE = 1e-6;

/**
 * Formats a chance to win with one decimal, which tells close choices apart.
 * @param {number} chance
 */
function winPercent(chance) {
  if (chance <= NOISE || chance >= 1 - NOISE) return percent(Math.round(chance));
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${tenths(chance * 100)}%`;
}

/**
 * An option's gears and risk: for a gambler of the one marker, and for a tumbler of the whole turn.
 * @param {Option} option
 */
function figures({ gears, cubes = 0, bust, chance, pays }) {
  if (bust !== undefined) {
    const note = t(cubes >= 0.05 ? "hint.pay_and_cubes" : "hint.pay", {
      gears: tenths(gears),
      cubes: tenths(cubes),
    });
    return { note, odds: percent(bust), risky: bust >= 0.25 };
  }
  if (chance === undefined) return { note: t("hint.kept"), odds: "", risky: false };
  const note = t("hint.pays", { count: pays, gears: tenths(gears) });
  return { note, odds: percent(chance), risky: false };
}

/**
 * @param {Hint} hint
 * @param {Play} play
 */
function optionTable({ options, measure }, play) {
  const gambling = options[0].bust === undefined;
  const worthText = measure === "win_chance" ? winPercent : tenths;
  const rows = options.map((option, place) => {
    const { note, odds, risky } = figures(option);
    const tag = place === 0 && h("span", { class: "tag" }, t("hint.best"));
    return h(
      "tr",
      { key: JSON.stringify(option.command), class: place === 0 && "best" },
      h(
        "th",
        { scope: "row" },
        h(
          "button",
          { "data-hint": "play", onclick: () => play(option.command) },
          h("b", null, text(option.label), " ", tag),
          h("small", null, note),
        ),
      ),
      h("td", { class: risky && "risky" }, odds),
      h("td", { class: "hint-worth" }, worthText(option.worth)),
    );
  });
  const heads = ["choice", gambling ? "chance" : "bust", `worth.${measure}`];
  const head = heads.map((name) => h("th", { scope: "col" }, t(`hint.head.${name}`)));
  return h(
    "table",
    { class: "hint-options" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}

/**
 * @param {Hint} hint
 * @param {Play} play
 */
export function hintBody(hint, play) {
  const { why, solved, yardstick, cube_worth, options } = hint;
  const tumbling = options[0].bust !== undefined;
  const source =
    solved !== undefined &&
    h("span", { class: "tag hint-source" }, t(solved ? "hint.solved" : "hint.estimated"));
  return h(
    "div",
    { class: "hint-body" },
    h("p", { class: "hint-why", role: "status" }, text(why), " ", source),
    optionTable(hint, play),
    h(
      "details",
      null,
      h("summary", null, t("hint.yardstick")),
      h("p", null, text(yardstick)),
      tumbling &&
        cube_worth !== null &&
        cube_worth > 0 &&
        h("p", null, t("hint.cube", { points: tenths(cube_worth * 100) })),
    ),
  );
}
