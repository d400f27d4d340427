// Splits Chinese text into the phrases that a line may not break inside.
//
// Browsers break Chinese between any two characters, and Chrome 90 and Safari 15.4 have no CSS that
// knows words. So dom.js draws each phrase unbroken, with a place to break between two phrases.

/** The terms, names and idioms that the browser's dictionary would split. */
const GLOSSARY = `
  掷骰手 骷髅板 骷髅面 齿轮池 骰池 下注卡牌 下注标记 下注时间 对抗卡牌 重掷方块 挖鼻孔 宝石格
  玩家辅助卡 宝石出局 双重出局 单人模式 公共供应区 当前层级 未爆掉 爆掉 重掷 掷骰 押中 跳层 复盘
  没放完 全放完 哥布林 老疙瘩 机器人 标准分 房间号 二维码 通行规则 中文规则原文 翡翠骰骨
  抠鼻翻车 疯狂纳加什 龇牙狞笑 翡翠骷髅 非爆即怂 压轴宝石 两手空空 空手夺宝 两眼放光 老实哥布林
  白骨成堆 清一色 步步高升 幸运鼻屎 满载而归 大金牙 独眼龙 大眼瞪小眼 鼻子堵了 鼻子通了 没牙佬
  血盆大口 不见骨头 乱葬岗 当场爆掉 见好就收 一颗不剩 只取宝石 爬高跌重 顺手牵羊 熊猫眼 孤注一掷
  买定离手 先到先得 原班人马 一无所获 相差无几 落袋为安 凑不够`;

/** Each pattern matches a stretch of text that stays on one line. */
const UNBROKEN = [
  GLOSSARY.trim().split(/\s+/).join("|"),
  // A quoted name, and a clause as short as a name: both cover the bets of house rules.
  "「[^」]{1,8}」",
  "(?:^|\\P{sc=Han})\\p{sc=Han}{2,5}(?!\\p{sc=Han})",
  // A number with its measure word, and a word of another script.
  "(?:第 )?\\d[\\d.%]* (?:回合|分钟|[个颗点层次秒人局张枚格位分牙鼻眼])",
  "[−!-~]+",
  // Punctuation stays with the character that it closes or opens.
  ".[ ，。、；：！？）」”…†‡]+",
  "[（「“]+.",
  // The last character is never alone on its line.
  "[\\p{L}\\d][^\\p{L}\\d]*\\p{L}[^\\p{L}\\d]*$",
].map((pattern) => new RegExp(pattern, "gu"));

/** Firefox has a segmenter from version 125. Before that, only the patterns hold text together. */
const segmenter = Intl.Segmenter && new Intl.Segmenter("zh", { granularity: "word" });

/** @param {string} text */
export function hasChinese(text) {
  return /\p{sc=Han}/u.test(text);
}

/**
 * @param {string} text
 * @returns {string[]} phrases that join to make the text
 */
export function phrasesOf(text) {
  const joined = new Set();
  for (const pattern of UNBROKEN) {
    for (const { 0: match, index = 0 } of text.matchAll(pattern)) {
      // A clause's pattern begins with the mark before it, after which a line may break.
      const start = index + (/^[ ，。、；：！？）」”]\p{sc=Han}/u.test(match) ? 2 : 1);
      for (let place = start; place < index + match.length; place++) joined.add(place);
    }
  }
  const words = segmenter ? Array.from(segmenter.segment(text), (word) => word.segment) : [...text];
  /** @type {string[]} */
  const phrases = [];
  let place = 0;
  for (const word of words) {
    phrases.push(joined.has(place) ? phrases.pop() + word : word);
    place += word.length;
  }
  return phrases;
}
