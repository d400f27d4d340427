// Stores the solo games that were finished in this browser, or on its profile's other devices.

import { readStored, writeStored } from "../base/storage.js";

/**
 * @typedef {object} Played
 * @property {string} id unlike a table's code, never used again
 * @property {string} code
 * @property {number} ended in milliseconds since 1970
 * @property {number} score
 * @property {number} opposition
 * @property {boolean} won
 * @property {boolean} hinted
 * @property {boolean} [stoodIn] a bot made some of the moves, so it counts for no record
 * @property {number | null} par
 * @property {string} kind the same for games whose scores can be compared
 * @property {{title: import("#server").TextDict, pot: number, cards: string | null}} rules
 * @property {number | null} mistakes their cost in gears, once the game has been reviewed
 * @property {boolean} [gone] the server has no record of it
 */

const KEY = "solo-history";

/** @returns {Played[]} oldest first */
export function playedGames() {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored.filter(isSound) : [];
}

/** @param {any} game */
function isSound(game) {
  const { id, code, kind, ended, score, opposition, par, mistakes, rules } = game ?? {};
  const texts = [id, code, kind, rules?.title?.en, rules?.title?.zh, rules?.cards ?? ""];
  const date = Number.isFinite(ended) && new Date(ended).getTime();
  const numbers = [date, score, opposition, par ?? 0, mistakes ?? 0, rules?.pot];
  return (
    texts.every((each) => typeof each === "string") &&
    numbers.every((each) => Number.isFinite(each) && each >= 0)
  );
}

/**
 * Adds the viewer's own game, if it is a finished solo game that is not there yet.
 * @param {import("#server").TableView} view
 * @returns {Played | null} the game, if it was added
 */
export function noteGame({ room, game, rules, dice }) {
  if (!game?.result || !game.opposition) return null;
  const games = playedGames();
  if (games.some(({ id }) => id === dice.commitment)) return null;
  /** @type {Played} */
  const played = {
    id: dice.commitment,
    code: room.code,
    ended: Date.now(),
    score: game.seats[0].gears,
    opposition: game.opposition.gears,
    won: game.result.winners.length > 0,
    hinted: Boolean(room.hints?.used[0]),
    stoodIn: Boolean(room.stood_in?.length),
    par: room.par,
    // Named house rules keep their own history, even if par holds for them.
    kind: room.par === null || rules.given.title ? JSON.stringify(rules.given) : "par",
    rules: {
      title: rules.title,
      pot: room.pots[room.settings.length],
      cards: rules.given.cards ? rules.cards.join(" ") : null,
    },
    mistakes: null,
  };
  writeStored(KEY, [...games, played]);
  return played;
}

/**
 * Adds the games that are not there yet, and the cost of mistakes where it is missing.
 * @param {any[]} others
 */
export function mergeGames(others) {
  const games = new Map(playedGames().map((game) => [game.id, game]));
  for (const other of others.filter(isSound)) {
    const own = games.get(other.id) ?? other;
    games.set(other.id, { ...own, mistakes: own.mistakes ?? other.mistakes });
  }
  const oldestFirst = [...games.values()].sort((one, other) => one.ended - other.ended);
  if (others.length > 0) writeStored(KEY, oldestFirst);
}

export function forgetGames() {
  writeStored(KEY, []);
}

/**
 * @param {string} id
 * @param {Partial<Played>} changes
 */
export function amendGame(id, changes) {
  const games = playedGames().map((game) => (game.id === id ? { ...game, ...changes } : game));
  writeStored(KEY, games);
}

/** @param {string} kind */
export function gamesOfKind(kind) {
  return playedGames().filter((game) => game.kind === kind);
}

/**
 * The games that the player played to the end without a stand-in.
 * @param {Played[]} games
 */
export function ownGames(games) {
  return games.filter(({ stoodIn }) => !stoodIn);
}

/**
 * Whether a game beats every other of its kind, and there is one to beat.
 * @param {Played} game
 */
export function isNewBest(game) {
  const others = ownGames(gamesOfKind(game.kind)).filter(({ id }) => id !== game.id);
  return !game.stoodIn && others.length > 0 && others.every(({ score }) => score < game.score);
}
