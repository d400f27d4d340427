// Runs the tutorial's script step by step. Its `link` stands in for a server to the table screen.

import { isRecorded, STEPS } from "./script.js";
import { stateAt } from "./table-state.js";

/** @typedef {import("../../net/connection.js").Command} Command */
/** @typedef {import("../../net/connection.js").TableLink} TableLink */
/** @typedef {import("./script.js").Move} Move */
/** @typedef {ReturnType<typeof createRunner>} Runner */

/**
 * The pauses before the tutor's moves. Later ones are longer, so that the pupil can read the dice.
 */
const FIRST_REPLY_MS = 500;
const NEXT_REPLY_MS = 1400;

/**
 * Whether the pupil made the asked move. Only the sent fields count, as a roll is sent without
 * faces.
 * @param {Command} sent
 * @param {Move} asked
 */
function obeys(sent, asked) {
  const fields = new Map(Object.entries(asked));
  return Object.entries(sent).every(([field, value]) => fields.get(field) === value);
}

/**
 * @param {import("./table-state.js").Replay} replay
 * @param {() => void} changed
 */
export function createRunner(replay, changed) {
  /** @type {Set<Parameters<TableLink["subscribe"]>[0]>} */
  const subscribers = new Set();
  let played = 0;
  let timer = 0;

  const runner = {
    /** The present step's index in the script; one past the last when it is over. */
    place: 0,
    replying: false,
    /** @type {("move" | "die")[]} what was wrongly tapped in this step */
    slips: [],

    /** @returns {Move | undefined} the move that the pupil is to make now */
    asked: () => (runner.replying ? undefined : STEPS[runner.place]?.asks),

    /** Plays the step's move and the tutor's replies, once the pupil has done what it asks. */
    advance() {
      if (runner.replying) return;
      const { asks, replies = [] } = STEPS[runner.place];
      runner.slips = [];
      proceed(asks !== undefined && isRecorded(asks), replies.length, FIRST_REPLY_MS);
    },

    /** @param {"move" | "die"} slip */
    nudge(slip) {
      runner.slips.push(slip);
      changed();
    },

    stop: () => clearTimeout(timer),

    /** @type {TableLink} */
    link: {
      /** @returns {import("../../net/connection.js").TableState} */
      get state() {
        return stateAt(replay, played, runner.asked() !== undefined);
      },
      async send(command) {
        const asked = runner.asked();
        if (asked && obeys(command, asked)) runner.advance();
        else runner.nudge("move");
      },
      subscribe(subscriber) {
        subscribers.add(subscriber);
        return () => subscribers.delete(subscriber);
      },
    },
  };

  /**
   * @param {boolean} moved whether the record's next move has just been made
   * @param {number} repliesLeft
   * @param {number} waitMs before the next of them
   */
  function proceed(moved, repliesLeft, waitMs) {
    const events = moved ? replay.frames[++played].events : [];
    runner.replying = repliesLeft > 0;
    if (runner.replying) {
      timer = window.setTimeout(() => proceed(true, repliesLeft - 1, NEXT_REPLY_MS), waitMs);
    } else runner.place++;
    for (const subscriber of subscribers) subscriber(runner.link.state, events);
    changed();
  }

  return runner;
}
