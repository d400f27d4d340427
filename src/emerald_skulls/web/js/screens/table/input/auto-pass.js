// Passes automatically for a gambler who has no bet left that could win.

import { t } from "../../../base/i18n.js";
import { toast } from "../../../parts/controls/toast.js";

/**
 * Sends the pass, once in each hold, so that nobody waits for them. It is put off while the game
 * waits for a reader.
 * @param {import("../../../net/connection.js").TableLink} link
 * @returns {(model: import("../view-model.js").ViewModel) => void} call with each new state
 */
export function createAutoPass(link) {
  let passedHold = -1;
  let toldTurn = 0;

  return ({ hopeless, gamblers, hold, game, room, offered }) => {
    // Don't pass for a seat with a stand-in, which would take it back, nor while a gambler on this
    // device can still bet, since one pass speaks for them all.
    const seat = hopeless.find((own) => !room.players[own].stand_in);
    if (room.reading || !hold || seat === undefined || gamblers.length > 0) return;
    if (passedHold === hold.opened || offered(seat, "pass").length === 0) return;
    passedHold = hold.opened;
    // If the roll or another tab gets in first, nothing is lost.
    link.send({ do: "pass", seat }).catch(() => {});
    if (toldTurn !== game.turn) toast(t("table.auto_pass"));
    toldTurn = game.turn;
  };
}
