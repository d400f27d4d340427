// Keeps the pupil's place in the lesson, so that a reload goes on from there.

import { readStored, writeStored } from "../../base/storage.js";
import { LESSONS } from "./script.js";

/** @typedef {{ruleset: string, place: number}} Progress */

const KEY = "lesson";

/** @returns {Progress | null} null unless a step of today's script was kept */
export function savedProgress() {
  const { ruleset, say, place } = readStored(KEY) ?? {};
  return say && LESSONS[ruleset]?.steps?.[place]?.say === say ? { ruleset, place } : null;
}

/** @param {Progress} progress */
export function saveProgress({ ruleset, place }) {
  writeStored(KEY, { ruleset, place, say: LESSONS[ruleset].steps[place].say });
}

export function forgetProgress() {
  writeStored(KEY, null);
}
