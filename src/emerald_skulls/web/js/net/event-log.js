// Decides which of a table's events a page keeps.

/** @typedef {import("#server").TableEvent} TableEvent */

const RECENT_EVENTS = 200;

/**
 * Whether an event can change a score. These are kept for the whole game, here and on the server.
 * @param {TableEvent} event
 */
export function movesGears(event) {
  return event.do === "buy" || event.do === "settled";
}

/**
 * The log with these events added, and without the old ones that moved no gears.
 * @param {TableEvent[]} log
 * @param {TableEvent[]} events
 */
export function extendLog(log, events) {
  const all = [...log, ...events];
  return all.filter((event, index) => index >= all.length - RECENT_EVENTS || movesGears(event));
}
