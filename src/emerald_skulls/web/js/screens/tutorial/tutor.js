// Draws the tutor and his words, in a strip above the table so that they never cover a control.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { goblin } from "../../parts/board/goblin.js";
import { STEPS, TUTOR } from "./script.js";

/** @param {import("./runner.js").Runner} runner */
export function tutorStrip({ place, replying, slips, advance }) {
  const { say, asks, meanwhile } = STEPS[place];
  const line = replying && meanwhile ? meanwhile : say;
  const slip = slips[slips.length - 1];
  const next = {
    class: "button brass small",
    "data-do": "next",
    onclick: advance,
  };
  return h(
    "section",
    {
      class: "tutor",
      "aria-label": t("tutorial.coach"),
      "data-line": line,
      vars: { "--progress": place / (STEPS.length - 1) },
    },
    goblin(TUTOR),
    h(
      "div",
      { class: "tutor-words", "aria-live": "polite" },
      h("p", { key: line }, t(`tutorial.say.${line}`)),
      slip && h("p", { key: slips.length, class: "tutor-nudge" }, t(`tutorial.nudge.${slip}`)),
    ),
    h(
      "div",
      { class: "tutor-buttons" },
      h("a", { class: "button quiet small", href: "#/" }, t("tutorial.leave")),
      !asks && !replying && h("button", next, t("tutorial.next")),
    ),
  );
}
