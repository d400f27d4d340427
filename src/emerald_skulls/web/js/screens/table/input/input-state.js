// Holds a player's unfinished input on this device: the selected dice, the previewed placement, the
// picked gambler and the open tab.

import { createSender } from "./command-sender.js";
import { toggleDie } from "./placements.js";

/** @typedef {import("../view-model.js").ViewModel} ViewModel */
/** @typedef {import("./placements.js").Placement} Placement */
/** @typedef {"cards" | "aid" | "log" | "players"} InfoTab */
/** @typedef {{chosen?: number[], previewed?: Placement | null, gambler?: number | null, infoTab?: InfoTab | null}} Changes */
/** @typedef {ReturnType<typeof createInputState>} InputState */

/**
 * @param {import("../../../net/connection.js").TableLink} link
 * @param {() => void} changed
 */
export function createInputState(link, changed) {
  let question = "";

  const input = {
    sender: createSender(link, changed),

    /** @type {number[]} the dice chosen, by their places in the roll */
    chosen: [],

    /** @type {Placement | null} the choice under the pointer, which the skull previews */
    previewed: null,

    /** @type {number | null} whose marker the next bet takes, when a device has several seats */
    gambler: null,

    /** @type {InfoTab | null} */
    infoTab: null,

    /** @param {number} seat */
    async askForHint(seat) {
      const { showHint } = await import("../hint/dialog.js");
      await showHint(link, input.sender, seat);
    },

    /** @param {Changes} changes */
    set(changes) {
      Object.assign(input, changes);
      changed();
    },

    /**
     * @param {ViewModel} model
     * @param {number} place
     */
    tapDie({ choices, game }, place) {
      const chosen = toggleDie(choices, game.faces ?? [], input.chosen, place);
      input.set({ chosen, previewed: null });
    },

    /** @param {number} seat */
    pickGambler(seat) {
      input.sender.expectBet();
      input.set({ gambler: seat });
    },

    /**
     * The seat that the next bet is for. With several gamblers here, none until one taps their
     * marker.
     * @param {ViewModel} model
     */
    gamblerIn({ gamblers }) {
      return gamblers.find((seat) => gamblers.length === 1 || seat === input.gambler);
    },

    /**
     * Clears the selection when the game has moved on to another decision.
     * @param {ViewModel} model
     */
    follow({ game }) {
      const present = JSON.stringify([game.turn, game.phase, game.faces, game.board]);
      if (present !== question)
        Object.assign(input, { chosen: [], previewed: null, gambler: null });
      question = present;
    },
  };
  return input;
}
