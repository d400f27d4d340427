// Makes a table's view for a frame of a replay, which has a game but no table around it.

/**
 * @param {import("#server").Replay} replay
 * @param {number} step the frame's index
 * @param {{id: string, name: string}[]} players
 * @returns {import("#server").TableView} one that offers no moves
 */
export function replayView({ rules, frames }, step, players) {
  const countdowns = { first: 0, later: 0 };
  return {
    room: {
      code: "",
      stage: "playing",
      players: players.map((player) => ({
        ...player,
        bot: null,
        stand_in: null,
        keeper: null,
        online: true,
      })),
      host: "",
      settings: { pace: "live", length: "full", first: null, countdowns, hints: false },
      pots: { full: frames[0].game.pot },
      par: null,
      hints: { allowed: false, used: [] },
      paused: false,
      club: false,
      night: null,
      closed: false,
      reading: false,
      newcomers: [],
      stood_in: [],
      spectators: 0,
      rematch: null,
      rematch_of: [],
      tally: { games: 0, wins: [], opposition: 0 },
      daily: null,
      goblins: [],
    },
    rules,
    game: frames[step].game,
    hold: null,
    legal: [],
    dice: { commitment: "", entropy: [], seed: null },
  };
}

/**
 * The state of a table at which this device plays one seat of a frame.
 * @param {import("#server").Replay} replay
 * @param {number} step the frame's index
 * @param {{id: string, name: string}[]} players
 * @param {number} seat
 * @param {import("#server").CommandDict[]} offered what that seat may do
 * @returns {import("../../net/connection.js").TableState}
 */
export function seatedState(replay, step, players, seat, offered) {
  const hold = {
    opened: step,
    roll_waiting: false,
    waiting_for: offered.some((command) => command.do === "bet") ? [seat] : [],
    passed: [],
    sitting_out: [],
  };
  return {
    seq: step,
    you: players[seat].id,
    view: {
      ...replayView(replay, step, players),
      hold: replay.frames[step].game.phase === "hold" ? hold : null,
      legal: players.map((_, each) => (each === seat ? offered : [])),
    },
    log: replay.frames.slice(0, step + 1).flatMap(({ events }) => events),
    clock: null,
    online: true,
  };
}
