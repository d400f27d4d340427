// The tutorial's script: four turns with fixed dice, which the server plays by the real rules.
// The pupil's own two turns depend on whether the ruleset lets levels be skipped.

/** @typedef {import("#server").MoveDict | {seat: number, do: "pass"}} Move */
/** @typedef {import("#server").Face} Face */

/**
 * @typedef {object} Step
 * @property {string} say the tutor's line, under `tutorial.say`
 * @property {Move} [asks] the pupil's move; without one, the pupil reads and taps Next
 * @property {boolean} [quiz] the pupil must find the asked bet, which does not glow at first
 * @property {string} [shows] a card's key, or "endings", to hold up while the pupil reads
 * @property {Move[]} [replies] the moves that follow by themselves, as the roll does after Go on
 * @property {string} [meanwhile] the tutor's line during those
 */

export const PUPIL = 0;
export const TUTOR = 1;
const RIVAL = 2;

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
    /** @param {string} payout @returns {Move} */
    cash: (payout) => ({ seat, do: "cash", payout }),
    /** @param {import("#server").PlainMove["do"] | "pass"} action @returns {Move} */
    choose: (action) => ({ seat, do: action }),
  };
}

const you = movesOf(PUPIL);
const tutor = movesOf(TUTOR);
const rival = movesOf(RIVAL);

/**
 * The step in which the pupil taps Go on, which also rolls.
 * @param {string} say
 * @param {...Face} faces
 * @returns {Step}
 */
const goOn = (say, ...faces) => ({
  say,
  asks: you.choose("continue"),
  replies: [you.roll(...faces)],
});

/** @type {Step[]} */
const OPENING = [
  { say: "welcome" },
  { say: "buy", asks: you.buy(3), replies: [tutor.bet("busted_fowl")] },
];

/** @type {Step[]} */
const READING_CARDS = [
  { say: "endings", shows: "endings", replies: [tutor.buy(3)] },
  { say: "signs", shows: "S3" },
  { say: "picture", shows: "S2" },
  { say: "slots", shows: "S3" },
];

/** @type {Step[]} */
const THE_FIRST_MARKER = [
  { say: "bet", asks: you.bet("busted_fowl"), quiz: true, replies: [rival.bet("busted_fowl")] },
  {
    say: "first",
    asks: you.choose("pass"),
    replies: [
      ...[tutor.roll(1, 3, 4), tutor.place(1, 1), tutor.choose("continue")],
      ...[tutor.roll(2, 5), tutor.place(2, 1), tutor.choose("continue"), tutor.roll(1)],
    ],
    meanwhile: "boast",
  },
  { say: "bust", replies: [rival.buy(3)] },
];

/** @type {Step[]} */
const THE_RIGHT_HOLD = [
  {
    say: "wait",
    asks: you.choose("pass"),
    replies: [
      ...[rival.roll(1, 1, 4), rival.place(1, 2), rival.choose("continue")],
      tutor.bet("empty_hands"),
    ],
    meanwhile: "watch",
  },
  { say: "bet_teeth", asks: you.bet("grim_grin"), quiz: true },
  {
    say: "bet_late",
    asks: you.bet("empty_hands"),
    quiz: true,
    replies: [rival.roll(2), rival.place(2, 1), rival.cash("grim_grin")],
    meanwhile: "last_die",
  },
  { say: "timing" },
];

/** @type {Step[]} */
const FINALE = [
  { say: "pick", asks: you.choose("pick") },
  { say: "roll_pick", asks: you.roll(4, 2, 4) },
  { say: "both_eyes", asks: you.place(4, 2) },
  goOn("gem", 5),
  { say: "double", asks: you.place(5, 1) },
  { say: "won" },
];

/** @type {Step[]} */
const WITH_SKIPS = [
  ...OPENING,
  { say: "roll", asks: you.roll(3, 1, 2) },
  { say: "place_skip", asks: you.place(3, 1) },
  goOn("go_on", 4, 1),
  { say: "eyes", asks: you.place(4, 1) },
  { say: "stop", asks: you.choose("stop") },
  { say: "chicken_cube" },
  ...READING_CARDS,
  ...THE_FIRST_MARKER,
  ...THE_RIGHT_HOLD,
  { say: "buy_four", asks: you.buy(4), replies: [tutor.bet("busted_fowl")] },
  { say: "roll_more", asks: you.roll(3, "skull", 3, 1) },
  { say: "wild_nose", asks: you.place(3, 2, 1) },
  goOn("run", 1),
  { say: "cube", asks: you.choose("cube") },
  { say: "roll_cube", asks: you.roll(2, 1) },
  ...FINALE,
];

/** @type {Step[]} */
const LEVEL_BY_LEVEL = [
  ...OPENING,
  { say: "roll", asks: you.roll(3, 1, 5) },
  { say: "place_no_skip", asks: you.place(1, 1) },
  goOn("go_on", 2, 4),
  { say: "upper_teeth", asks: you.place(2, 1) },
  { say: "stop", asks: you.choose("stop") },
  { say: "chicken" },
  ...READING_CARDS,
  ...THE_FIRST_MARKER,
  ...THE_RIGHT_HOLD,
  { say: "buy_five", asks: you.buy(5), replies: [tutor.bet("busted_fowl")] },
  { say: "roll_more", asks: you.roll(1, 4, 4, 5, 3) },
  { say: "from_bottom", asks: you.place(1, 1) },
  goOn("run_far", "skull", 4, 5, 3),
  { say: "wild_teeth", asks: you.place(2, 0, 1) },
  goOn("climb", 3, 1, 5),
  { say: "nose", asks: you.place(3, 1) },
  goOn("two_left", 2, 1),
  ...FINALE,
];

/**
 * By ruleset. The pot is exactly what the four turns pay, so that the last die ends the game.
 * @type {Record<string, {steps: Step[], pot: number}>}
 */
export const LESSONS = {
  standard: { steps: WITH_SKIPS, pot: 46 },
  literal: { steps: LEVEL_BY_LEVEL, pot: 47 },
};

/**
 * Whether a command goes in the record. A pass doesn't, since it is no move of the game.
 * @param {Move} command
 */
export const isRecorded = (command) => command.do !== "pass";

/** @param {Step[]} steps */
export function movesIn(steps) {
  return steps.flatMap(({ asks, replies = [] }) => [asks ?? [], replies].flat()).filter(isRecorded);
}

/** @param {string} ruleset */
export function recordOf(ruleset) {
  const { steps, pot } = LESSONS[ruleset];
  return {
    format: "emerald-skulls-record",
    version: 1,
    rules: { extends: ruleset, pot },
    players: ["Pupil", "Coach", "Rival"],
    first_tumbler: PUPIL,
    moves: movesIn(steps),
  };
}
