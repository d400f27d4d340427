// The shape of a review, as docs/coach.md gives it. Nothing here runs.

/** @typedef {import("../../net/types.js").Text} Text */
/** @typedef {{command: import("../../net/types.js").Command, label: Text, worth: number}} Option */
/** @typedef {{dice: number, own: number, others: number}} Split */

/**
 * @typedef {object} Decision
 * @property {number} after so many moves: the frame that the player saw
 * @property {number} turn
 * @property {number} seat
 * @property {Option} played
 * @property {Option} alternative
 * @property {number} cost
 * @property {"best" | "close" | "slip" | "mistake" | "blunder" | "to_win"} grade
 * @property {Text} why
 * @property {Text | null} missed_win
 */

/**
 * @typedef {object} Totals
 * @property {string} name
 * @property {number} difference
 * @property {number} mistakes
 * @property {number} decisions
 * @property {number} sound
 * @property {number[]} costliest
 */

/**
 * @typedef {object} Turn
 * @property {number} turn
 * @property {number} tumbler
 * @property {[from: number, to: number]} moves
 * @property {(Split & {worth: number, gained: number})[]} seats
 */

/**
 * @typedef {object} Review
 * @property {"turn" | "final_score"} measure
 * @property {Text} yardstick
 * @property {{over: boolean, gears: number[], winners: number[], opposition?: number}} summary
 * @property {number[]} costliest places in `decisions`
 * @property {(Totals & Split)[]} players
 * @property {Turn[]} turns
 * @property {Decision[]} decisions
 * @property {{after: number, dice: number[]}[]} luck
 * @property {string | null} guessed_encoding
 */

/** @typedef {{game: import("../../net/types.js").Game, events: import("../../net/types.js").TableEvent[]}} Frame */
/** @typedef {{rules: import("../../net/types.js").Rules, players: string[], frames: Frame[]}} Replay */

/**
 * What every part of the page is drawn from.
 * @typedef {object} Study
 * @property {Review} review
 * @property {Replay} replay
 * @property {number} step the frame on the board
 * @property {number | null} seat whose game is looked at; null for everyone's
 * @property {(step: number, options?: {reveal?: boolean}) => void} goTo `reveal` scrolls there
 * @property {(seat: number | null) => void} follow
 */

export {};
