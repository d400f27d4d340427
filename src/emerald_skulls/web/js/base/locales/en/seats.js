/** @type {import("../../i18n.js").Catalog} */
export default {
  "seats.bot": "Bot",
  "seats.absence.away": "Away",
  "seats.absence.stand_in": "Bot",
  "seats.full": "This table is full",
  "seats.unanswered": "You may have a seat here already",
  "seats.host.you": "You are the host now.",
  "seats.host.other": "{name} is the host now.",
  "seats.rename": "Change the name {name}",
  "seats.rename.field": "New name",
  "seats.rename.go": "Save",
  "seats.bet_too_late": "Your bet was not placed: it arrived too late. You keep your marker.",
  "seats.bet_offline": "Your bet was not placed: there is no connection. You keep your marker.",
};
