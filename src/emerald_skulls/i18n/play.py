"""What the terminal game says. Its lines must fit in 80 columns."""

TEXTS = {
    "title": ("EMERALD SKULLS (an unofficial fan version)", "翡翠骰骨（非官方爱好者版本）"),
    "menu.resume": ("Resume: {players}, turn {turn}", "继续上一局：{players}，第 {turn} 回合"),
    "menu.solo": ("Play solo", "单人模式"),
    "menu.bots": ("Play bots", "人机对战"),
    "menu.people": ("Several people at this keyboard", "多人共用这个键盘"),
    "menu.language": ("中文", "English"),
    "menu.rules": ("Which rules?", "用哪套规则？"),
    "menu.level": ("How strong?", "机器人的水平？"),
    "menu.a_level": ("{name}: {about}", "{name}：{about}"),
    "menu.how_many": (
        "How many bots? ({least}-{most}; Enter: {usual})",
        "几个机器人？（{least}-{most}；回车：{usual}）",
    ),
    "menu.name": ("Your name? (Enter: {usual})", "你的名字？（回车：{usual}）"),
    "menu.next_name": ("Player {number}'s name?", "第 {number} 位玩家的名字？"),
    "menu.more_names": (
        "Player {number}'s name? (Enter: nobody else)",
        "第 {number} 位玩家的名字？（回车：没有了）",
    ),
    "menu.usual": ("(Enter: {key})", "（回车：{key}）"),
    "goblin": ("Goblin", "哥布林"),
    "name_blank": ("A name needs a visible character.", "名字不能是空白。"),
    "name_too_long": ("A name has at most {most} characters.", "名字最多 {most} 个字符。"),
    "name_taken": ("Someone has that name already.", "这个名字已经有人用了。"),
    "again": ("That is not one of the answers: {answer}", "没有这个选项：{answer}"),
    "status": (
        "Turn {turn}  Pot {pot}  Supply {supply}",
        "第 {turn} 回合  {term[pot]} {pot}  {term[supply]} {supply}",
    ),
    "take": ("takes {gears} this turn", "本回合{term[take]} {gears}"),
    "par": ("Par {par:.0f}", "标准分 {par:.0f}"),
    "lost": ("can't win now", "这回合没戏了"),
    "ask.buy": ("{name}, how many dice?", "{name}，要几颗骰子？"),
    "ask.rolled": ("{name}, you rolled", "{name}，你掷出了"),
    "ask.placed": ("{name}, go on or stop?", "{name}，继续还是退缩？"),
    "ask.cash": ("{name}, which payout?", "{name}，要哪种收益？"),
    "ask.hold": (
        "{name}, bet on how {tumbler}'s turn ends?",
        "{name}，押 {tumbler} 这回合的结局？",
    ),
    "do.buy": ("dice for {price} gears", "颗，花 {price} 齿轮"),
    "do.free": ("dice, free", "颗，免费"),
    "do.continue": (
        "{term[move.continue]} with {hand} in hand",
        "{term[move.continue]}，骰池还有 {hand} 颗",
    ),
    "do.stop": ("{term[move.stop]}: {pay}", "{term[move.stop]}：{pay}"),
    "do.cube": ("{term[move.cube]}, roll {hand}", "{term[move.cube]}，再掷 {hand} 颗"),
    "do.pick": ("{term[move.pick]}, roll {hand}", "{term[move.pick]}，再掷 {hand} 颗"),
    "do.bust": ("{term[move.bust]}", "{term[move.bust]}"),
    "do.bet": ("put a marker there ({markers} left)", "在那一边下注（还有 {markers} 个标记）"),
    "do.pass": ("{term[move.pass]}: no bet on this roll", "{term[move.pass]}：这一掷不押"),
    "do.sit_out": ("{term[move.sit_out]}", "{term[move.sit_out]}"),
    "enter": ("Enter", "回车"),
    "if_stop": ("{pay} on a stop", "暂得 {pay}"),
    "ends": ("{pay}, ends", "{pay}，结束"),
    "pay.gears": ("+{gears}", "+{gears}"),
    "pay.cubes": (" +{cubes} cube", " +{cubes} 方块"),
    "keys": ("h hint   ? rules   q save and quit", "h 提示   ? 规则   q 保存并退出"),
    "keys.fewer": (
        "   Fewer dice: name them, as in {example}",
        "   想少放就写出骰子，如 {example}",
    ),
    "hint.solved": (" (Solved)", "（精确解）"),
    "hint.estimated": (" (Estimated)", "（估算）"),
    "hint.dice": (
        "wins {wins:>6}  gears {gears:4.1f}  bust {bust:4.0%}",
        "胜率 {wins:>6}  齿轮 {gears:4.1f}  爆掉 {bust:4.0%}",
    ),
    "hint.final_score": (
        "final score {worth:5.1f}   bust {bust:4.0%}",
        "预计总分 {worth:5.1f}   爆掉概率 {bust:4.0%}",
    ),
    "hint.bet": (
        "wins {wins:>6}  gears {gears:4.1f}  hits {chance:4.0%}",
        "胜率 {wins:>6}  齿轮 {gears:4.1f}  押中 {chance:4.0%}",
    ),
    "hint.pass": ("wins {wins:>6}", "胜率 {wins:>6}"),
    "did.buy": ("{name} takes {dice} dice.", "{name} 拿了 {dice} 颗骰子。"),
    "did.bet": ("{name} bets on {side}.", "{name} 押了「{side}」。"),
    "did.roll": ("{name} rolls", "{name} 掷出"),
    "did.place": ("{name} places on level {level}:", "{name} 在第 {level} 层放下"),
    "did.continue": ("{name} goes on.", "{name} 继续。"),
    "did.stop": ("{name} stops.", "{name} 退缩。"),
    "did.cube": ("{name} spends a cube.", "{name} 用掉一个重掷方块。"),
    "did.pick": ("{name} picks the nose.", "{name} 挖鼻孔。"),
    "did.bust": ("{name} takes the bust.", "{name} 认爆。"),
    "did.cash": ("{name} cashes in.", "{name} 领取收益。"),
    "did.draw": ("The opposition draws card {card}.", "对手翻开对抗卡牌 {card}。"),
    "ended": ("{name} wins {pay} ({ending})!", "{name} 赢得 {pay}（{ending}）！"),
    "ended.unpaid": ("{name} wins nothing ({ending}).", "{name} 空手而归（{ending}）。"),
    "nothing_paid": ("Nobody is paid.", "谁也没拿到齿轮。"),
    "go_on": ("Press Enter.", "按回车继续。"),
    "won": ("The game is over. Won by {names}.", "游戏结束。{names} 获胜。"),
    "won.token": (
        "The highest single token broke the tie.",
        "齿轮一样多，谁有面值最大的那一枚谁赢。",
    ),
    "won.cubes": ("The most cubes broke the tie.", "齿轮一样多，谁的方块多谁赢。"),
    "won.recent": ("The latest turn broke the tie.", "齿轮和方块都一样多，最近当过掷骰手的人赢。"),
    "won.shared": ("The win is shared.", "并列获胜。"),
    "comma": (", ", "、"),
    "saved": ("Saved. Run the same command to resume.", "已保存。再运行同一条命令即可继续。"),
    "record": ("The record is in {path}", "对局记录在 {path}"),
    "review": ("To study it: emerald-skulls review FILE", "复盘：emerald-skulls review 文件"),
    "unsaved": ("Can't save: {reason}", "无法保存：{reason}"),
    "unreadable": (
        "Left alone, as it can't be resumed: {reason}",
        "这个存档无法继续，未作改动：{reason}",
    ),
    "help": (
        """\
The tumbler buys dice, rolls, and places some on one level: dice that show its
number, or skulls (*), which are wild. Later dice go on that level or higher.
Then go on, or stop. Nothing to place is a bust, and a bust pays nothing.
Beside each level is its pay per die, low/high. Placing every die pays high.
Skulls score only if a die reaches the gem, which ends the turn.
A cube rerolls, with one more die. A nose pick takes a 3 back, and rerolls.
Before each roll the others may bet, for free; earlier markers are paid more.
When the pot is empty, the most gears win. Jackpots replace the usual pay:""",
        """\
掷骰手买骰子、掷骰，再把一些骰子放到同一层：几点放第几层，骷髅面(*)是万能的。
之后的骰子只能放在同一层或更高处。每次放完，可以继续，也可以退缩。
没有骰子可放就爆掉，一无所获。
每层旁边是每颗骰子的收益：2/5 表示骰子没放完得 2 个齿轮，全放完得 5 个。
有骰子登上宝石格，回合就结束；只有这时骷髅面才计分。
用重掷方块可以加一颗骰子重掷；挖鼻孔可以取回一颗 3 重掷。
每次掷骰前，其他人可以免费下注，先下的赔得多。
齿轮池空了，齿轮最多的人获胜。大奖可以代替普通收益：""",
    ),
    "per.board": ("{gears}", "{gears}"),
    "per.placed": ("{gears} a die", "每颗 {gears}"),
    "per.numbered": ("{gears} a numbered die", "每颗数字骰 {gears}"),
    "per.skulls": ("{gears} a skull", "每颗骷髅面 {gears}"),
}
