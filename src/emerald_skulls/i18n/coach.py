"""The coach's reasons, which the terminal and the pages both show."""

TEXTS = {
    "gears.one": ("1 gear", "1 个齿轮"),
    "gears.many": ("{count} gears", "{count} 个齿轮"),
    "sentences": ("{first} {second}", "{first}{second}"),
    "and": ("{others} and {last}", "{others}和{last}"),
    "betting": ("betting on {bet}", "{bet}"),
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
        "the best from there on. It counts prices, every payment and the limit of the pot.",
        "衡量标准：假定掷骰手此后每步都走最佳，玩家在本回合平均能得多少齿轮。"
        "买骰的花费、各项赔付和齿轮池的余量都算在内。",
    ),
    "final_score": (
        "The yardstick is the final score that best play averages from each moment on. It counts "
        "prices, the pot and the opposition's cards.",
        "衡量标准：从每一刻起都走最佳，终局时平均能得多少分。"
        "买骰的花费、齿轮池和对抗卡牌都算在内。",
    ),
    "counts.cubes": (
        "Cubes count at what they add to later turns.",
        "方块按它在以后回合多赚的齿轮计。",
    ),
    "counts.markers": (
        "Markers in the hand count at what they bring if well timed.",
        "手里的标记按把握好时机能赢的齿轮计。",
    ),
    "win_chance.solved": (
        "The yardstick is the chance to win the game if both play perfectly from there on. It is "
        "solved: worked out for every position of the two-player game. A tie counts half.",
        "衡量标准：此后双方都走得完美时，赢下这一局的概率。"
        "这是精确解：两人局的每个局面都已算过。平局算半场胜利。",
    ),
    "win_chance.estimated": (
        "The yardstick is the chance to win the game if everyone plays well from there on. It is "
        "estimated: this turn is worked out, and the rest of the game is judged by what bots "
        "learned from playing each other. It can be a few points off. A shared win is split.",
        "衡量标准：此后人人都走得好时，赢下这一局的概率。"
        "这是估算：本回合逐步算出，之后的局势按机器人互相对局学到的经验判断，"
        "可能差几个百分点。并列获胜时平分。",
    ),
    # Two choices' chances to win
    "win.solved": (
        "{best} wins {chance}; {other}, {other_chance}.",
        "{best}胜率 {chance}，{other}是 {other_chance}。",
    ),
    "win.estimated": (
        "{best} wins about {chance}; {other}, {other_chance}.",
        "{best}胜率约 {chance}，{other}约 {other_chance}。",
    ),
    "win.tie": (
        "There is next to nothing between {best} and {other}: the chance is {chance} either way.",
        "{best}和{other}几乎一样好，胜率都是 {chance}。",
    ),
    "win.won": (
        "The game is as good as won, whether by {best} or by {other}.",
        "胜局已定，{best}还是{other}都不影响结果。",
    ),
    "win.lost": (
        "The game is as good as lost, and neither {best} nor {other} changes that.",
        "败局已定，{best}还是{other}都难以挽回。",
    ),
    # The cause, for anyone
    "win.pot_won": (
        "The pot is running out: this turn ends the game with a win {chance} of the time, against "
        "{other_chance}.",
        "齿轮池快见底了：前者有 {chance} 的概率在本回合直接获胜，后者是 {other_chance}。",
    ),
    "win.pot_lost": (
        "The pot is running out: the other way, this turn ends the game with a loss "
        "{other_chance} of the time, against {chance}.",
        "齿轮池快见底了：后者有 {other_chance} 的概率在本回合直接输掉，前者是 {chance}。",
    ),
    # The cause, for the tumbler
    "win.marker": (
        "The reason is the bet by {rivals} on {name}: it comes in {chance} of the time this way, "
        "and {other_chance} the other way.",
        "关键是 {rivals} 押的「{name}」："
        "选前者，它只有 {chance} 的概率押中；选后者是 {other_chance}。",
    ),
    "win.marker_pay": (
        "The reason is what the bet by {rivals} on {name} does to the scores. Bets bring them "
        "{gears} gears on average, against {other_gears} the other way.",
        "关键是 {rivals} 押的「{name}」对比分的影响："
        "选前者，对方靠下注平均得 {gears} 个齿轮；选后者是 {other_gears} 个。",
    ),
    "win.bets_to_come": (
        "The reason is the markers still held by {rivals}: the second choice offers them a "
        "better bet.",
        "关键是 {rivals} 手里还有标记：选后者，就给了对方下注的好机会。",
    ),
    "win.cubes": (
        "The reason is the cubes for later turns: {cubes} on average, against {other_cubes}.",
        "关键是留给以后回合的方块：前者平均 {cubes} 个，后者只有 {other_cubes} 个。",
    ),
    "win.timely_cubes": (
        "The reason is the cubes: {cubes} on average against {other_cubes}, but held when later "
        "turns need them most.",
        "关键是方块：前者平均 {cubes} 个，后者 {other_cubes} 个；"
        "但前者能在以后最用得着的时候留下方块。",
    ),
    "win.clinch": (
        "Whoever has over half of all the gears can't be caught. The first gets there this turn "
        "{chance} of the time, against {other_chance}.",
        "拿到过半的齿轮，别人就追不上了。"
        "选前者，本回合有 {chance} 的概率做到；选后者是 {other_chance}。",
    ),
    "win.ahead": (
        "The first is the safer way to a lead of about {lead}, and a leader gains little by a "
        "risk. It averages {gears} gears against {other_gears}.",
        "前者更稳，能领先约 {lead}；守住优势比平均收益（{gears} 对 {other_gears}）更要紧。",
    ),
    "win.behind": (
        "The safer choice ends the turn about {lead} behind, so catching up needs the risk, which "
        "averages {gears} gears against {other_gears}.",
        "选后者仍会落后约 {lead}，要追上就得冒险，不能只看平均收益（{gears} 对 {other_gears}）。",
    ),
    "win.steady": (
        "The first averages {gears} gears against {other_gears}, but is steadier, and at these "
        "scores a poor turn costs more than a big one gains.",
        "前者平均得 {gears} 个齿轮，后者 {other_gears} 个；"
        "但前者更稳，眼下失手的代价大过大赚的好处。",
    ),
    "win.bold": (
        "The first averages {gears} gears against {other_gears}, but aims higher, and at these "
        "scores a big turn gains more than a poor one costs.",
        "前者平均得 {gears} 个齿轮，后者 {other_gears} 个；但前者上限更高，眼下值得一搏。",
    ),
    "win.buys": (
        "With the dice paid for, it averages {gears} gears against {other_gears}.",
        "扣掉买骰的花费，前者平均得 {gears} 个齿轮，后者只有 {other_gears} 个。",
    ),
    "win.banks": (
        "Stopping banks {sure}, while going on busts {other_bust} of the time and averages "
        "{other_gears}.",
        "退缩稳拿 {sure}；继续有 {other_bust} 的概率爆掉，平均只得 {other_gears} 个。",
    ),
    "win.pays": (
        "The first pays {sure} against {other_gears}.",
        "前者可得 {sure}，后者只有 {other_gears} 个。",
    ),
    "win.richer": (
        "The first averages {gears} gears against {other_gears}.",
        "前者平均得 {gears} 个齿轮，后者只有 {other_gears} 个。",
    ),
    "win.daring": (
        "The first risks a bust ({bust}), yet averages {gears} gears against {other_gears}.",
        "前者虽有 {bust} 的概率爆掉，平均仍能得 {gears} 个齿轮，后者只有 {other_gears} 个。",
    ),
    "win.safer": (
        "The first busts {bust} of the time against {other_bust}, and averages {gears} gears "
        "against {other_gears}.",
        "前者爆掉的概率是 {bust}，后者 {other_bust}；"
        "平均得 {gears} 个齿轮，后者只有 {other_gears} 个。",
    ),
    # The cause, for a gambler
    "win.steers_clear": (
        "The tumbler would steer clear of so early a marker: the bet comes in {unwatched} of the "
        "time without it, and {other_chance} with it.",
        "押得太早，掷骰手会绕开它：这一注本有 {unwatched} 的概率出现，押上后只剩 {other_chance}。",
    ),
    "win.hinders": (
        "To steer clear of this marker the tumbler must give up gears, and averages {tumblers} "
        "instead of {other_tumblers}.",
        "掷骰手为了绕开这个标记只能少赚：平均得 {tumblers} 个齿轮，而不是 {other_tumblers} 个。",
    ),
    "win.wait": (
        "The bet comes in {other_chance} of the time and averages {other_gears} gears. The marker "
        "does more if it is kept until more dice are down.",
        "现在押，押中的概率是 {other_chance}，平均得 {other_gears} 个齿轮；"
        "不如留着标记，等局面明朗。",
    ),
    "win.bet_now": (
        "The bet comes in {chance} of the time and averages {gears} gears, and waiting is unlikely "
        "to bring a better one.",
        "这一注有 {chance} 的概率押中，平均得 {gears} 个齿轮；再等也难有更好的机会。",
    ),
    "win.last_call": (
        "The bet comes in {chance} of the time and averages {gears} gears, and a marker left in "
        "the hand wins nothing.",
        "这一注有 {chance} 的概率押中，平均得 {gears} 个齿轮；标记留在手里就什么也得不到。",
    ),
    "win.better_bet": (
        "The first comes in {chance} of the time and averages {gears} gears, against "
        "{other_chance} and {other_gears}.",
        "前者有 {chance} 的概率押中，平均得 {gears} 个齿轮；"
        "后者是 {other_chance}，{other_gears} 个。",
    ),
    "win.pair": (
        "The first goes better with the marker that is still in the hand.",
        "算上手里的另一个标记，前者搭配起来更好。",
    ),
    "win.long_shot": (
        "The other bet ends the turn about {lead} behind, so it takes the bigger pay to catch up: "
        "{pays} against {other_pays}.",
        "押后者仍会落后约 {lead}，要追上就得博更高的赔付：{pays} 对 {other_pays}。",
    ),
    "win.timely_bet": (
        "The first averages {gears} gears against {other_gears}, but comes in when the gears "
        "matter most to the result.",
        "前者平均得 {gears} 个齿轮，后者 {other_gears} 个；但前者押中的时候，齿轮对胜负更要紧。",
    ),
}
