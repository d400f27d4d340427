// Estimates how many minutes a game takes, from simulated games and an allowance for each step.

/**
 * The mean turns and rolls of a full game for 1 to 8 players, in 20 seeded games of casual bots.
 * test_game_length.py plays those games again.
 * @type {Record<string, number[][]>}
 */
export const TURNS_AND_ROLLS = {
  standard: [
    [7, 22],
    [9, 28],
    [11, 34],
    [14, 42],
    [17, 52],
    [19, 58],
    [21, 64],
    [24, 73],
  ],
  literal: [
    [30, 86],
    [36, 103],
    [27, 79],
    [24, 68],
    [23, 64],
    [22, 60],
    [25, 68],
    [29, 79],
  ],
};

// These are allowances, and were not timed on people. A turn's is for buying dice and reading the
// payout. A roll's is for choosing dice and whether to go on; bets add to it unless one plays solo.
const SECONDS_A_TURN = 12;
const SECONDS_A_ROLL = 6;
const SECONDS_TO_BET = 4;

/**
 * @param {string} ruleset a shipped one
 * @param {number} players
 * @returns {number} minutes, to the nearest five from ten up
 */
export function minutesOfGame(ruleset, players) {
  const [turns, rolls] = TURNS_AND_ROLLS[ruleset][players - 1];
  const perRoll = SECONDS_A_ROLL + (players > 1 ? SECONDS_TO_BET : 0);
  const minutes = (turns * SECONDS_A_TURN + rolls * perRoll) / 60;
  return minutes < 10 ? Math.round(minutes) : 5 * Math.round(minutes / 5);
}
