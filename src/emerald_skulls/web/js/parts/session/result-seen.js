// Keeps track of whether a game's result has been on show for long enough to be read.

import { unlistTable } from "../../net/table-list.js";

const READING_MS = 6000;

/** @type {Set<string>} the codes of the tables whose result has been read */
const read = new Set();

/** @type {Map<string, () => void>} by code */
const waiting = new Map();

/**
 * Notes that the standings are on show. They count only while the page is in sight.
 * @param {import("../../net/connection.js").TableState} state
 * @returns {() => void} call when they are taken away
 */
export function showingResult({ you, view }) {
  const { code } = view.room;
  let timer = 0;

  function finish() {
    read.add(code);
    waiting.get(code)?.();
    waiting.delete(code);
  }

  function restart() {
    clearTimeout(timer);
    if (document.hidden) return;
    if (you !== null) unlistTable(code);
    timer = window.setTimeout(finish, READING_MS);
  }

  restart();
  document.addEventListener("visibilitychange", restart);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", restart);
  };
}

/**
 * Leaves a table as soon as its result has been read, and its picture is closed.
 * @param {string} code
 * @param {() => void} leave
 * @returns {() => void} cancels
 */
export function leaveAfterResult(code, leave) {
  function leaveUnlessSaving() {
    const picture = document.querySelector(".result-picture")?.closest("dialog");
    if (picture) picture.addEventListener("close", leave);
    else leave();
  }

  if (read.has(code)) leaveUnlessSaving();
  else waiting.set(code, leaveUnlessSaving);
  return () => waiting.delete(code);
}

/** @param {string} code */
export function isAboutToLeave(code) {
  return waiting.has(code);
}
