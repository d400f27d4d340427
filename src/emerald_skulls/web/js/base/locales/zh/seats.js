/** @type {import("../../i18n.js").Catalog} */
export default {
  "seats.bot": "机器人",
  "seats.absence.away": "离线",
  "seats.absence.stand_in": "代打",
  "seats.full": "这一桌已经坐满了",
  "seats.unanswered": "你可能已经有座位了",
  "seats.host.you": "现在你是房主。",
  "seats.host.other": "现在 {name} 是房主。",
  "seats.rename": "修改名字「{name}」",
  "seats.rename.field": "新名字",
  "seats.rename.go": "保存",
  "seats.bet_too_late": "这一注没押上：送到时已经晚了。标记还在你手里。",
  "seats.bet_offline": "这一注没押上：网络断开了。标记还在你手里。",
};
