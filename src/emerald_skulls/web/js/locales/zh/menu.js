/** @type {import("../../i18n.js").Catalog} */
export default {
  "menu.title": "房间 {code}",
  "menu.pause": "暂停游戏",
  "menu.resume": "继续游戏",
  "menu.cancel": "取消",
  "menu.spectators": "{count} 人在观战",
  "menu.stand_in": "让机器人先代打一会儿",
  "menu.take_back": "结束代打",
  "menu.make_host": "转让房主",
  "menu.hand_back": "生成新链接",
  "menu.hand_back.warning":
    "{name} 回不到座位了？新的专属链接可以找回座位，原来的设备和链接会随即失效。",
  "menu.remove": "移出房间",
  "menu.remove.lobby": "要把 {name} 移出房间吗？",
  "menu.remove.playing": "要把 {name} 移出房间吗？这个座位会由机器人打到本局结束。",
  "menu.leave": "离开这一桌",
  "menu.leave.lobby": "要让出你的座位吗？",
  "menu.leave.playing":
    "如果还有别人在玩，你的座位会交给机器人，不能再回来。只是走开一会儿的话，在菜单里点自己的名字，让机器人代打就好。",

  "menu.link": "我的专属链接",
  "menu.link.label": "专属链接",
  "menu.link.yours":
    "在别的设备或浏览器里打开这个链接，就能接着玩。别发给其他人：谁拿到它，谁就能替你行动。",
  "menu.link.theirs": "请把这个链接单独发给 {name}，打开就能回到座位。",
  "menu.link.copied": "专属链接已复制。",
  "menu.claim": "这是 {name} 的链接",
  "menu.claim.hint": "这个浏览器现在是 {name} 的座位，两个座位只能保留一个。",
  "menu.claim.stay": "继续当 {name}",
  "menu.claim.go": "换成 {name}",
  "menu.claim.old": "这个专属链接已经失效，可以请房主重新生成一个。",
  "menu.claim.table": "去这一桌看看",
};
