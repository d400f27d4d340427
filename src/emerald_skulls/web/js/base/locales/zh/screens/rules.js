/** @type {import("../../../i18n.js").Catalog} */
export default {
  "rules.title": "怎么玩",
  "rules.contents": "目录",
  "rules.lead":
    "一位玩家当*掷骰手*，掷骰子往骷髅板上爬；其他人都是*赌徒*，押这一回合会怎样收场。*齿轮*既是钱也是分数：齿轮池见底时，最富的哥布林获胜。",
  "rules.origin.summary": "没有标记的规则，出自本版本所依据的中文规则简介。",
  "rules.origin.described": "出自公开的游戏介绍，未与印刷版规则书核对。",
  "rules.origin.ours": "没有资料可查，由我们自行设计，并非出版方的内容。",

  "rules.setup": "准备",
  "rules.setup.first": "1 到 8 人游戏。第一位掷骰手随机决定，或者由最像哥布林的人担任。",
  "rules.setup.start": "每人有 {markers} 个下注标记，开局时没有齿轮，也没有重掷方块。†",
  "rules.setup.pot": "*齿轮池*开局放多少齿轮：{pots}。† 也可以自己商定。‡",
  "rules.pot.always": "{gears} 个",
  "rules.pot.first": "{players} 人 {gears} 个",
  "rules.pot.next": "{players} 人 {gears} 个",
  "rules.setup.pieces":
    "四张下注卡牌排成一行，旁边是公共供应区的重掷方块和 {dice} 颗骰子。骰子的六个面是：†",

  "rules.skull": "骷髅板",
  "rules.skull.levels":
    "骷髅板有五个*层级*：两排牙齿、鼻子、眼睛和宝石格。几点的骰子就放第几层；骷髅面是*万能*的，哪一层都能放。",
  "rules.skull.room": "眼睛能放 {eyes} 颗，宝石格能放 {gem} 颗，牙齿和鼻子不限数量。",
  "rules.skull.floor": "最近一次放置的那一层叫*当前层级*，之后不能再往更低处放。",
  "rules.skull.skip.true":
    "往上放时可以跳层。† 中文简介写的是不能跳层，但又注明以原版为准；想照字面玩，请选「中文规则原文」。",
  "rules.skull.skip.false": "不能跳层：从第 1 层开始，每次最多比当前层级高一层。",
  "rules.skull.picture":
    "当前层级是 3，1 点和 2 点就放不了了。右侧是每颗骰子的收益：2/5 表示骰子没放完得 2 个齿轮，全放完得 5 个。†",

  "rules.turn": "一个回合",
  "rules.turn.buy": "*买骰子*，组成你的骰池。三颗免费，再多就要向齿轮池付齿轮。†",
  "rules.turn.hold": "*握住骰子*。这是下注时间，其他人只有这时才能下注。每次掷骰前都有一次。",
  "rules.turn.roll": "*掷出*骰池里所有的骰子。",
  "rules.turn.place":
    "在同一个层级*放置*至少一颗骰子：对应点数、骷髅面，或两者混放，不必全放。如果一颗都放不了，又不重掷，就*爆掉*。",
  "rules.turn.choose": "用剩下的骰子*继续*，或者*退缩*领取收益。只有刚放完骰子时才能退缩。",
  "rules.turn.picture": "掷出这些，可以放 2 点或 4 点；骷髅面可以跟着放，也可以单独放。",

  "rules.rerolls": "重掷与挖鼻孔",
  "rules.rerolls.when": "掷得不满意，可以先不放，重掷一次；有骰子能放时也行。†",
  "rules.rerolls.cube":
    "*使用重掷方块*：方块放回公共供应区，骰池里加一颗骰子；{dice} 颗都已上场时不再加。†",
  "rules.rerolls.pick":
    "*挖鼻孔*：从鼻子上取回一颗 3 点骰子（骷髅面不行）。每次占用一个下注标记，每回合最多 {markers} 次。当前层级不变。†",

  "rules.pay": "结局与收益",
  "rules.pay.endings":
    "爆掉、退缩、登上宝石格或用完骰子，回合就结束。骰子*全放完*，每颗给得多；*没放完*，给得少。骷髅面要登上宝石格才计分。†",
  "rules.pay.nose": "鼻子上每颗计分的骰子不给齿轮，而是给一个重掷方块，发完为止。†",
  "rules.pay.jackpots":
    "有些骰子组合能凑成*大奖*，可以用它代替全部普通收益（包括方块）。† 下面的价格和收益都出自公开的游戏介绍。†",

  "rules.bets": "下注",
  "rules.bets.place":
    "掷骰手握着骰子时，把标记放到任意卡牌的任意一边。每回合有 {markers} 个标记，放下就不能挪动或收回，回合结束后归还。",
  "rules.bets.read":
    "怎样算押中，看图就知道：小骷髅上画着需要的骰子，旁边的图标是它押的结局。图标的意思见玩家辅助卡。",
  "rules.bets.slots":
    "先到先得：同一边的第一个标记赔得最多，位置满了就不能再押。下注不花钱，押错也没有损失。",
  "rules.bets.twice.true": "两个标记可以押在同一边。",
  "rules.bets.twice.false": "两个标记不能押在同一边。",
  "rules.bets.judged":
    "押没押中，看回合结束时的骷髅板。数骰子时，骷髅面算数，挖走的不算。*未爆掉*指爆掉以外的任何结局。与大奖同名的注，只要凑成大奖就算押中，不管掷骰手领哪种收益。",
  "rules.bets.picture": "甲先下手，押中得 {first}；乙押中得 {second}。",
  "rules.bets.gambler.0": "甲",
  "rules.bets.gambler.1": "乙",

  "rules.end": "胜负",
  "rules.end.order":
    "齿轮池先付给掷骰手，再按卡牌顺序赔付：先左后右，先押的先拿。† 不够付时，剩多少给多少。然后轮到下一位当掷骰手。",
  "rules.end.over": "齿轮池一空，游戏立即结束，*齿轮最多的人获胜*。",
  "rules.end.tie.token": "齿轮一样多，就比谁手里有面值最大的那一枚；还分不出，就并列获胜。",
  "rules.end.tie.cubes":
    "平局时，重掷方块多者获胜，其次是最近当过掷骰手的人。† 仍然相同则并列获胜。",
  "rules.end.tokens":
    "每笔收入都尽量用大面值的齿轮来付，到手后不再换整。买骰子时先付小面值的，多付的找零。‡",
  "rules.end.picture": "一笔 {count} 个齿轮的收入。",

  "rules.solo": "单人模式",
  "rules.solo.you": "你始终是掷骰手，不下注。",
  "rules.solo.cards":
    "你买完骰子后，*对手*从 {cards} 张对抗卡牌‡中翻开一张，照着它下注，位置已满的就作罢。全部翻完之前不会重复。",
  "rules.solo.take": "对手押中的注照常赔付。之后不论结局如何，它还会拿走卡牌上的*抽成*。",
  "rules.solo.win": "目标是赢得尽量多的齿轮。比对手多才算赢，打平不算。‡",

  "rules.cards": "全部卡牌",
  "rules.cards.any": "开局前商定任意四张不同的卡牌即可。",
  "rules.set.standard": "标准",
  "rules.set.standard.heading": "标准卡牌",
  "rules.set.jackpots": "大奖",
  "rules.set.jackpots.heading": "进阶：大奖",
  "rules.set.dice": "骰子",
  "rules.set.dice.heading": "进阶：骰子",
  "rules.set.outcomes": "结局",
  "rules.set.outcomes.heading": "进阶：结局",
  "rules.set.house": "自定",
  "rules.set.house.heading": "自定卡牌",
};
