// The shape of a hint, as docs/coach.md gives it. Nothing here runs.

/** @typedef {import("../../../net/types.js").Text} Text */

/**
 * @typedef {object} Option
 * @property {import("../../../net/types.js").Command} command
 * @property {Text} label
 * @property {number} worth
 * @property {number} gears
 * @property {number} [cubes]
 * @property {number} [bust]
 * @property {number} [chance]
 * @property {number} [pays]
 */

/**
 * @typedef {object} Hint
 * @property {"turn" | "final_score"} measure
 * @property {Text} yardstick
 * @property {number | null} cube_worth
 * @property {Option[]} options best first
 * @property {Text} why
 * @property {{option: number, why: Text} | null} to_win
 */

export {};
