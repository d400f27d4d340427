// Lets a player leave a table.

import { unlistTable } from "../../net/table-list.js";
import { showRefusal } from "../controls/toast.js";

/** @param {import("../../net/connection.js").TableLink} link */
export function leaveTable(link) {
  const { you, view } = link.state;
  function goHome() {
    unlistTable(view.room.code);
    location.hash = view.room.night ? `#/night/${view.room.night}` : "#/";
  }
  // The only person in a game keeps the seat, and the game waits on the home page.
  if (view.room.stage !== "lobby" && isAlone(link.state)) location.hash = "#/";
  else if (you !== null) link.send({ do: "remove", player: you }).then(goHome, showRefusal);
}

/**
 * Whether this is the only device with a seat.
 * @param {import("../../net/connection.js").TableState} state
 */
export function isAlone({ you, view }) {
  return view.room.players.every(({ id, bot, keeper }) => bot || (keeper ?? id) === you);
}
