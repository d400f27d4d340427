// What a player has half done on this device, and what their taps do.

import { createSender } from "./command-sender.js";
import { toggleDie } from "./placements.js";

/** @typedef {import("../view-model.js").Outlook} Outlook */
/** @typedef {import("../../../net/types.js").Choice} Choice */
/** @typedef {"cards" | "aid" | "log" | "players"} Sheet */
/** @typedef {{chosen?: number[], eyed?: Choice | null, gambler?: number | null, sheet?: Sheet | null}} Changes */
/** @typedef {ReturnType<typeof createControls>} Controls */

/**
 * @param {import("../../../net/types.js").TableLink} link
 * @param {() => void} changed
 */
export function createControls(link, changed) {
  let question = "";

  const controls = {
    sender: createSender(link, changed),

    /** @type {number[]} the dice chosen, by their places in the roll */
    chosen: [],

    /** @type {Choice | null} the choice under the pointer, which the skull previews */
    eyed: null,

    /** @type {number | null} whose marker the next bet takes, when a device has several seats */
    gambler: null,

    /** @type {Sheet | null} */
    sheet: null,

    /** @param {number} seat */
    async askForHint(seat) {
      const { showHint } = await import("../hint/dialog.js");
      await showHint(link, controls.sender, seat);
    },

    /** @param {Changes} changes */
    set(changes) {
      Object.assign(controls, changes);
      changed();
    },

    /**
     * @param {Outlook} outlook
     * @param {number} place
     */
    tapDie({ choices, game }, place) {
      const chosen = toggleDie(choices, game.faces ?? [], controls.chosen, place);
      controls.set({ chosen, eyed: null });
    },

    /**
     * Among several, a bet is nobody's until they have tapped their marker.
     * @param {Outlook} outlook
     */
    gamblerIn({ gamblers }) {
      return gamblers.find((seat) => gamblers.length === 1 || seat === controls.gambler);
    },

    /**
     * What was chosen for one question must not carry over to the next.
     * @param {Outlook} outlook
     */
    follow({ game }) {
      const present = JSON.stringify([game.turn, game.phase, game.faces, game.board]);
      if (present !== question) Object.assign(controls, { chosen: [], eyed: null, gambler: null });
      question = present;
    },
  };
  return controls;
}
