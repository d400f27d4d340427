// Draws the tutor and his words, in a strip above the table so that they never cover a control.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { goblin } from "../../parts/board/goblin.js";
import { exhibit } from "./exhibit.js";
import { forgetProgress } from "./progress.js";
import { TUTOR } from "./script.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * @param {string} line
 * @param {{progress?: number, nudge?: Child, button?: Child}} [extras]
 */
export function tutorStrip(line, { progress = 0, nudge, button } = {}) {
  const leave = { class: "button quiet small", href: "#/", onclick: forgetProgress };
  return h(
    "section",
    {
      class: "tutor",
      "aria-label": t("tutorial.coach"),
      "data-line": line,
      vars: { "--progress": progress },
    },
    goblin(TUTOR),
    h(
      "div",
      { class: "tutor-words", "aria-live": "polite" },
      h("p", { key: line }, t(`tutorial.say.${line}`)),
      nudge,
    ),
    h("div", { class: "tutor-buttons" }, h("a", leave, t("tutorial.leave")), button),
  );
}

/**
 * What the tutor says to a wrong tap. For a wrong answer to a quiz, that is what the bet wins on.
 * @param {import("#server").RulesView} rules
 * @param {import("./runner.js").Slip} slip
 */
function nudgeWords(rules, { kind, on }) {
  if (!on) return t(`tutorial.nudge.${kind}`);
  const bet = rules.bets[on];
  return t("tutorial.nudge.other_bet", { name: text(bet.name), wins: text(bet.text) });
}

/**
 * The tutor at the runner's present step, with whatever he holds up.
 * @param {import("./runner.js").Runner} runner
 */
export function tutorAtStep({ steps, place, replying, slips, link, advance, isQuizzing, reveal }) {
  const { say, asks, meanwhile, shows } = steps[place];
  const { rules } = link.state.view;
  const slip = slips[slips.length - 1];
  const next = { key: "next", class: "button brass small", "data-do": "next", onclick: advance };
  const show = { key: "show", class: "button small", "data-do": "show", onclick: reveal };
  const strip = tutorStrip(replying && meanwhile ? meanwhile : say, {
    progress: place / (steps.length - 1),
    nudge: slip && h("p", { key: slips.length, class: "tutor-nudge" }, nudgeWords(rules, slip)),
    button: [
      !asks && !replying && h("button", next, t("tutorial.next")),
      isQuizzing() && h("button", show, t("tutorial.show")),
    ],
  });
  return [strip, shows && exhibit(rules, shows)];
}
