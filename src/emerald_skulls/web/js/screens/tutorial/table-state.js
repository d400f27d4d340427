// Builds a live table's state from a frame of the tutorial's record.

import { t } from "../../base/i18n.js";
import { readStored } from "../../base/storage.js";
import { PUPIL } from "./script.js";

/** @typedef {import("#server").CommandDict} Command */
/** @typedef {import("#server").TableEvent} TableEvent */
/** @typedef {import("#server").Frame} Frame */
/** @typedef {import("#server").Replay} Replay */

/**
 * @param {string} id
 * @param {string} name
 */
function player(id, name) {
  return { id, name, bot: null, stand_in: null, keeper: null, online: true };
}

/**
 * @param {number} pot
 * @returns {import("#server").RoomView}
 */
function room(pot) {
  return {
    code: "",
    stage: "playing",
    players: [
      player("pupil", readStored("name") ?? t("tutorial.pupil")),
      player("coach", t("tutorial.coach")),
    ],
    host: "coach",
    settings: {
      pace: "live",
      length: "full",
      first: null,
      countdowns: { first: 0, later: 0 },
      hints: false,
    },
    pots: { full: pot },
    par: null,
    hints: { allowed: false, used: [] },
    paused: false,
    spectators: 0,
    rematch: null,
  };
}

/**
 * @param {Replay} replay
 * @param {number} played how many moves have been made
 * @param {boolean} pupilsMove otherwise the table offers the pupil nothing
 * @returns {import("../../net/connection.js").TableState}
 */
export function stateAt({ rules, frames }, played, pupilsMove) {
  const { game, legal = [] } = frames[played];
  const offered = pupilsMove ? legal[PUPIL] : [];
  const betting = offered.some((command) => command.do === "bet");
  const hold = {
    opened: played,
    roll_waiting: false,
    waiting_for: betting ? [PUPIL] : [],
    passed: [],
    sitting_out: [],
  };
  return {
    seq: played,
    you: "pupil",
    view: {
      room: room(frames[0].game.pot),
      rules,
      game,
      hold: game.phase === "hold" ? hold : null,
      legal: [betting ? [...offered, { do: "pass" }] : offered, []],
      dice: { commitment: "", entropy: [], seed: null },
    },
    log: frames.slice(0, played + 1).flatMap(({ events }) => events),
    clock: null,
    online: true,
  };
}
