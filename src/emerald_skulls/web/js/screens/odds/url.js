// Reads and writes a position as a URL: #/odds?board=1s,,33,,&hand=3&roll=45s&cubes=1
// Scores add: &purses=12,30c1&pot=20&tumbler=B&bet_markers=1.final_jewel

import { facesOf } from "../../parts/board/skull.js";

/** @typedef {import("#server").Face} Face */
/** @typedef {import("#server").AdviceScores} Scores */

/**
 * The body of `POST api/odds`, in full, but with a saved ruleset's id in place of its rules.
 * `cards` is null for the ruleset's own, and `roll` is null while the tumbler may still stop.
 * @typedef {Required<Pick<import("#server").OddsQuestion, "cards" | "last_turn">>
 *   & Omit<import("#server").AdvicePosition, "scores"> & {ruleset: string, scores: Scores | null}} Question
 */

const COUNT = /^\d{1,2}$/;

/** What each part may look like. Whether the rules allow it is for the server to say. */
const PARTS = new Map([
  ["rules", /^\w{1,32}$/],
  ["cards", /^\w{1,4}(,\w{1,4}){3}$/],
  ["last", /^1$/],
  ["board", /^[1s]{0,7},[2s]{0,7},[3s]{0,7},[4s]{0,7},[5s]{0,7}$/],
  ["hand", COUNT],
  ["cubes", COUNT],
  ["picks", COUNT],
  ["roll", /^[1-5s]{0,12}$/],
  ["end", /^(chicken|bust)$/],
  ["purses", /^\d{1,3}(,\d{1,3}(c\d{1,2})?){1,7}$/],
  ["pot", /^\d{1,3}$/],
  ["tumbler", /^[A-H]$/],
  ["bet_markers", /^\d\.\w{1,32}(,\d\.\w{1,32}){0,31}$/],
]);

/** The parts that mean nothing without `purses`. */
const OF_THE_SCORES = ["pot", "tumbler", "bet_markers"];

export const PLAYER_NAMES = "ABCDEFGH";

/** @type {Scores} */
export const NO_SCORES = { gears: 0, gamblers: [], pot: null, markers: [], tumbler: 0 };

/** @type {Pick<Question, "board" | "hand" | "picks" | "roll" | "ending">} */
export const NEW_TURN = {
  board: Array.from({ length: 5 }, () => [0, 0]),
  hand: 0,
  picks: 0,
  roll: null,
  ending: null,
};

/** @param {Face[]} faces */
const spell = (faces) => faces.map((face) => String(face)[0]).join("");

/** @param {string} letters */
const facesIn = (letters) =>
  [...letters].map((letter) => /** @type {Face} */ (letter === "s" ? "skull" : Number(letter)));

/**
 * @param {string} letters
 * @returns {[number, number]}
 */
function levelFrom(letters) {
  const skulls = facesIn(letters).filter((face) => face === "skull").length;
  return [letters.length - skulls, skulls];
}

/**
 * How many letters of one word are not in another.
 * @param {string} word
 * @param {string} other
 */
const lettersBeyond = (word, other) => [...word].filter((letter) => !other.includes(letter)).length;

/**
 * Whether a part is one of ours, even if it is cut short or misspelt. A chat app added any other.
 * @param {[string, string]} part
 */
function isOurs([written, value]) {
  const name = written.toLowerCase();
  return [...PARTS.keys()].some((ours) => {
    const cutShort = value === "" && ours.startsWith(name);
    const slips = [name.length - ours.length, lettersBeyond(name, ours), lettersBeyond(ours, name)];
    return cutShort || slips.every((count) => Math.abs(count) <= 1);
  });
}

/**
 * The first part that can't be read, as it was written.
 * @param {string} query
 */
export function malformedPart(query) {
  const parts = [...new URLSearchParams(query)].filter(isOurs);
  const hasPurses = parts.some(([name]) => name === "purses");
  const malformed = parts.find(
    ([name, value], place) =>
      !PARTS.get(name)?.test(value) ||
      (OF_THE_SCORES.includes(name) && !hasPurses) ||
      parts.findIndex(([first]) => first === name) < place,
  );
  return malformed?.join("=");
}

/**
 * @param {string} query with no mangled part
 * @param {string} ruleset for a query that names none
 * @returns {Question}
 */
export function readQuestion(query, ruleset) {
  const parts = new URLSearchParams(query);
  const roll = parts.get("roll");
  return {
    ruleset: parts.get("rules") ?? ruleset,
    cards: parts.get("cards")?.toUpperCase().split(",") ?? null,
    last_turn: parts.has("last"),
    board: parts.get("board")?.split(",").map(levelFrom) ?? NEW_TURN.board,
    hand: Number(parts.get("hand")),
    cubes: Number(parts.get("cubes")),
    picks: Number(parts.get("picks")),
    roll: roll === null ? null : facesIn(roll),
    ending: /** @type {Question["ending"]} */ (parts.get("end")),
    scores: readScores(parts),
  };
}

/**
 * @param {URLSearchParams} parts
 * @returns {Scores | null}
 */
function readScores(parts) {
  const purses = parts.get("purses");
  if (purses === null) return null;
  const [tumbler, ...gamblers] = purses.split(",").map((purse) => {
    const [gears, cubes = 0] = purse.split("c").map(Number);
    return { gears, cubes };
  });
  const markers = (parts.get("bet_markers")?.split(",") ?? []).map((marker) => {
    const [seat, on] = marker.split(".");
    return { seat: Number(seat), on };
  });
  return {
    gears: tumbler.gears,
    gamblers,
    pot: parts.has("pot") ? Number(parts.get("pot")) : null,
    markers,
    tumbler: PLAYER_NAMES.indexOf(parts.get("tumbler") ?? "A"),
  };
}

/** @param {Scores} scores */
function partsOfScores({ gears, gamblers, pot, tumbler, markers }) {
  const purses = gamblers.map(({ gears, cubes }) => (cubes ? `${gears}c${cubes}` : gears));
  return {
    purses: [gears, ...purses].join(","),
    pot,
    tumbler: tumbler ? PLAYER_NAMES[tumbler] : null,
    bet_markers: markers.map(({ seat, on }) => `${seat}.${on}`).join(",") || null,
  };
}

/**
 * The scores with every marker back in its owner's hand.
 * @param {Question} question
 */
export function withoutMarkers({ scores }) {
  return scores && { ...scores, markers: [] };
}

/** @param {Question} question */
export function urlOf(question) {
  const { ruleset, cards, last_turn, board, hand, cubes, picks, roll, ending, scores } = question;
  const levels = board.map(([numbered, skulls], at) => spell(facesOf(at + 1, numbered, skulls)));
  const parts = {
    rules: ruleset,
    cards: cards?.join(","),
    last: last_turn ? 1 : null,
    board: levels.some(Boolean) ? levels.join(",") : null,
    hand: hand || null,
    cubes: cubes || null,
    picks: picks || null,
    roll: roll && spell(roll),
    end: ending,
    ...(scores && partsOfScores(scores)),
  };
  const written = Object.entries(parts).filter(([, value]) => value != null);
  return `#/odds?${written.map((part) => part.join("=")).join("&")}`;
}
