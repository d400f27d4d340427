/** @type {import("../../i18n.js").Catalog} */
export default {
  "seats.bot": "机器人",
  "seats.absence.away": "离线",
  "seats.absence.stand_in": "代打",
};
