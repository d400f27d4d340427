// Runs the tutorial's script step by step. Its `link` stands in for a server to the table screen.

import { isRecorded, movesIn } from "./script.js";
import { stateAt } from "./table-state.js";

/** @typedef {import("../../net/connection.js").Command} Command */
/** @typedef {import("../../net/connection.js").TableLink} TableLink */
/** @typedef {import("./script.js").Move} Move */
/** @typedef {{kind: "move" | "die" | "quiz", on?: string}} Slip a wrong tap, perhaps on a bet */
/** @typedef {ReturnType<typeof createRunner>} Runner */

/**
 * The pauses before the tutor's moves. Later ones are longer, so that the pupil can read the dice.
 */
const FIRST_REPLY_MS = 500;
const NEXT_REPLY_MS = 1200;

/** After this many wrong taps, a quiz's answer glows. */
const TRIES = 2;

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
 * @param {import("./script.js").Step[]} steps
 * @param {number} start the index of the first step to play
 * @param {() => void} changed
 */
export function createRunner(replay, steps, start, changed) {
  /** @type {Set<Parameters<TableLink["subscribe"]>[0]>} */
  const subscribers = new Set();
  let played = movesIn(steps.slice(0, start)).length;
  let revealed = false;
  let timer = 0;

  const runner = {
    steps,
    /** The present step's index in the script; one past the last when it is over. */
    place: start,
    replying: false,
    /** @type {Slip[]} what was wrongly tapped in this step */
    slips: [],

    /** @returns {Move | undefined} the move that the pupil is to make now */
    asked: () => (runner.replying ? undefined : steps[runner.place]?.asks),

    /** @returns {boolean} whether the pupil is looking for a bet without help */
    isQuizzing: () =>
      Boolean(runner.asked() && steps[runner.place].quiz) &&
      !revealed &&
      runner.slips.length < TRIES,

    /** Makes the quiz's answer glow. */
    reveal() {
      revealed = true;
      changed();
    },

    /** Plays the step's move and the tutor's replies, once the pupil has done what it asks. */
    advance() {
      if (runner.replying) return;
      const { asks, replies = [] } = steps[runner.place];
      runner.slips = [];
      revealed = false;
      proceed(asks !== undefined && isRecorded(asks), replies.length, FIRST_REPLY_MS);
    },

    /** @param {Slip} slip */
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
        // A command without a seat is for a table's clocks or its host, and a lesson has neither.
        const asked = "seat" in command ? runner.asked() : undefined;
        if (asked && obeys(command, asked)) runner.advance();
        else if (asked && steps[runner.place].quiz) {
          runner.nudge({ kind: "quiz", on: command.do === "bet" ? command.on : undefined });
        } else if (asked) runner.nudge({ kind: "move" });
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
    if (runner.replying) later(() => proceed(true, repliesLeft - 1, NEXT_REPLY_MS), waitMs);
    else runner.place++;
    for (const subscriber of subscribers) subscriber(runner.link.state, events);
    changed();
  }

  /**
   * Acts after a wait, and waits again for as long as the pupil is reading a dialog.
   * @param {() => void} act
   * @param {number} waitMs
   */
  function later(act, waitMs) {
    const actIfSeen = () => (document.querySelector("dialog[open]") ? later(act, waitMs) : act());
    timer = window.setTimeout(actIfSeen, waitMs);
  }

  return runner;
}
