// Lays out a review.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { copyFrom } from "../../parts/controls/link-to-copy.js";
import { toast } from "../../parts/controls/toast.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { commentary } from "./commentary.js";
import { lessonList } from "./lessons/list.js";
import { luckAndSkill } from "./luck-and-skill.js";
import { stepButtons } from "./stepping.js";
import { heading } from "./summary.js";
import { rematchCall, standInNote } from "./table-news.js";
import { turningPoints } from "./turning-points.js";

/** @typedef {import("./viewer.js").Viewer} Viewer */

/**
 * @param {Viewer} viewer
 * @param {string | null} link
 * @param {import("../../base/dom.js").Child} filePicker
 */
export function page(viewer, link, filePicker) {
  return h(
    "div",
    { class: "review" },
    heading(viewer, viewer.table && standInNote(viewer.table)),
    lessonList(viewer),
    h("div", { class: "review-course" }, turningPoints(viewer), chart(viewer)),
    h(
      "section",
      { class: "review-replay", "aria-label": t("review.stage") },
      board(viewer),
      stepButtons(viewer),
      commentary(viewer),
    ),
    luckAndSkill(viewer),
    h(
      "footer",
      { class: "panel stack" },
      h("h2", null, t("review.yardstick")),
      h("p", { class: "muted" }, text(viewer.review.yardstick)),
      link && sharing(link),
      h(
        "div",
        { class: "button-row" },
        h("a", { class: "button primary", href: "#/" }, t("review.play")),
        filePicker,
      ),
    ),
    viewer.table && rematchCall(viewer.table),
  );
}

/** @param {string} link */
function sharing(link) {
  /** @param {{currentTarget: HTMLElement}} event */
  async function onclick({ currentTarget }) {
    const field = /** @type {HTMLInputElement} */ (currentTarget.previousElementSibling);
    if (await copyFrom(field)) toast(t("review.copied"));
  }
  return h(
    "div",
    { class: "review-link" },
    h("input", { class: "text-box", readonly: true, value: link, "aria-label": t("review.link") }),
    h("button", { class: "button", onclick }, t("review.copy")),
  );
}
