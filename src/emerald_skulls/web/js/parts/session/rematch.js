// Takes a page on to a rematch, and starts a game that needs no lobby.

import { isWatching, saveToken, startAtOnce, tokenFor, watch } from "../../net/seat-tokens.js";
import { showRefusal } from "../controls/toast.js";
import { isAgainstBots, rematchPace } from "../newcomer.js";
import { isAlone } from "./leaving.js";
import { leaveAfterResult } from "./result-seen.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */

/** @type {Map<string, import("#server").RoomView["settings"]["pace"]>} by the rematch's code */
const rematchPaces = new Map();

/** @type {Map<string, number>} by the rematch's code: how many played the game before it */
const seatsBefore = new Map();

/**
 * Moves to a rematch when one is called, once the result has been read. A page that opens the old
 * table later stays there.
 * @param {TableLink} link
 * @param {typeof goToRematch} goTo
 * @returns {() => void}
 */
export function followRematch(link, goTo) {
  let known = link.state.view.room.rematch;
  let cancel = () => {};
  const unsubscribe = link.subscribe(({ view: { room } }) => {
    const next = room.rematch;
    if (!known && next) cancel = leaveAfterResult(room.code, () => goTo(link.state, next));
    known = next;
  });
  return () => {
    unsubscribe();
    cancel();
  };
}

/**
 * @param {import("../../net/connection.js").TableState} state of the table that is over
 * @param {string} next
 */
export function goToRematch(state, next) {
  const { room } = state.view;
  const token = tokenFor(room.code);
  if (state.you !== null && token) {
    saveToken(next, tokenFor(next) ?? token);
    if (isAlone(state)) startAtOnce.add(next);
    seatsBefore.set(next, room.players.length);
    if (isAgainstBots(room)) rematchPaces.set(next, rematchPace(room));
  } else if (isWatching(room.code)) watch(next);
  location.hash = `#/t/${next}`;
}

/**
 * Starts the game if its table skips the lobby: solo, against bots, or a rematch of either.
 * @param {import("./scenes.js").SceneContext} context
 * @param {import("#server").RoomView} room as the page found it
 */
export async function startIfNoLobby({ link, reconnect }, room) {
  if (!startAtOnce.has(room.code)) return;
  function showLobby() {
    startAtOnce.delete(room.code);
    reconnect();
  }
  // Someone left the last game. Their seat is free, and they may want it back.
  if (room.players.length < (seatsBefore.get(room.code) ?? 0)) return showLobby();
  const pace = rematchPaces.get(room.code) ?? room.settings.pace;
  if (pace !== room.settings.pace) await link.send({ do: "configure", pace }).catch(showRefusal);
  await link.send({ do: "start" }).catch((refusal) => {
    showRefusal(refusal);
    showLobby();
  });
}
