"""The coach's reasons, which the terminal and the pages both show."""

TEXTS = {
    "gears.one": ("1 gear", "1 个齿轮"),
    "gears.many": ("{count} gears", "{count} 个齿轮"),
    "only": ("There is no other choice.", "没有别的选择。"),
    "tie": ("There is next to nothing between {best} and {other}.", "{best}和{other}几乎一样好。"),
    "more_dice": (
        "Taking {many} dice costs {price} more than {few}, and earns it back with {gap} to spare.",
        "拿 {many} 颗比 {few} 颗多花 {price} 个齿轮，但赚得回来，平均还多出 {gap} 个。",
    ),
    "fewer_dice": (
        "Taking {many} dice costs {price} more than {few}, and earns back {gap} too little.",
        "拿 {many} 颗比 {few} 颗多花 {price} 个齿轮，却赚不回来，平均亏 {gap} 个。",
    ),
    "banks": (
        "Stopping banks {sure}, while going on busts {other_bust} of the time and averages "
        "{other_gears}.",
        "退缩稳拿 {sure}；继续有 {other_bust} 的概率爆掉，平均只得 {other_gears} 个。",
    ),
    "guards": (
        "Stopping banks {sure} and the cubes: {cubes} in all. Going on busts {other_bust} of the "
        "time, and leaves {other_cubes} on average.",
        "退缩稳拿 {sure}，方块也能落袋，共 {cubes} 个；"
        "继续有 {other_bust} 的概率爆掉，方块平均只剩 {other_cubes} 个。",
    ),
    "safer": (
        "The risk of a bust is {bust} after {best}, and {other_bust} after {other}.",
        "{best}爆掉的概率是 {bust}，{other}则高达 {other_bust}。",
    ),
    "cubes": (
        "{best} leaves more cubes for later turns: {cubes} on average, against {other_cubes} "
        "after {other}.",
        "{best}能给以后的回合多留方块：平均 {cubes} 个，{other}只有 {other_cubes} 个。",
    ),
    "starves": (
        "{best} leaves the opposition {opposition} gears on average, where {other} gives it "
        "{other_opposition}.",
        "{best}平均只让对手拿走 {opposition} 个齿轮，{other}会让它拿走 {other_opposition} 个。",
    ),
    "jackpot": (
        "{best} hits the jackpot {name} {chance} of the time, and averages {gears} gears against "
        "{other_gears} for {other}.",
        "{best}有 {chance} 的机会拿到大奖「{name}」，平均得 {gears} 个齿轮，"
        "{other}只有 {other_gears} 个。",
    ),
    "daring": (
        "{best} risks a bust ({bust}), yet averages {gears} gears against {other_gears} for "
        "{other}.",
        "{best}虽有 {bust} 的概率爆掉，平均仍能得 {gears} 个齿轮，{other}只有 {other_gears} 个。",
    ),
    "richer": (
        "{best} averages {gears} gears, against {other_gears} for {other}.",
        "{best}平均能得 {gears} 个齿轮，{other}只有 {other_gears} 个。",
    ),
    "pays": (
        "{best} pays {sure}, while {other} pays {other_gears}.",
        "{best}可得 {sure}，{other}只有 {other_gears} 个。",
    ),
    "later": (
        "{best} leaves more to win in the turns to come than {other} does.",
        "比起{other}，{best}给后面的回合留下了更多可赚的齿轮。",
    ),
    "better_bet": (
        "{best} wins {chance} of the time and averages {gears} gears; {other} wins {other_chance} "
        "and averages {other_gears}.",
        "{best}有 {chance} 的概率押中，平均得 {gears} 个齿轮；"
        "{other}是 {other_chance}，平均 {other_gears} 个。",
    ),
    "pair": (
        "{best} goes better with the other marker than {other} does.",
        "算上另一个标记，{best}比{other}更划算。",
    ),
    "bet_now": (
        "{best} wins {chance} of the time and averages {gears} gears, more than the {kept} that "
        "the marker would bring if kept.",
        "{best}有 {chance} 的概率押中，平均得 {gears} 个齿轮；把标记留在手里只值 {kept} 个。",
    ),
    "last_call": (
        "{best} wins {chance} of the time and averages {gears} gears, and a marker left in the "
        "hand wins nothing.",
        "{best}有 {chance} 的概率押中，平均得 {gears} 个齿轮；标记留在手里就什么也得不到。",
    ),
    "both_now": (
        "{best} wins {chance} of the time. Starting there, the two markers bring {worth} gears on "
        "average, against {other_worth} if both are kept.",
        "{best}有 {chance} 的概率押中。从这里押起，两个标记平均共得 {worth} 个齿轮；"
        "都留在手里只值 {other_worth} 个。",
    ),
    "wait": (
        "{other} averages {other_gears} gears now, but a marker kept until more dice are down "
        "brings about {kept}.",
        "现在{other}平均得 {other_gears} 个齿轮；留着标记，等局面明朗再押，约值 {kept} 个。",
    ),
    "wins": (
        "{move} gives up {gap} gears, and wins the game for certain.",
        "{move}少得 {gap} 个齿轮，却稳稳赢下这一局。",
    ),
    "likelier": (
        "{move} gives up {gap} gears, but lifts the chance to win from about {otherwise} to "
        "{chance}.",
        "{move}少得 {gap} 个齿轮，却把胜率从约 {otherwise} 提到 {chance}。",
    ),
    "for_the_win": (
        "{move} gives up {gap} gears, but it is the better try for the win.",
        "{move}少得 {gap} 个齿轮，但更有希望赢下这一局。",
    ),
    "missed_win": (
        "For the game itself {move} was better: a chance to win of about {chance}, against "
        "{otherwise}.",
        "但要论输赢，{move}更好：胜率约 {chance}，而不是 {otherwise}。",
    ),
    "best_by": (
        "The best choice, {gap} ahead of {other}.",
        "最佳选择，平均比{other}多得 {gap} 个齿轮。",
    ),
    "turn": (
        "The yardstick is the gears that a player can expect from the turn, if the tumbler plays "
        "the best from there on. It counts prices, bets and the limit of the pot, cubes at what "
        "they add to later turns, and markers in the hand at what they bring if well timed.",
        "衡量标准：假定掷骰手此后每步都走最佳，玩家在本回合平均能得多少齿轮。"
        "买骰的花费、下注和齿轮池的余量都算在内；方块按它在以后回合多赚的齿轮计，"
        "手里的标记按把握好时机能赢的齿轮计。",
    ),
    "final_score": (
        "The yardstick is the final score that best play averages from each moment on. It counts "
        "prices, cubes, the pot and the opposition's cards.",
        "衡量标准：从每一刻起都走最佳，终局时平均能得多少分。"
        "买骰的花费、方块、齿轮池和对抗卡牌都算在内。",
    ),
}
