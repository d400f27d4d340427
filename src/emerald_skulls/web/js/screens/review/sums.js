// Rounds "start + dice + choices = end" so that the figures on the page add up.

import { countsChances, scaled } from "./figures.js";

/** @typedef {import("#server").FileReview} Review */
/** @typedef {Pick<import("#server").SeatTurn, "dice" | "own" | "others">} Split */
/** @typedef {Split & {start: number, end: number, decimals: number}} Sum in points or gears */

const PARTS = /** @type {const} */ (["dice", "own", "others"]);

/** A part below this, in units of the last digit, is nothing, and is never rounded up. */
const NOTHING = 0.05;

/**
 * Rounds to whole points or tenths of a gear, by the largest remainder.
 * @param {Review} review
 * @param {number} start
 * @param {Split} split
 * @param {number} end
 * @returns {Sum}
 */
export function roundedSum(review, start, split, end) {
  const decimals = countsChances(review) ? 0 : 1;
  const unit = 10 ** decimals;
  const inUnits = (/** @type {number} */ amount) => scaled(review, amount) * unit;
  const [from, to] = [start, end].map((amount) => Math.round(inUnits(amount)));
  const parts = PARTS.map((name) => {
    const exact = inUnits(split[name]);
    return { name, exact, rounded: Math.round(exact) };
  });
  const movable = parts.filter(({ name, exact }) => name === "dice" || Math.abs(exact) > NOTHING);
  const gap = to - from - parts.reduce((total, { rounded }) => total + rounded, 0);
  const way = Math.sign(gap);
  for (let left = Math.abs(gap); left > 0; left--) {
    movable.sort((one, other) => way * (other.exact - other.rounded - (one.exact - one.rounded)));
    movable[0].rounded += way;
  }
  const [dice, own, others] = parts.map(({ rounded }) => rounded / unit);
  return { start: from / unit, dice, own, others, end: to / unit, decimals };
}

/**
 * One player's whole game. A solo estimate shifts a little between turns, and that counts as dice.
 * @param {Review} review
 * @param {number} seat
 */
export function gameSum(review, seat) {
  const { own, others } = review.players[seat];
  const turns = review.turns.map(({ seats }) => seats[seat]);
  const start = turns[0]?.worth ?? review.chances?.[0][seat] ?? 0;
  const end = turns[turns.length - 1]?.gained ?? start;
  return roundedSum(review, start, { dice: end - start - own - others, own, others }, end);
}
