// The screen at #/t/CODE: connects to the table, picks its scene (join, lobby, table or standings),
// and adds the menu and reactions.

import { preload } from "../../base/preload.js";
import { loadStyles } from "../../base/styles.js";
import { fetchMySeat } from "../../net/profile.js";
import { isWatching, tokenFor } from "../../net/seat-tokens.js";
import { earlierSeats, findKeptSeat } from "../../net/seating.js";
import { showTableInBar } from "../../parts/controls/top-bar.js";
import { observeDice } from "../../parts/dice-check/observations.js";
import { offerReactions, showReactions } from "../../parts/session/reactions.js";
import { followRematch, goToRematch } from "../../parts/session/rematch.js";
import { showScenes } from "../../parts/session/scenes.js";
import { runSeatEffects } from "../../parts/session/seat-effects.js";
import { openSession } from "../../parts/session/session.js";
import { followNight } from "../night/at-table.js";
import { mountMenu } from "./menu.js";

const ASK_AGAIN_MS = 2000;

/** @type {import("../../parts/session/scenes.js").SceneSet} */
const SCENE_SET = {
  sceneFor({ you, view: { room } }) {
    if (room.stage === "over") return "standings";
    if (you === null && !isWatching(room.code)) return "door";
    return room.stage === "playing" ? "table" : "lobby";
  },
  scenes: {
    // The join scene. Its key is public, as the class `scene-door`.
    door: async () => (await import("./join.js")).load(),
    lobby: async () => (await import("../lobby/screen.js")).load(),
    standings: async () => (await import("../standings/screen.js")).load(),
    async table() {
      const { mountTable } = await import("../table/screen.js");
      return (container, { link }) => mountTable(container, link);
    },
  },
};

/** @returns {Promise<import("../../base/router.js").Mount>} */
export async function load() {
  const sheets = [
    "css/parts/session.css",
    "css/screens/lobby/invite-and-players.css",
    "css/screens/room.css",
    "css/parts/reactions.css",
    "css/parts/board/board.css",
  ];
  await loadStyles(...sheets);
  return (container, typed) => {
    const leave = openSession(container, typed, {
      tokenFor,
      findSeat: fetchMySeat,
      mount: (link, reconnect) => enterRoom(container, link, reconnect),
    });
    // While the socket connects, and ahead of the other scenes: someone may be waiting to move.
    preload("js/screens/room/join.js", "js/screens/table/screen.js");
    return leave;
  };
}

/**
 * Shows the room, after looking for a seat that a rematch keeps for this browser's player.
 * @type {typeof showRoom}
 */
function enterRoom(container, link, reconnect) {
  const { you, view } = link.state;
  if (you !== null || earlierSeats(view.room).length === 0) {
    return showRoom(container, link, reconnect);
  }
  /** @type {(() => void)[] | null} null once the page has left */
  let stops = [];
  findKeptSeat(view.room).then(
    (found) => stops && (found ? reconnect() : stops.push(...showRoom(container, link, reconnect))),
    () => setTimeout(() => stops && reconnect(), ASK_AGAIN_MS),
  );
  function leave() {
    for (const stop of stops ?? []) stop();
    stops = null;
  }
  return [leave];
}

/**
 * @param {HTMLElement} container
 * @param {import("../../net/connection.js").TableLink} link
 * @param {() => void} reconnect
 */
function showRoom(container, link, reconnect) {
  async function openRules() {
    const { showRulesOver } = await import("../rules/screen.js");
    await showRulesOver(container, link.state.view.rules);
  }

  showTableInBar({ openRules });
  const menu = mountMenu(container, link);
  const context = { link, reconnect, openMenu: menu.open };
  return [
    () => showTableInBar(null),
    menu.stop,
    observeDice(link),
    runSeatEffects(context),
    showScenes(container, context, SCENE_SET),
    offerReactions(link),
    showReactions(container, link),
    followRematch(link, goToRematch),
    followNight(link.state),
  ];
}
