/** @type {import("../../i18n.js").Catalog} */
export default {
  "pace.reading": "慢慢看，看完再继续。",
  "pace.newcomer": "新手",

  "pace.more_time.who": "{names} 是第一次玩。",
  "pace.more_time.give": "加时",
  "pace.more_time.undo": "取消加时",
  "pace.more_time.longer": "下注加时了：每回合第一掷前 {first} 秒，之后每次 {later} 秒。",
  "pace.more_time.changed": "下注时间：每回合第一掷前 {first} 秒，之后每次 {later} 秒。",

  "pace.next": "下一局试试限时抢注？",
  "pace.next.relaxed": "不计时",
  "pace.next.relaxed.hint": "机器人会等你押完。开了倒计时，就是手快有，手慢无。",
  "pace.next.live": "开倒计时",
  "pace.next.live.hint": "每回合第一掷前有 {first} 秒下注，之后每次 {later} 秒。",
};
