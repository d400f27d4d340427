// Draws a hint: its reason, and the table of options.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { percent, tenths } from "../../../base/numbers.js";

/** @typedef {import("#server").Hint} Hint */
/** @typedef {import("#server").HintOption} Option */
/** @typedef {(command: import("#server").CommandDict) => void} Play */

/**
 * One option's figures: for a gambler what the one marker brings, and for a tumbler the whole turn.
 * @param {Option} option
 */
function columns({ command, worth, gears, cubes = 0, bust, chance, pays }) {
  if (bust !== undefined) {
    const note = t(cubes >= 0.05 ? "hint.pay_and_cubes" : "hint.pay", {
      gears: tenths(gears),
      cubes: tenths(cubes),
    });
    return { note, amount: worth, odds: percent(bust), risky: bust >= 0.25 };
  }
  const note = command.do === "pass" ? t("hint.kept") : t("hint.pays", { count: pays });
  return { note, amount: gears, odds: chance === undefined ? "" : percent(chance), risky: false };
}

/**
 * @param {Hint} hint
 * @param {Play} play
 */
function optionTable({ options, measure, to_win }, play) {
  const gambling = options[0].bust === undefined;
  const rows = options.map((option, place) => {
    const { note, amount, odds, risky } = columns(option);
    const tag = place === to_win?.option ? "hint.to_win" : place === 0 && "hint.best";
    return h(
      "tr",
      { key: JSON.stringify(option.command), class: place === 0 && "best" },
      h(
        "th",
        { scope: "row" },
        h(
          "button",
          { "data-hint": "play", onclick: () => play(option.command) },
          h("b", null, text(option.label), " ", tag && h("span", { class: "tag" }, t(tag))),
          h("small", null, note),
        ),
      ),
      h("td", { class: risky && "risky" }, odds),
      h("td", { class: "hint-worth" }, tenths(amount)),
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
  const { why, to_win, yardstick, cube_worth, options } = hint;
  const tumbling = options[0].bust !== undefined;
  return h(
    "div",
    { class: "hint-body" },
    h("p", { class: "hint-why", role: "status" }, text(why)),
    to_win && h("p", { class: "hint-why to-win" }, text(to_win.why)),
    optionTable(hint, play),
    h(
      "details",
      null,
      h("summary", null, t("hint.yardstick")),
      h("p", null, text(yardstick)),
      tumbling &&
        cube_worth !== null &&
        h("p", null, t("hint.cube", { gears: tenths(cube_worth) })),
    ),
  );
}
