// Everything at #/t/CODE: the scene that the table is in, and what the bar offers there.

import { showTableInBar } from "../bar.js";
import { witnessDice } from "../dice/witness.js";
import { mountMenu } from "../menu/menu.js";
import { tokenFor } from "../net/seats.js";
import { offerReactions, showReactions } from "../reactions/reactions.js";
import { loadStyles } from "../styles.js";
import { followRematch, goToRematch, tendSeat } from "./duties.js";
import { showScenes } from "./scenes.js";
import { stayAtTable } from "./stay.js";

/** @returns {Promise<import("../router.js").Mount>} */
export async function load() {
  const sheets = ["room", "company", "menu", "reactions", "board/board"];
  await loadStyles(...sheets.map((name) => `css/${name}.css`));
  return (container, typed) =>
    stayAtTable(container, typed, {
      tokenFor,
      arrive: (link, reconnect) => showRoom(container, link, reconnect),
    });
}

/**
 * @param {HTMLElement} container
 * @param {import("../types.js").TableLink} link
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
