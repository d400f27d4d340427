/** @type {import("../../../i18n.js").Catalog} */
export default {
  "tv.scan": "扫码入座，或打开\n{address}",
  "tv.first_hosts": "拿出手机！第一个入座的人当房主。",
  "tv.waiting": "人到齐后，由 {name} 开局。",
  "tv.watch": "扫码观战",
  "tv.full": "全屏",
  "tv.offer": "在大屏上显示",
  "tv.offer.hint": "也可以在电视上打开首页，选「大屏模式」，输入 {code}。",
};
