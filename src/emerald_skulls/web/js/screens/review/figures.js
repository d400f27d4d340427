// Words the review's figures: chances and points of chance, or in solo gears.

import { h } from "../../base/dom.js";
import { t } from "../../base/i18n.js";
import { tenths } from "../../base/numbers.js";

/** @typedef {import("#server").FileReview} Review */

/** @param {Review} review */
export const countsChances = ({ measure }) => measure === "win_chance";

/**
 * A worth or a change in the unit that the page shows: points of chance, or gears.
 * @param {Review} review
 * @param {number} amount
 */
export const scaled = (review, amount) => (countsChances(review) ? amount * 100 : amount);

/**
 * @param {number} amount
 * @param {number} [decimals]
 */
export function signed(amount, decimals = 1) {
  const size = Math.abs(amount).toFixed(decimals);
  if (Number(size) === 0) return "0";
  return `${amount < 0 ? "−" : "+"}${size}`;
}

/**
 * A signed amount, in green or red.
 * @param {number} amount
 * @param {number} [decimals]
 */
export function swing(amount, decimals = 1) {
  const figure = signed(amount, decimals);
  return h("span", { class: ["swing", figure !== "0" && (amount > 0 ? "up" : "down")] }, figure);
}

/**
 * A choice's worth. A chance has a decimal, since good choices often differ by less than a point.
 * @param {Review} review
 * @param {number} worth
 */
export function worthText(review, worth) {
  return tenths(scaled(review, worth)) + (countsChances(review) ? "%" : "");
}

/**
 * The gap between two worths as `worthText` rounds them, with its unit.
 * @param {Review} review
 * @param {number} higher
 * @param {number} lower
 */
export function gapText(review, higher, lower) {
  const [high, low] = [higher, lower].map((worth) => Math.round(scaled(review, worth) * 10) / 10);
  return withUnit(review, high > low ? tenths(high - low) : "<0.1");
}

/**
 * @param {Review} review
 * @param {string} amount
 */
export function withUnit(review, amount) {
  return t(countsChances(review) ? "review.points" : "review.gears", { amount });
}
