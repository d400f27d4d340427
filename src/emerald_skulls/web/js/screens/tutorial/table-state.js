// Builds a live table's state from a frame of the tutorial's record.

import { t } from "../../base/i18n.js";
import { readStored } from "../../base/storage.js";
import { seatedState } from "../table/replay-view.js";
import { PUPIL } from "./script.js";

/** @typedef {import("#server").Replay} Replay */

/**
 * @param {Replay} replay
 * @param {number} played how many moves have been made
 * @param {boolean} pupilsMove otherwise the table offers the pupil nothing
 * @returns {import("../../net/connection.js").TableState}
 */
export function stateAt(replay, played, pupilsMove) {
  const { legal = [] } = replay.frames[played];
  const players = [
    { id: "pupil", name: readStored("name") ?? t("tutorial.pupil") },
    { id: "coach", name: t("tutorial.coach") },
    { id: "rival", name: t("tutorial.rival") },
  ];
  const offered = pupilsMove ? legal[PUPIL] : [];
  const betting = offered.some((command) => command.do === "bet");
  return seatedState(
    replay,
    played,
    players,
    PUPIL,
    betting ? [...offered, { do: "pass" }] : offered,
  );
}
