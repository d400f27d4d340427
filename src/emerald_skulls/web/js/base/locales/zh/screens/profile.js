/** @type {import("../../../i18n.js").Catalog} */
export default {
  "refusal.no_profile": "这个浏览器还没有档案。请先输入名字，并允许使用 Cookie。",
  "refusal.too_many_profiles": "你所在的网络新建的档案太多了，请稍等一会儿。",
  "refusal.transfer_gone": "这个链接已经用过或已过期，请重新生成一个。",
};
