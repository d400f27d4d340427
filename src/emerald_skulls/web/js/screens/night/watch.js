// Keeps a page's copy of a club night up to date, and sends the night its requests.

import { callApi } from "../../net/api.js";

/** @typedef {import("#server").NightView} Night */
/** @typedef {ReturnType<typeof watchNight>} Watch */

const ASK_EVERY_MS = 2000;

/**
 * @param {string} link what follows `#/night/`, or for a member the night's id
 * @param {"GET" | "POST"} method
 * @param {string} route
 * @param {object} [body]
 */
export function callNight(link, method, route, body) {
  return callApi(method, `api/night${route}`, { body, headers: { "X-Night-Link": link } });
}

/**
 * Asks for the night again and again, until it is over or turns out not to exist.
 * @param {string} link
 * @param {() => void} changed
 */
export function watchNight(link, changed) {
  let requests = 0;
  let timer = 0;
  let stopped = false;

  const watch = {
    /** @type {Night | null} */
    night: null,
    /** @type {import("#server").Refusal | null} why the latest look failed */
    trouble: null,

    /**
     * @param {string} route
     * @param {object} body
     */
    async send(route, body = {}) {
      const night = await callNight(link, "POST", route, body);
      requests++; // A look that is under way may be older than this answer.
      show(night, null);
    },

    stop() {
      stopped = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", lookIfVisible);
    },
  };

  /**
   * @param {Night | null} night
   * @param {import("#server").Refusal | null} trouble
   */
  function show(night, trouble) {
    if (stopped) return;
    Object.assign(watch, { night, trouble });
    clearTimeout(timer);
    if (!night?.over && trouble?.error !== "no_such_night") {
      timer = window.setTimeout(look, ASK_EVERY_MS);
    }
    changed();
  }

  function look() {
    const request = ++requests;
    callNight(link, "GET", "").then(
      (night) => request === requests && show(night, null),
      (refusal) => request === requests && show(watch.night, refusal),
    );
  }

  // A phone that wakes up may have a seat waiting.
  function lookIfVisible() {
    if (!document.hidden) look();
  }

  document.addEventListener("visibilitychange", lookIfVisible);
  look();
  return watch;
}

/**
 * Takes a member who is looking at a night's table to their seat, once a later round deals them one.
 * @param {import("#server").RoomView} room that table's
 * @returns {() => void} stops following
 */
export function followDeal({ night: id, code }) {
  if (id === null) return () => {};
  const watch = watchNight(id, () => {
    const { night } = watch;
    if (!night?.you?.table || night.tables.some((table) => table.code === code)) return;
    location.replace(`#/t/${night.you.table}`);
  });
  return watch.stop;
}
