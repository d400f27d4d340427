// Says what a choice in a lesson was worth, beside the best and beside what was played in the game.

import { h } from "../../../base/dom.js";
import { t, text } from "../../../base/i18n.js";
import { percent, tenths } from "../../../base/numbers.js";
import { gapText, worthText } from "../figures.js";

/** @typedef {import("#server").HintOption} Option */
/** @typedef {import("#server").FileReview} Review */

/**
 * The gears and the risk behind an option's worth.
 * @param {Option} option
 */
function grounds({ gears, bust, chance, pays }) {
  if (bust !== undefined) {
    return t("review.lesson.move", { gears: tenths(gears), bust: percent(bust) });
  }
  return chance !== undefined && t("review.lesson.bet", { chance: percent(chance), pays });
}

/**
 * @param {Option} chosen
 * @param {Option} best
 * @param {Option} played
 */
function standing(chosen, best, played) {
  if (chosen.worth >= best.worth) return "best";
  if (chosen === played) return "same";
  return chosen.worth > played.worth ? "better" : "no_better";
}

/**
 * @param {Review} review
 * @param {import("#server").Lesson} lesson
 * @param {Option} chosen
 */
export function verdict(review, { decision, options, title }, chosen) {
  const { played: made, why } = review.decisions[decision];
  const [best] = options;
  const played =
    options.find(({ command }) => JSON.stringify(command) === JSON.stringify(made.command)) ?? best;
  const rows = Object.entries({ chosen, best, played }).map(([role, option]) =>
    h(
      "tr",
      { "data-role": role },
      h("th", { scope: "row" }, t(`review.lesson.row.${role}`)),
      h("td", null, h("b", null, text(option.label)), h("small", null, grounds(option))),
      h("td", { class: "verdict-worth" }, worthText(review, option.worth)),
    ),
  );
  const stands = standing(chosen, best, played);
  const cost = gapText(review, best.worth, chosen.worth);
  const basis = review.solved ? "solved" : "estimated";
  const caption = review.measure === "win_chance" ? `review.chance.${basis}` : "review.final_score";
  return {
    title: t(`review.verdict.${stands}`),
    body: h(
      "div",
      { class: "verdict", "data-verdict": stands },
      stands !== "best" && h("p", null, t("review.verdict.short_by", { cost })),
      h("table", null, h("caption", null, t(caption)), h("tbody", null, rows)),
      h("p", { class: "verdict-why" }, h("b", null, text(title)), text(why)),
    ),
  };
}
