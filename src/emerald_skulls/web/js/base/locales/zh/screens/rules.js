/** @type {import("../../../i18n.js").Catalog} */
export default {
  "rules.title": "怎么玩",
  "rules.contents": "目录",
  "rules.lead":
    "一位玩家当*掷骰手*，掷骰子往骷髅板上爬；其他人都是*赌徒*，押这一回合会怎样收场。*齿轮*既是钱也是分数：齿轮池见底时，最富的哥布林获胜。",
  "rules.lead.no_markers":
    "大家轮流当*掷骰手*，掷骰子往骷髅板上爬。*齿轮*既是钱也是分数：齿轮池见底时，最富的哥布林获胜。",
  "rules.origin.summary": "没有标记的规则，出自本版本所依据的中文规则简介。",
  "rules.origin.described": "出自公开的游戏介绍，未与印刷版规则书核对。",
  "rules.origin.ours": "没有资料可查，由我们自行设计，并非出版方的内容。",
  "rules.origin.house": "村规改过的内容：由房主决定，与以上来源无关。",

  "rules.setup": "准备",
  "rules.setup.first": "1 到 8 人游戏。第一位掷骰手随机决定，或者由最像哥布林的人担任。",
  "rules.setup.start": "每人有 {markers} 个下注标记，除此之外两手空空。†",
  "rules.setup.start.one_marker": "每人有 1 个下注标记，除此之外两手空空。",
  "rules.setup.start.no_markers": "开局时人人两手空空，也没有下注标记。",
  "rules.setup.pot": "*齿轮池*开局放多少齿轮：{pots}。† 也可以自己商定。‡",
  "rules.pot.always": "{gears} 个",
  "rules.pot.first": "{players} 人 {gears} 个",
  "rules.pot.next": "{players} 人 {gears} 个",
  "rules.setup.pieces":
    "四张下注卡牌排成一行，旁边是 {dice} 颗骰子，公共供应区里有 {supply}，用来重掷。†",
  "rules.setup.pieces.no_cubes": "四张下注卡牌排成一行，旁边是 {dice} 颗骰子。§",
  "rules.setup.faces": "骰子的六个面是：†",

  "rules.skull": "骷髅板",
  "rules.skull.levels": "骷髅板有五个*层级*：两排牙齿、鼻子、眼睛和宝石格。几点的骰子就放第几层。",
  "rules.skull.wild": "骷髅面是*万能*的，当几点都行。",
  "rules.skull.room": "位置有限：{rooms}。",
  "rules.skull.roomy": "其余层级不限数量。",
  "rules.room": "{place}能放 {room} 颗",
  "rules.rooms": ({ rooms }) => rooms.join("，"),
  "rules.place.1": "下牙",
  "rules.place.2": "上牙",
  "rules.place.3": "鼻子",
  "rules.place.4": "眼睛",
  "rules.place.5": "宝石格",
  "rules.skull.floor": "最近一次放置的那一层叫*当前层级*，之后不能再往更低处放。",
  "rules.skull.skip.true":
    "往上放时可以跳层。† 中文简介写的是不能跳层，但又注明以原版为准；想照字面玩，请选「中文规则原文」。",
  "rules.skull.skip.false": "不能跳层：从第 1 层开始，每次最多比当前层级高一层。",
  "rules.skull.picture": "当前层级是 {floor}，更低的层级就放不了了。",
  "rules.skull.pay": "右侧是每颗骰子的收益。",
  "rules.skull.rates": "{low}/{high} 表示骰子没放完得 {gears}，全放完得 {high} 个。†",

  "rules.turn": "一个回合",
  "rules.turn.buy":
    "*买骰子*，组成你的骰池，最多 {dice} 颗。三颗免费，再多就按价格向齿轮池付齿轮。†",
  "rules.turn.buy.one_hand": "*拿起*三颗骰子，组成你的骰池，不用花钱。",
  "rules.turn.hold": "*握住骰子*。这是下注时间，其他人只有这时才能下注。每次掷骰前都有一次。",
  "rules.turn.hold.no_markers": "*握住骰子*。每次掷骰前都有一次。",
  "rules.turn.roll": "*掷出*骰池里所有的骰子。",
  "rules.turn.place": "在同一个层级*放置*至少一颗骰子：对应点数、骷髅面，或两者混放，不必全放。",
  "rules.turn.place.no_skulls": "在同一个层级*放置*至少一颗对应点数的骰子，不必全放。",
  "rules.turn.bust": "如果一颗都放不了，又不花代价重掷，就*爆掉*。",
  "rules.turn.bust.no_rerolls": "如果一颗都放不了，就*爆掉*。",
  "rules.turn.choose": "用剩下的骰子*继续*，或者*退缩*领取收益。只有刚放完骰子时才能退缩。",
  "rules.turn.picture": "回合的第一掷如果是这样，可以任选一种放法，比如：",
  "rules.turn.picture.one_way": "回合的第一掷如果是这样，只有一层能放：",

  "rules.rerolls": "重掷",
  "rules.rerolls.when":
    "掷得不满意，可以先不放，重掷一次；有骰子能放时也行。重掷不是白给的：要么用一个重掷方块，要么挖一次鼻孔。†",
  "rules.rerolls.when.no_cubes":
    "掷得不满意，可以先不放，重掷一次；有骰子能放时也行。这套规则不发方块，想重掷只能挖鼻孔。§",
  "rules.rerolls.when.no_picks":
    "掷得不满意，可以先不放，重掷一次；有骰子能放时也行。这套规则挖不了鼻孔，想重掷只能用重掷方块。§",
  "rules.rerolls.when.no_rerolls": "这套规则不发方块，也挖不了鼻孔，所以掷出什么就是什么。§",
  "rules.rerolls.cube":
    "*使用重掷方块*：方块放回公共供应区，骰池里加一颗骰子；{dice} 颗都已上场时不再加。†",
  "rules.rerolls.cube.one_hand": "*使用重掷方块*：方块放回公共供应区，手里的骰子重掷一次。",
  "rules.rerolls.kept": "赢来的方块留到以后的回合用，不用就一直留着。†",
  "rules.rerolls.pick":
    "*挖鼻孔*：从鼻子上取回一颗骰子，只能是 3 点的。每次占用一个下注标记，每回合最多 {markers} 次。当前层级不变。†",
  "rules.rerolls.pick.one_marker":
    "*挖鼻孔*：从鼻子上取回一颗骰子，只能是 3 点的。这要占用你的下注标记，所以每回合只能挖一次。当前层级不变。",

  "rules.pay": "结局与收益",
  "rules.pay.endings":
    "爆掉、退缩、登上宝石格或用完骰子，回合就结束。爆掉没有收益；否则看骰子是*全放完*还是*没放完*，按下表对应的一栏结算。†",
  "rules.pay.skulls": "骷髅面要登上宝石格才计分。†",
  "rules.pay.cubes": "{cubeLevels}上计分的骰子会带来重掷方块，数量见下表，发完为止。†",
  "rules.pay.jackpots": "有些骰子组合能凑成*大奖*，可以用它代替全部普通收益（包括方块）。†",
  "rules.pay.jackpots.no_cubes": "有些骰子组合能凑成*大奖*，可以用它代替全部普通收益。†",
  "rules.pay.source": "下面的价格和收益都出自公开的游戏介绍。†",
  "rules.pay.source.house": "下面的数字以村规为准。§",

  "rules.bets": "下注",
  "rules.bets.place":
    "掷骰手握着骰子时，把标记放到任意卡牌的任意一边。每回合有 {markers} 个标记，放下就不能挪动或收回，回合结束后归还。",
  "rules.bets.place.one_marker":
    "掷骰手握着骰子时，把标记放到任意卡牌的任意一边。每回合只有 1 个标记，放下就不能挪动或收回，回合结束后归还。",
  "rules.bets.place.no_markers":
    "玩家没有标记，所以不下注。下注卡牌只在单人模式里有用：对手仍会下注。",
  "rules.bets.read":
    "怎样算押中，看图就知道：小骷髅上画着需要的骰子，旁边的图标是它押的结局。图标的意思见玩家辅助卡。",
  "rules.bets.slots":
    "先到先得：同一边的第一个标记赔得最多，位置满了就不能再押。下注不花钱，押错也没有损失。",
  "rules.bets.slots.no_markers": "标记按顺序占用一边的位置，每个位置上写着赔多少。",
  "rules.bets.slots.rising_slots":
    "标记按顺序占用一边的位置，每个位置上写着赔多少，满了就不能再押。下注不花钱，押错也没有损失。",
  "rules.bets.twice.true": "两个标记可以押在同一边。",
  "rules.bets.twice.false": "两个标记不能押在同一边。",
  "rules.bets.judged": "押没押中，看回合结束时的骷髅板。",
  "rules.bets.skulls": "数骰子时，骷髅面也算数。",
  "rules.bets.picked": "从鼻子上挖走的不算。",
  "rules.bets.jackpots": "押大奖的注，只要凑成大奖就算押中，不管掷骰手领哪种收益。",
  "rules.bets.picture": "甲先下手，押中得 {first}；乙押中得 {second}。",
  "rules.bets.picture.one_slot": "甲占了唯一的位置，押中得 {first}。",
  "rules.bets.gambler.0": "甲",
  "rules.bets.gambler.1": "乙",

  "rules.end": "胜负",
  "rules.end.order":
    "齿轮池先付给掷骰手，再按卡牌顺序赔付：先左后右，先押的先拿。† 不够付时，剩多少给多少。然后轮到下一位当掷骰手。",
  "rules.end.order.no_markers": "齿轮池付给掷骰手，不够付时剩多少给多少。然后轮到下一位当掷骰手。",
  "rules.end.over": "齿轮池一空，游戏立即结束，*齿轮最多的人获胜*。",
  "rules.end.tie.token": "齿轮一样多，就比谁手里有面值最大的那一枚；还分不出，就并列获胜。",
  "rules.end.tie.token.one_token": "齿轮只有一种面值，所以一样多就并列获胜。",
  "rules.end.tie.cubes":
    "平局时，重掷方块多者获胜，其次是最近当过掷骰手的人。† 仍然相同则并列获胜。",
  "rules.end.tie.cubes.no_cubes": "平局时，最近当过掷骰手的人获胜。† 仍然相同则并列获胜。",
  "rules.end.tokens":
    "每笔收入都尽量用大面值的齿轮来付，到手后不再换整。买骰子时先付小面值的，多付的找零。‡",
  "rules.end.tokens.one_token": "每枚齿轮的面值都是 1。",
  "rules.end.picture": "一笔 {count} 个齿轮的收入。",

  "rules.solo": "单人模式",
  "rules.solo.you": "你始终是掷骰手，不下注。",
  "rules.solo.cards":
    "你买完骰子后，*对手*从 {cards} 张对抗卡牌‡中翻开一张，照着它下注，位置已满的就作罢。全部翻完之前不会重复。",
  "rules.solo.cards.one_opposition_card":
    "你买完骰子后，*对手*照着唯一的一张对抗卡牌下注，位置已满的就作罢。",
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
