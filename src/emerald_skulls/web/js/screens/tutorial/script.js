// The tutorial's script: three turns with fixed dice, which the server plays by the real rules.

/** @typedef {import("#server").MoveDict | {seat: number, do: "pass"}} Move */
/** @typedef {import("#server").Face} Face */

/**
 * @typedef {object} Step
 * @property {string} say the tutor's line, under `tutorial.say`
 * @property {Move} [asks] the pupil's move; without one, the pupil reads and taps Next
 * @property {Move[]} [replies] the tutor's moves that follow
 * @property {string} [meanwhile] the tutor's line during those
 */

export const PUPIL = 0;
export const TUTOR = 1;

/** The pot is exactly what the three turns pay, so that the last die ends the game. */
const POT = 26;

/** @param {number} seat */
function movesOf(seat) {
  return {
    /** @param {number} dice @returns {Move} */
    buy: (dice) => ({ seat, do: "buy", dice }),
    /** @param {string} on @returns {Move} */
    bet: (on) => ({ seat, do: "bet", on }),
    /** @param {...Face} faces @returns {Move} */
    roll: (...faces) => ({ seat, do: "roll", faces }),
    /** @param {import("#server").PlaceMove["level"]} level @param {number} numbered @returns {Move} */
    place: (level, numbered, skulls = 0) => ({ seat, do: "place", level, numbered, skulls }),
    /** @param {import("#server").PlainMove["do"] | "pass"} action @returns {Move} */
    choose: (action) => ({ seat, do: action }),
  };
}

const you = movesOf(PUPIL);
const tutor = movesOf(TUTOR);

/** @type {Step[]} */
export const STEPS = [
  { say: "welcome" },
  { say: "buy", asks: you.buy(3), replies: [tutor.bet("busted_fowl")] },
  { say: "roll", asks: you.roll(3, 1, 2) },
  { say: "place", asks: you.place(3, 1) },
  { say: "go_on", asks: you.choose("continue") },
  { say: "floor", asks: you.roll(4, 1) },
  { say: "eyes", asks: you.place(4, 1) },
  { say: "stop", asks: you.choose("stop") },
  { say: "chicken", replies: [tutor.buy(3)] },

  { say: "bet", asks: you.bet("busted_fowl") },
  {
    say: "pass",
    asks: you.choose("pass"),
    replies: [tutor.roll(4, 2, 1), tutor.place(4, 1), tutor.choose("continue"), tutor.roll(1, 2)],
    meanwhile: "boast",
  },
  { say: "bust" },

  { say: "buy_more", asks: you.buy(4), replies: [tutor.bet("busted_fowl")] },
  { say: "roll_more", asks: you.roll(3, "skull", 3, 1) },
  { say: "wild", asks: you.place(3, 2, 1) },
  { say: "run", asks: you.choose("continue") },
  { say: "roll_one", asks: you.roll(1) },
  { say: "cube", asks: you.choose("cube") },
  { say: "roll_cube", asks: you.roll(2, 1) },
  { say: "pick", asks: you.choose("pick") },
  { say: "roll_pick", asks: you.roll(4, 2, 4) },
  { say: "both_eyes", asks: you.place(4, 2) },
  { say: "gem", asks: you.choose("continue") },
  { say: "roll_last", asks: you.roll(5) },
  { say: "double", asks: you.place(5, 1) },
  { say: "won" },
];

/**
 * Whether a command goes in the record. A pass doesn't, since it is no move of the game.
 * @param {Move} command
 */
export const isRecorded = (command) => command.do !== "pass";

export const RECORD = {
  format: "emerald-skulls-record",
  version: 1,
  rules: { extends: "standard", pot: POT },
  players: ["Pupil", "Coach"],
  first_tumbler: PUPIL,
  moves: STEPS.flatMap(({ asks, replies = [] }) => [asks ?? [], replies].flat()).filter(isRecorded),
};
