// Keeps a review's state: the step and the followed seat, which are in the URL, and the lesson that
// is being played, which is an entry in the browser's history so that Back leaves it.

import { lessonsOf } from "./lessons/list.js";
import { createPractice } from "./lessons/practice.js";
import { page } from "./page.js";
import { stepFor } from "./stepping.js";
import { watchTable } from "./table-news.js";

/** @typedef {import("#server").Lesson} Lesson */

/**
 * What every part of the page is drawn from.
 * @typedef {object} Viewer
 * @property {import("#server").FileReview} review
 * @property {import("#server").Replay} replay
 * @property {number} step the frame on the board
 * @property {number | null} seat whose game is looked at; null for everyone's
 * @property {Set<Lesson>} answered the lessons whose answers may be shown
 * @property {import("../../net/connection.js").TableState | null} table null for a file
 * @property {(step: number, options?: {reveal?: boolean}) => void} goTo `reveal` scrolls there
 * @property {(seat: number | null) => void} follow
 * @property {(lesson: Lesson) => void} practise
 * @property {(lesson: Lesson) => void} showAnswer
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

function revealBoard() {
  document.querySelector(".review-replay")?.scrollIntoView();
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
  const linkedStep = placeAmong(asked.get("step"), replay.frames.length);
  const [worst] = lessonsOf({ review, seat });
  let writing = 0;
  /** @type {ReturnType<typeof createPractice> | null} */
  let practice = null;

  /** @type {Viewer} */
  const viewer = {
    review,
    replay,
    seat,
    step: linkedStep ?? review.decisions[worst?.decision]?.after ?? 0,
    answered: new Set(),
    table: null,
    goTo(step, { reveal = false } = {}) {
      viewer.step = Math.min(Math.max(step, 0), replay.frames.length - 1);
      changed();
      if (reveal) revealBoard();
    },
    follow(chosen) {
      viewer.seat = chosen;
      changed();
    },
    practise({ decision }) {
      writeAddress();
      const entry = { ...history.state, lesson: decision };
      if (practice) history.replaceState(entry, "");
      else history.pushState(entry, "");
      followHistory();
    },
    showAnswer(lesson) {
      viewer.answered.add(lesson);
      draw();
    },
  };

  /** Opens the lesson that the history's present entry names, or else closes the open one. */
  function followHistory() {
    const lesson = lessonsOf(viewer).find(({ decision }) => decision === history.state?.lesson);
    const left = practice?.lesson;
    if (lesson === left) return;
    practice?.stop();
    practice = lesson
      ? createPractice(viewer, lesson, { draw, leave: () => history.back() })
      : null;
    draw();
    if (practice) return window.scrollTo(0, 0);
    const card = `.lessons [data-decision="${left?.decision}"] button`;
    /** @type {HTMLElement | null} */ (document.querySelector(card))?.focus();
  }

  function query() {
    const whose = viewer.seat === null ? "" : `seat=${viewer.seat}&`;
    return `${whose}step=${viewer.step}`;
  }

  function link() {
    return new URL(`#/review/${address.code}?${query()}`, location.href).href;
  }

  /** Writes the address at once, if a change is waiting. */
  function writeAddress() {
    if (writing) history.replaceState(history.state, "", link());
    stopWriting();
  }

  function stopWriting() {
    clearTimeout(writing);
    writing = 0;
  }

  function changed() {
    draw();
    stopWriting();
    if (address.code) writing = window.setTimeout(writeAddress, ADDRESS_AFTER_MS);
  }

  /** @param {NonNullable<Viewer["table"]>} table */
  function hearOf(table) {
    viewer.table = table;
    draw();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = practice ? null : stepFor(viewer, event);
    if (step === null) return;
    event.preventDefault();
    viewer.goTo(step);
  }

  const stopWatching = address.code ? watchTable(address.code, hearOf) : null;
  window.addEventListener("popstate", followHistory);
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", stopWriting);
  return {
    /** @param {import("../../base/dom.js").Child} filePicker */
    page: (filePicker) =>
      practice?.page() ?? page(viewer, address.code ? link() : null, filePicker),
    query,
    /** Call once the page is drawn. Shows the moment or the lesson that the address names. */
    arrive() {
      if (linkedStep !== null) revealBoard();
      followHistory();
    },
    stop() {
      stopWriting();
      stopWatching?.();
      practice?.stop();
      window.removeEventListener("popstate", followHistory);
      document.removeEventListener("keydown", onKey);
      window.removeEventListener("hashchange", stopWriting);
    },
  };
}
