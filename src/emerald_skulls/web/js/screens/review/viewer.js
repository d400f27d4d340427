// Lays out a fetched review, and keeps its state: the step, the followed seat, and both in the URL.

import { h } from "../../base/dom.js";
import { t, text } from "../../base/i18n.js";
import { copyFrom } from "../../parts/controls/form.js";
import { toast } from "../../parts/controls/toast.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { commentary } from "./commentary.js";
import { luckAndSkill } from "./luck-and-skill.js";
import { stepButtons, stepFor } from "./stepping.js";
import { costliest, heading } from "./summary.js";

/**
 * What every part of the page is drawn from.
 * @typedef {object} Viewer
 * @property {import("#server").FileReview} review
 * @property {import("#server").Replay} replay
 * @property {number} step the frame on the board
 * @property {number | null} seat whose game is looked at; null for everyone's
 * @property {(step: number, options?: {reveal?: boolean}) => void} goTo `reveal` scrolls there
 * @property {(seat: number | null) => void} follow
 */

/**
 * The delay before the URL is updated. Safari throws if it changes too often, as under a held key.
 */
const ADDRESS_AFTER_MS = 400;

/**
 * @param {string | null} given
 * @param {number} count
 */
function placeAmong(given, count) {
  return given && /^\d+$/.test(given) && Number(given) < count ? Number(given) : null;
}

/**
 * @param {import("./fetch-review.js").Reviewed} reviewed
 * @param {{code?: string, query?: string}} address a file has no code, and so no link
 * @param {() => void} draw
 */
export function createViewer({ review, replay }, address, draw) {
  const asked = new URLSearchParams(address.query);
  const seat =
    review.players.length === 1 ? 0 : placeAmong(asked.get("seat"), review.players.length);
  const [worst] = (seat === null ? review : review.players[seat]).costliest;
  let writing = 0;

  /** @type {Viewer} */
  const viewer = {
    review,
    replay,
    seat,
    step:
      placeAmong(asked.get("step"), replay.frames.length) ?? review.decisions[worst]?.after ?? 0,
    goTo(step, { reveal = false } = {}) {
      viewer.step = Math.min(Math.max(step, 0), replay.frames.length - 1);
      changed();
      if (reveal) document.querySelector(".review-replay")?.scrollIntoView();
    },
    follow(chosen) {
      viewer.seat = chosen;
      changed();
    },
  };

  function query() {
    const whose = viewer.seat === null ? "" : `seat=${viewer.seat}&`;
    return `${whose}step=${viewer.step}`;
  }

  function link() {
    return new URL(`#/review/${address.code}?${query()}`, location.href).href;
  }

  function changed() {
    draw();
    clearTimeout(writing);
    if (!address.code) return;
    writing = window.setTimeout(() => history.replaceState(null, "", link()), ADDRESS_AFTER_MS);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = stepFor(viewer, event);
    if (step === null) return;
    event.preventDefault();
    viewer.goTo(step);
  }

  const stopWriting = () => clearTimeout(writing);
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", stopWriting);
  return {
    /** @param {import("../../base/dom.js").Child} filePicker */
    page: (filePicker) => page(viewer, address.code ? link() : null, filePicker),
    query,
    stop() {
      stopWriting();
      document.removeEventListener("keydown", onKey);
      window.removeEventListener("hashchange", stopWriting);
    },
  };
}

/**
 * @param {Viewer} viewer
 * @param {string | null} link
 * @param {import("../../base/dom.js").Child} filePicker
 */
function page(viewer, link, filePicker) {
  return h(
    "div",
    { class: "review" },
    heading(viewer),
    costliest(viewer),
    h(
      "section",
      { class: "review-replay", "aria-label": t("review.stage") },
      board(viewer),
      stepButtons(viewer),
      commentary(viewer),
      chart(viewer),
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
