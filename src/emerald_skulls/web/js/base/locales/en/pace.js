/** @type {import("../../i18n.js").Catalog} */
export default {
  "pace.reading": "Reading: the game waits.",
  "pace.newcomer": "new",

  "pace.more_time.who": ({ names, count }) => `${names} ${count === 1 ? "is" : "are"} new here.`,
  "pace.more_time.give": "More time",
  "pace.more_time.undo": "Less time",
  "pace.more_time.longer":
    "More time to bet: {first} s before a turn's first roll, then {later} s.",
  "pace.more_time.changed": "Time to bet: {first} s before a turn's first roll, then {later} s.",

  "pace.next": "Race the clock next game?",
  "pace.next.relaxed": "No countdown",
  "pace.next.relaxed.hint": "The bots wait for your bet. With a countdown, the faster hand wins.",
  "pace.next.live": "Countdown",
  "pace.next.live.hint": "{first} s to bet before a turn's first roll, then {later} s.",
};
