/** @type {import("../../i18n.js").Catalog} */
export default {
  "seats.bot": "Bot",
  "seats.absence.away": "Away",
  "seats.absence.stand_in": "Bot",
};
