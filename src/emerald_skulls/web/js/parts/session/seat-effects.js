// What a page does for its player without being asked.

import { t } from "../../base/i18n.js";
import { randomHex } from "../../net/connection.js";
import { isWatching, saveToken, startAtOnce, tokenFor, watch } from "../../net/seat-tokens.js";
import { expectRematchOf, unlistTable } from "../../net/table-list.js";
import { showRefusal, toast } from "../controls/toast.js";
import { noteEntropy } from "../dice-check/observations.js";
import { isAgainstBots, noteExperience, rematchPace } from "../newcomer.js";
import { noteGame } from "../solo-history.js";
import { sendSoloGames } from "../solo-history-sync.js";
import { announceCountdowns } from "./more-time.js";
import { reportStatus } from "./page-status.js";
import { leaveAfterResult } from "./result-seen.js";
import { showGoInTitle } from "./tab-title.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */
/** @typedef {import("./scenes.js").SceneContext} SceneContext */

/** @type {Map<string, import("#server").RoomView["settings"]["pace"]>} by the rematch's code */
const rematchPaces = new Map();

/** @type {Map<string, number>} by the rematch's code: how many played the game before it */
const seatsBefore = new Map();

/**
 * Adds this player's share of chance to the dice, starts a game that needs no lobby, notes a
 * finished game, notices when the seat is gone, reports the page's status, keeps the tab's title,
 * and announces new countdowns and a new host.
 * @param {SceneContext} context
 * @returns {() => void}
 */
export function runSeatEffects(context) {
  const { link } = context;
  const { code, stage } = link.state.view.room;
  let seated = link.state.you !== null;
  if (seated && stage === "lobby") prepare(context);

  function check() {
    const { you, view } = link.state;
    if (you !== null) {
      const played = noteGame(view);
      // A failure loses nothing: My games sends what the profile lacks.
      if (played) sendSoloGames([played]).catch(() => {});
      noteExperience(view.room);
      if (view.room.stage === "over" && !isAlone(link.state)) expectRematchOf(code);
    }
    if (seated && you === null) {
      unlistTable(code);
      toast(t("app.seat_lost"));
    }
    seated = you !== null;
  }

  check();
  const stops = [
    link.subscribe(check),
    reportStatus(link),
    showGoInTitle(link),
    announceCountdowns(link),
    announceHost(link),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/**
 * Shows a toast whenever the host's role passes from one player to another.
 * @param {TableLink} link
 * @returns {() => void} stops
 */
function announceHost(link) {
  let known = link.state.view.room.host;
  return link.subscribe(({ you, view: { room } }) => {
    const host = room.players.find(({ id }) => id === room.host);
    if (known && host && host.id !== known && you !== null) {
      toast(host.id === you ? t("seats.host.you") : t("seats.host.other", { name: host.name }));
    }
    known = room.host;
  });
}

/** @param {SceneContext} context */
async function prepare({ link, reconnect }) {
  const { you, view } = link.state;
  if (!view.dice.entropy.some(({ player }) => player === you)) {
    const value = randomHex(16);
    // Ignores a refusal: another tab may have sent entropy, or the host may have started.
    await link.send({ do: "entropy", value }).then(
      () => noteEntropy(view.room.code, String(you), value),
      () => {},
    );
  }
  if (!startAtOnce.has(view.room.code)) return;
  function showLobby() {
    startAtOnce.delete(view.room.code);
    reconnect();
  }
  // Someone left the last game. Their seat is free, and they may want it back.
  if (view.room.players.length < (seatsBefore.get(view.room.code) ?? 0)) return showLobby();
  const pace = rematchPaces.get(view.room.code) ?? view.room.settings.pace;
  if (pace !== view.room.settings.pace)
    await link.send({ do: "configure", pace }).catch(showRefusal);
  await link.send({ do: "start" }).catch((refusal) => {
    showRefusal(refusal);
    showLobby();
  });
}

/** @param {TableLink} link */
export function leaveTable(link) {
  const { you, view } = link.state;
  function goHome() {
    unlistTable(view.room.code);
    location.hash = view.room.night ? `#/night/${view.room.night}` : "#/";
  }
  // The only person in a game keeps the seat, and the game waits on the home page.
  if (view.room.stage !== "lobby" && isAlone(link.state)) location.hash = "#/";
  else if (you !== null) link.send({ do: "remove", player: you }).then(goHome, showRefusal);
}

/**
 * Whether this is the only device with a seat.
 * @param {import("../../net/connection.js").TableState} state
 */
export function isAlone({ you, view }) {
  return view.room.players.every(({ id, bot, keeper }) => bot || (keeper ?? id) === you);
}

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
