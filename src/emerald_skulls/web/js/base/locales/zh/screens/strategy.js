/** @type {import("../../../i18n.js").Catalog} */
export default {
  "strategy.title": "攻略",
  "strategy.buy": "买几颗骰子",
  "strategy.buy.maxim": "买 {best} 颗；钱不够，就能买几颗买几颗。",
  "strategy.buy.why":
    "没有方块时，{best} 颗骰子扣掉价钱后平均能得 {worth} 个齿轮，免费的三颗只有 {free} 个。每个方块都能添一颗骰子，所以有 {cubes} 个方块时，买 {fewer} 颗就够了。",
  "strategy.buy.table": "一个回合的价值（齿轮，已扣除买骰费用）",

  "strategy.cube": "一个方块值多少",
  "strategy.cube.maxim": "第一个方块约值 {first} 个齿轮。",
  "strategy.cube.why":
    "这是还剩三个回合时的价值，此时第二个方块值 {second}。只剩一个回合时，第一个值 {late}。重掷带来的好处超过这个数，就用掉它；到了最后一回合，就不必再留了。",
  "strategy.cube.table": "每个方块能在之后的回合里多挣的齿轮",
  "strategy.cube.nth": "第 {nth} 个",
  "strategy.cube.turns": "还剩 {count} 回合",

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
    "这些数字由求解器精确算出，前提是：掷骰手追求平均齿轮最多，使用标准卡牌，齿轮池足够支付，之后还有三个回合可以用方块。临近终局时还要看比分，真人的打法也各不相同。",
  "strategy.to_odds": "算一算你自己的局面",
};
