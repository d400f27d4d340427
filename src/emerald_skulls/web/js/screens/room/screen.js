// Everything at #/t/CODE: the scene that the table is in, and what the bar offers there.

import { loadStyles } from "../../base/styles.js";
import { tokenFor } from "../../net/seat-tokens.js";
import { showTableInBar } from "../../parts/controls/top-bar.js";
import { witnessDice } from "../../parts/dice-check/observations.js";
import { offerReactions, showReactions } from "../../parts/session/reactions.js";
import { showScenes } from "../../parts/session/scenes.js";
import { followRematch, goToRematch, tendSeat } from "../../parts/session/seat-effects.js";
import { stayAtTable } from "../../parts/session/session.js";
import { mountMenu } from "./menu.js";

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
  return (container, typed) =>
    stayAtTable(container, typed, {
      tokenFor,
      arrive: (link, reconnect) => showRoom(container, link, reconnect),
    });
}

/**
 * @param {HTMLElement} container
 * @param {import("../../net/types.js").TableLink} link
 * @param {() => void} reconnect
 */
function showRoom(container, link, reconnect) {
  async function openRules() {
    const { showRulesOver } = await import("../rules/screen.js");
    await showRulesOver(container, link.state.view.rules);
  }

  showTableInBar({ openRules });
  const menu = mountMenu(container, link);
  const visit = { link, reconnect, openMenu: menu.open };
  return [
    () => showTableInBar(null),
    menu.stop,
    witnessDice(link),
    tendSeat(visit),
    showScenes(container, visit),
    offerReactions(link),
    showReactions(container, link),
    followRematch(link, goToRematch),
  ];
}
