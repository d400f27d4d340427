// Plays a sound for each event at the table.

import { jackpotOf } from "../board/settlement.js";
import { clack, tone } from "./synth.js";

/** @typedef {import("#server").TableEvent} TableEvent */
/** @typedef {import("#server").RulesView} Rules */

/** A pentatonic scale, a note for each level, so that climbing the skull sounds like climbing. */
const LEVEL_NOTES = [392, 440, 523, 587, 784];
const MOST_CLINKS = 8;

/**
 * @param {number[]} notes
 * @param {number} step seconds from one to the next
 * @param {Parameters<typeof tone>[1]} [shape]
 */
function tune(notes, step, shape = {}) {
  for (const [index, note] of notes.entries()) {
    tone(note, { ...shape, at: (shape.at ?? 0) + index * step });
  }
}

/**
 * @param {number} count
 * @param {number} at
 */
function clinks(count, at) {
  const notes = Array.from(
    { length: Math.min(count, MOST_CLINKS) },
    (_, n) => 2100 + (n % 3) * 330,
  );
  tune(notes, 0.07, { at, length: 0.14, loudness: 0.12, wave: "sine" });
}

/** @param {number} dice */
function rattle(dice) {
  for (let knock = 0; knock < 3 + dice * 2; knock++) {
    clack(1300 + Math.random() * 1700, { at: Math.random() * 0.45 });
  }
}

/**
 * @param {import("#server").Settled} settled
 * @param {Rules} rules
 */
function settle(settled, rules) {
  if (jackpotOf(rules, settled)) {
    tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11, { length: 0.4 });
  } else if (settled.ending === "bust") {
    tune([233, 220, 208], 0.2, { length: 0.25, loudness: 0.16, wave: "sawtooth" });
    tone(196, { at: 0.6, length: 0.8, loudness: 0.2, wave: "sawtooth", slideTo: 98 });
  }
  const paid = settled.payments.reduce((sum, { gears }) => sum + gears, 0);
  clinks(paid, 0.5);
}

/** @type {{[Event in TableEvent as Event["do"]]?: (event: Event, rules: Rules) => void}} */
const CUES = {
  buy: ({ dice }) => clinks(dice - 2, 0),
  bet() {
    clack(700);
    tone(240, { length: 0.1, slideTo: 120 });
  },
  roll: ({ faces }) => rattle(faces.length),
  place({ level }) {
    clack(1100);
    tone(LEVEL_NOTES[level - 1], { length: 0.35 });
  },
  cube: () => tone(500, { length: 0.25, slideTo: 1400, wave: "sine" }),
  pick: () => tone(160, { length: 0.16, loudness: 0.5, slideTo: 900, wave: "sine" }),
  settled: settle,
};

/**
 * @param {Rules} rules
 * @param {TableEvent[]} events
 */
export function soundEvents(rules, events) {
  for (const event of events) {
    const cue = /** @type {(event: TableEvent, rules: Rules) => void} */ (CUES[event.do]);
    cue?.(event, rules);
  }
}

export function chime() {
  tune([880, 1175], 0.09, { length: 0.3, loudness: 0.18, wave: "sine" });
}
