// Sends a player's commands, and sees to it that one gesture makes one move.

import { DOUBLE_TAP_MS } from "../../../base/double-tap.js";
import { t } from "../../../base/i18n.js";
import { showRefusal, toast } from "../../../parts/controls/toast.js";
import { goingOnRolls, rollWhenAllowed } from "./go-on.js";

/** @typedef {import("../../../net/connection.js").Command} Command */
/** @typedef {ReturnType<typeof createSender>} Sender */

/**
 * How long taps are ignored after the server answers. On a slow connection a second tap may land
 * just as the next buttons appear.
 */
const AFTER_ANSWER_MS = 150;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Shows why a bet was refused. One that came too late, or was never sent, has its own words.
 * @param {import("#server").Refusal} refusal
 */
function showBetRefusal(refusal) {
  if (["stale", "bets_closed", "game_over"].includes(refusal.error)) toast(t("seats.bet_too_late"));
  else if (refusal.error === "offline") toast(t("seats.bet_offline"));
  else showRefusal(refusal);
}

/**
 * @param {import("../../../net/connection.js").TableLink} link
 * @param {() => void} changed called when `busy` or `pending` has changed
 */
export function createSender(link, changed) {
  /** @type {{on: string, at: number} | null} */
  let lastBet = null;

  const sender = {
    /** While true, `answer` does nothing. Bets still go through, since they are a race. */
    busy: false,

    /** True from a tap on "Go on" until the roll that goes with it is answered. */
    rolling: false,

    /** @type {{seat: number, on: string}[]} markers that the server has yet to seat */
    pending: [],

    /** @param {Command} command */
    async answer(command) {
      if (sender.busy) return;
      sender.busy = true;
      sender.rolling = command.do === "continue" && goingOnRolls(link.state.view);
      changed();
      const answered = link
        .send(command)
        .then(() => (sender.rolling ? rollWhenAllowed(link) : undefined))
        .catch(showRefusal);
      try {
        await Promise.all([pause(DOUBLE_TAP_MS), answered.then(() => pause(AFTER_ANSWER_MS))]);
      } finally {
        sender.busy = sender.rolling = false;
        changed();
      }
    },

    /**
     * Sends a command that is no move, so it neither waits for one nor holds one up.
     * @param {Command} command
     */
    runTable: (command) => link.send(command).catch(showRefusal),

    /** Makes the next bet count, however soon it comes. */
    expectBet() {
      lastBet = null;
    },

    /**
     * Bets once for a double tap, even if the first tap has passed the device to another seat.
     * @param {number} seat
     * @param {string} on
     */
    async bet(seat, on) {
      const at = performance.now();
      if (on === lastBet?.on && at - lastBet.at < DOUBLE_TAP_MS) return;
      lastBet = { on, at };
      const marker = { seat, on };
      sender.pending = [...sender.pending, marker];
      changed();
      try {
        await link.send({ do: "bet", seat, on }).catch(showBetRefusal);
      } finally {
        forget(marker);
        changed();
      }
    },

    /**
     * Drops pending markers that these events have seated. The event comes before the command's
     * answer, and the marker must not show twice.
     * @param {import("#server").TableEvent[]} events
     */
    dropSeated(events) {
      for (const event of events.filter((heard) => heard.do === "bet")) {
        forget(sender.pending.find(({ seat, on }) => seat === event.seat && on === event.on));
      }
    },
  };

  /** @param {object | undefined} marker */
  function forget(marker) {
    sender.pending = sender.pending.filter((other) => other !== marker);
  }

  return sender;
}
