// Lets a host give a table with a newcomer longer countdowns in one tap, and tells everyone.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../base/i18n.js";
import { readStored, writeStored } from "../../base/storage.js";
import { toast } from "../controls/toast.js";

/** @typedef {import("#server").RoomView} Room */
/** @typedef {Room["settings"]["countdowns"]} Countdowns */

const USUAL = { first: 5, later: 2 };
const GENEROUS = { first: 20, later: 8 };

/** @param {Countdowns} countdowns */
function isGenerous({ first, later }) {
  return first >= GENEROUS.first && later >= GENEROUS.later;
}

/**
 * The countdowns from before this browser gave this table more time, if it did.
 * @param {Room} room
 * @returns {Countdowns | null}
 */
function countdownsBefore({ code }) {
  const stored = readStored("more-time");
  return stored?.code === code ? stored.before : null;
}

/**
 * The names of the new players other than the host.
 * @param {Room} room
 */
function newcomersOf({ players, newcomers, host }) {
  return players.filter(({ id }) => id !== host && newcomers.includes(id)).map(({ name }) => name);
}

/**
 * The host's button, which gives more time or takes it back. Null if neither is called for.
 * @param {Room} room
 * @param {(command: import("../../net/connection.js").Command) => void} send
 * @param {string} className
 */
export function moreTimeButton(room, send, className) {
  const { pace, countdowns } = room.settings;
  if (pace !== "live" || room.stage === "over") return null;
  if (room.club && room.stage === "playing") return null;
  const given = isGenerous(countdowns);
  const before = countdownsBefore(room);
  if (newcomersOf(room).length === 0 && !(given && before)) return null;

  function give() {
    writeStored("more-time", { code: room.code, before: countdowns });
    const first = Math.max(countdowns.first, GENEROUS.first);
    const later = Math.max(countdowns.later, GENEROUS.later);
    send({ do: "configure", countdowns: { first, later } });
  }

  const undo = () => send({ do: "configure", countdowns: before ?? USUAL });
  const action = given ? "undo" : "give";
  /** @param {MouseEvent} event */
  function onclick({ detail }) {
    // The second tap of a double tap would undo the first.
    if (detail < 2) (given ? undo : give)();
  }
  const props = { class: className, "data-time": action, title: whoIsNew(room), onclick };
  return h("button", props, t(`pace.more_time.${action}`));
}

/**
 * Marks the seat of a new player, for the host to see.
 * @param {Room} room
 * @param {number} seat
 */
export function newcomerBadge({ players, newcomers, host }, seat) {
  const { id } = players[seat];
  if (id === host || !newcomers.includes(id)) return null;
  return h("small", { class: "newcomer-badge" }, t("pace.newcomer"));
}

/**
 * A sentence that names the newcomers, or null if there are none.
 * @param {Room} room
 */
export function whoIsNew(room) {
  const names = newcomersOf(room);
  if (names.length === 0) return null;
  return t("pace.more_time.who", { names: listOf(names), count: names.length });
}

/**
 * Shows a toast whenever the host changes the countdowns.
 * @param {import("../../net/connection.js").TableLink} link
 * @returns {() => void} stops
 */
export function announceCountdowns(link) {
  let known = link.state.view.room.settings.countdowns;
  return link.subscribe(({ view }) => {
    const { countdowns } = view.room.settings;
    const { first, later } = countdowns;
    if (first === known.first && later === known.later) return;
    const longer = first + later > known.first + known.later;
    toast(t(longer ? "pace.more_time.longer" : "pace.more_time.changed", countdowns));
    known = countdowns;
  });
}
