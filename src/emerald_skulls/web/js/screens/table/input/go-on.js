// Makes "Go on" one tap: sends `continue`, and then `roll` as soon as the table takes it.
// The wish to roll lives only in this page, so after a reload the Roll button is there instead.

/** @typedef {import("../../../net/connection.js").TableLink} TableLink */
/** @typedef {import("../../../net/connection.js").TableState} TableState */

/**
 * Whether going on also rolls. It doesn't where the roll would close a person's bets, on one device.
 * @param {Pick<import("#server").TableView, "room" | "game">} view
 */
export function goingOnRolls({ room, game }) {
  if (!game) return false;
  if (room.settings.pace !== "together") return true;
  return room.players.every(
    ({ bot, stand_in }, seat) =>
      seat === game.tumbler || bot || stand_in || game.seats[seat].markers === 0,
  );
}

/**
 * Rolls in the hold that is open, once the page is online and the gamblers have had their go.
 * Gives up if the game is paused, or if a stand-in or another tab has taken over.
 * @param {TableLink} link
 * @returns {Promise<void>} rejects with a Refusal
 */
export async function rollWhenAllowed(link) {
  const { game, hold } = link.state.view;
  if (!game || !hold) return;
  const seat = game.tumbler;

  /** @param {TableState} state */
  const isWanted = ({ view }) =>
    view.hold?.opened === hold.opened &&
    !view.hold.roll_waiting &&
    !view.room.paused &&
    !view.room.players[seat].stand_in &&
    goingOnRolls(view);

  /** @param {TableState} state */
  const isAllowed = ({ online, view }) =>
    online && view.legal[seat].some((command) => command.do === "roll");

  while (isWanted(link.state)) {
    if (isAllowed(link.state)) return link.send({ do: "roll", seat });
    await nextChange(link);
  }
}

/**
 * @param {TableLink} link
 * @returns {Promise<void>}
 */
function nextChange(link) {
  return new Promise((resolve) => {
    const unsubscribe = link.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}
