// Says in the title of a background tab that it is this player's go.

import { t } from "../../base/i18n.js";

/**
 * Whether a seat of this device has a move to make, or a bet that could win.
 * @param {import("../../net/connection.js").TableState} state
 */
function isYourGo({ you, view: { room, game, legal } }) {
  if (you === null || !game || room.stage !== "playing" || room.paused) return false;
  return room.players.some(({ id, keeper, stand_in }, seat) => {
    if (stand_in || (id !== you && keeper !== you)) return false;
    if (seat === game.tumbler) return legal[seat].length > 0;
    return legal[seat].some((command) => command.do === "bet" && !(command.on in game.lost_bets));
  });
}

/**
 * @param {import("../../net/connection.js").TableLink} link
 * @returns {() => void} stops
 */
export function showGoInTitle(link) {
  function update() {
    const called = document.hidden && isYourGo(link.state);
    document.title = called ? t("ending.your_go", { title: t("app.title") }) : t("app.title");
  }

  update();
  const unsubscribe = link.subscribe(update);
  document.addEventListener("visibilitychange", update);
  return () => {
    unsubscribe();
    document.removeEventListener("visibilitychange", update);
    document.title = t("app.title");
  };
}
