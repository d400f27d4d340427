// What a page does for its player without being asked.

import { t } from "../../base/i18n.js";
import { randomHex } from "../../base/random.js";
import { expectRematchOf, unlistTable } from "../../net/table-list.js";
import { toast } from "../controls/toast.js";
import { noteEntropy } from "../dice-check/observations.js";
import { noteExperience } from "../newcomer.js";
import { noteGame } from "../solo-history.js";
import { sendSoloGames } from "../solo-history-sync.js";
import { isAlone } from "./leaving.js";
import { announceCountdowns } from "./more-time.js";
import { reportStatus } from "./page-status.js";
import { startIfNoLobby } from "./rematch.js";
import { showGoInTitle } from "./tab-title.js";

/** @typedef {import("../../net/connection.js").TableLink} TableLink */
/** @typedef {import("./scenes.js").SceneContext} SceneContext */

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
  if (seated && stage === "lobby") enterLobby(context);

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

/**
 * Adds this player's entropy to the dice. Only then may a game start by itself.
 * @param {SceneContext} context
 */
async function enterLobby(context) {
  const { link } = context;
  const { you, view } = link.state;
  if (!view.dice.entropy.some(({ player }) => player === you)) {
    const value = randomHex(16);
    // Ignores a refusal: another tab may have sent entropy, or the host may have started.
    await link.send({ do: "entropy", value }).then(
      () => noteEntropy(view.room.code, String(you), value),
      () => {},
    );
  }
  await startIfNoLobby(context, view.room);
}
