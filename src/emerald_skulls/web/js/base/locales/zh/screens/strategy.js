/** @type {import("../../../i18n.js").Catalog} */
export default {
  "strategy.title": "攻略",

  "strategy.to_win": "为赢而打",
  "strategy.to_win.about":
    "两人、通行规则、标准卡牌的游戏已经解出，下面是完美打法的结论。这些数字不适用于中文规则原文，也不适用于更多人数。",

  "strategy.edge": "先手的优势",
  "strategy.edge.maxim": "先掷的人胜率是 {full}。",
  "strategy.edge.why": "这是双方都不犯错时的结果，短局里更是有 {short}。想要公平，就轮流先掷。",
  "strategy.edge.table": "开局时的胜率",
  "strategy.edge.first": "先手",
  "strategy.edge.second": "后手",
  "strategy.edge.pot": "齿轮池 {pot} 个",

  "strategy.cube": "一个方块值多少",
  "strategy.cube.maxim": "开局时，一个方块能让胜率多 {points} 个百分点。",
  "strategy.cube.why":
    "这相当于多 {gears} 个齿轮。打到 {score}:{score} 时，它值 {latePoints} 个百分点，相当于 {lateGears} 个齿轮。第二个方块不如第一个，第三个又更少。",
  "strategy.cube.table": "轮到你时，每个方块增加的胜率（百分点），按比分列出。对手没有方块。",
  "strategy.cube.nth": "第 {nth} 个",
  "strategy.cube.in_gears": "第 1 个折合齿轮",

  "strategy.win_buy": "什么时候买骰子",
  "strategy.win_buy.maxim": "通常买 5 颗。",
  "strategy.win_buy.why":
    "买骰的钱会回到齿轮池，而拿到 {toWin} 个齿轮就胜券在握。只差三个、方块又不超过两个时，最多买 4 颗。方块多、齿轮少时，4 颗通常就够。只有大幅落后、对手眼看要赢时，才值得买 7 颗搏一把。点数字可以看胜率。",
  "strategy.win_buy.table": "最该买的骰子数：每行是你的齿轮，每列是对手的齿轮。对手没有方块。",
  "strategy.win_buy.cubes": "你的方块",

  "strategy.marker": "一个标记怎样改变走法",
  "strategy.marker.maxim": "退缩之前，先看谁得利。",
  "strategy.marker.why":
    "比分 {own}:{rival}，两只眼已满，你还剩 {dice}。没人下注时该退缩，不给对手下注的机会。可要是对手押了「{side}」，你一退缩，对手就得 {pays} 个齿轮，这时继续反而更好。点一行可以打开这个局面。",
  "strategy.marker.table": "你的胜率",
  "strategy.marker.bare": "没有标记",
  "strategy.marker.marked": "对手押了「{side}」",

  "strategy.timing": "什么时候下注",
  "strategy.timing.maxim": "骰子多时先等等，剩两颗时一定要押。",
  "strategy.timing.why":
    "在这些局面里，对方还有 4 颗及以上时，过一次没有损失；只剩一两颗时再过就很亏，最后一行要亏 {cost} 个百分点。第一掷之前要押就押「{early}」，骰子上了眼睛就押「{late}」。赌徒多的时候，等待可能被别人抢走位置。",
  "strategy.timing.table": "比分 {score}:{score}、双方都没有方块时，赌徒的胜率",
  "strategy.timing.bet": "下注",
  "strategy.timing.side": "最佳下注：{side}",
  "strategy.timing.first_of_7": "第一掷，7 颗",
  "strategy.timing.first_of_5": "第一掷，5 颗",
  "strategy.timing.teeth_4": "在牙齿上，剩 4 颗",
  "strategy.timing.teeth_3": "在牙齿上，剩 3 颗",
  "strategy.timing.nose_2": "在鼻子上，剩 2 颗",
  "strategy.timing.one_eye_2": "占了一只眼，剩 2 颗",
  "strategy.timing.both_eyes_1": "两只眼已满，剩 1 颗",

  "strategy.for_gears": "为齿轮而打",
  "strategy.buy": "买几颗骰子",
  "strategy.buy.maxim": "只图齿轮就买 {best} 颗；钱不够，就能买几颗买几颗。",
  "strategy.buy.why":
    "没有方块时，{best} 颗骰子扣掉价钱后平均能得 {worth} 个齿轮，免费的三颗只有 {free} 个。每个方块都能添一颗骰子，所以有 {cubes} 个方块时，买 {fewer} 颗就够了。",
  "strategy.buy.table": "一个回合的价值（齿轮，已扣除买骰费用）",

  "strategy.stop": "什么时候退缩",
  "strategy.stop.maxim": "别轻易退缩。拿不准，就继续。",
  "strategy.stop.why":
    "不带方块开始的回合里，最佳打法最多只有 {often} 会退缩；就算从不退缩，每回合也至多少得 {cost} 个齿轮。没有方块时，只要还在牙齿上，或手里有 {hand} 颗及以上的骰子，一律继续。标出的格子里才可能该退缩，而且退缩所得（方块折算在内）至少要有所示的齿轮数。点格子可以看例子。",
  "strategy.stop.table": "下一掷无处可放的概率（按手里的骰子数）",
  "strategy.stop.teeth": "在第 2 层",
  "strategy.stop.nose": "在鼻子上",
  "strategy.stop.one_eye": "占了一只眼",
  "strategy.stop.both_eyes": "两只眼已满",

  "strategy.bet": "押什么划算",
  "strategy.bet.maxim": "对方拿 {least} 颗押「{small}」，拿 {most} 颗押「{large}」。",
  "strategy.bet.why":
    "第一掷之前抢到它们的第一格，平均分别能得 {smallWorth} 和 {largeWorth} 个齿轮。这时最不划算的是「{worst}」。下注不花钱，标记每回合都会收回，所以别把标记剩在手里。",
  "strategy.bet.table": "第一格的价值（齿轮）和押中的概率，掷骰手没有方块",

  "strategy.method":
    "以下数字不看比分和对手的标记，任何人数、两套规则都可以拿来作大致参考。前提是：掷骰手追求平均齿轮最多，使用标准卡牌，齿轮池足够支付，之后还有三个回合可以用方块。",
  "strategy.to_odds": "算一算你自己的局面",
};
