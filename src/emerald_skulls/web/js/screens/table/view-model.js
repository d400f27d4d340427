// Works out the table's view model: its state as this device sees it. Every part draws from it.

import { t } from "../../base/i18n.js";
import { OPPOSITION } from "../../parts/board/marker.js";

/** @typedef {import("../../net/connection.js").TableState} TableState */
/** @typedef {import("#server").CommandDict} Command */
/** @typedef {ReturnType<typeof viewModelOf>} ViewModel */

/** @param {TableState} state of a table whose game has begun */
export function viewModelOf({ you, view, log, clock }) {
  const { room, rules, hold, legal } = view;
  const game = /** @type {import("#server").GameView} */ (view.game);
  const mine = room.players.flatMap(({ id, keeper }, seat) =>
    you !== null && (id === you || keeper === you) ? seat : [],
  );

  // On a shared device, offer no moves for a seat with a stand-in: a move would take it back.
  const played = mine.filter((seat) => mine.length === 1 || !room.players[seat].stand_in);

  /** @param {number} seat */
  const nameOf = (seat) => (seat === OPPOSITION ? t("table.opposition") : room.players[seat].name);

  /**
   * @template {Command["do"]} Action
   * @param {number} seat
   * @param {Action} action
   */
  const offered = (seat, action) =>
    /** @type {(Command & {do: Action})[]} */ (
      played.includes(seat) ? (legal[seat] ?? []).filter((command) => command.do === action) : []
    );

  const bettors = mine.filter((seat) => offered(seat, "bet").length > 0);
  const hopeless = bettors.filter((seat) =>
    offered(seat, "bet").every(({ on }) => on in game.lost_bets),
  );

  const elsewhere = room.players.flatMap(({ bot, stand_in, online }, seat) =>
    online && !bot && !stand_in && !mine.includes(seat) ? seat : [],
  );

  const betweenTurns = game.phase === "buy" || game.phase === "over";
  return {
    room,
    rules,
    game,
    hold,
    log,
    clock,
    nameOf,
    offered,
    hosting: you !== null && you === room.host,
    /** The seats that this device plays. */
    mine,
    /** The seats that people are playing at other devices. */
    elsewhere,
    /** The tumbler's choices that this device may make now. */
    choices: game.choices.filter(({ command }) => offered(game.tumbler, command.do).length > 0),
    /** The seats of this device that may make a bet now that could win. */
    gamblers: bettors.filter((seat) => !hopeless.includes(seat)),
    /** The seats of this device whose every open bet is already lost. */
    hopeless,
    /** The last turn, while its dice and markers stay on show: until the next dice are bought. */
    leftOver: betweenTurns ? game.last_turn : null,
    /** The last turn, while its payments stay on show: until the next roll. */
    recent: betweenTurns || !hasRolled(log) ? game.last_turn : null,
  };
}

/** @param {import("#server").TableEvent[]} log */
function hasRolled(log) {
  const actions = log.map((event) => event.do);
  return actions.lastIndexOf("roll") >= actions.lastIndexOf("settled");
}
