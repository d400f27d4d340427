"""All that the terminal game says, in English and in Chinese."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...rules.ruleset.cards import Text

LINES = {
    "title": ("EMERALD SKULLS (an unofficial fan version)", "翡翠骰骨（非官方爱好者版本）"),
    "menu.resume": ("Resume: {players}, turn {turn}", "继续上一局：{players}，第 {turn} 回合"),
    "menu.solo": ("Solo", "单人模式"),
    "menu.bots": ("Against bots", "对战电脑"),
    "menu.people": ("Several people at this keyboard", "多人共用这个键盘"),
    "menu.language": ("中文", "English"),
    "menu.rules": ("Which rules?", "用哪套规则？"),
    "menu.level": ("How strong?", "电脑的水平？"),
    "menu.how_many": (
        "How many bots? ({least}-{most}; Enter: {usual})",
        "几个电脑玩家？（{least}-{most}；回车：{usual}）",
    ),
    "menu.name": ("Your name? (Enter: {usual})", "你的名字？（回车：{usual}）"),
    "menu.next_name": ("Player {number}'s name?", "第 {number} 位玩家的名字？"),
    "menu.more_names": (
        "Player {number}'s name? (Enter: nobody else)",
        "第 {number} 位玩家的名字？（回车：没有了）",
    ),
    "menu.usual": ("(Enter: {key})", "（回车：{key}）"),
    "goblin": ("Goblin", "哥布林"),
    "level.random": ("Random", "随机"),
    "level.casual": ("Casual", "休闲"),
    "level.expert": ("Expert", "高手"),
    "level.master": ("Master", "大师"),
    "name_blank": ("A name needs a visible character.", "名字里至少要有一个看得见的字符。"),
    "name_too_long": ("A name has at most {most} characters.", "名字最多 {most} 个字符。"),
    "name_taken": ("Someone has that name already.", "这个名字已经有人用了。"),
    "again": ("That is not one of the answers: {answer}", "没有这个选项：{answer}"),
    "status": (
        "Turn {turn}  Pot {pot}  Supply {supply}",
        "第 {turn} 回合  齿轮池 {pot}  方块 {supply}",
    ),
    "gears": ("gears", "齿轮"),
    "cubes": ("cubes", "方块"),
    "cube": ("cube", "方块"),
    "opposition": ("Opposition", "对手"),
    "take": ("takes {gears} this turn", "本回合拿 {gears}"),
    "par": ("Par {par:.0f}", "标准分 {par:.0f}"),
    "lost": ("can't win now", "已无法达成"),
    "part.1": ("teeth", "下牙"),
    "part.2": ("teeth", "上牙"),
    "part.3": ("nose", "鼻子"),
    "part.4": ("eyes", "眼睛"),
    "part.5": ("gem", "宝石格"),
    "ask.buy": ("{name}, how many dice?", "{name}，要几颗骰子？"),
    "ask.rolled": ("{name}, you rolled", "{name}，你掷出了"),
    "ask.placed": ("{name}, go on or stop?", "{name}，继续还是收手？"),
    "ask.cash": ("{name}, which payout?", "{name}，要哪种收益？"),
    "ask.hold": (
        "{name}, bet on how {tumbler}'s turn ends?",
        "{name}，押 {tumbler} 这回合的结局？",
    ),
    "do.buy": ("dice for {price} gears", "颗，花 {price} 齿轮"),
    "do.free": ("dice, free", "颗，免费"),
    "do.continue": ("go on with {hand} in hand", "继续，手里还有 {hand} 颗"),
    "do.stop": ("stop: {pay}", "收手：{pay}"),
    "do.cube": ("spend a cube, roll {hand}", "用一个方块，重掷 {hand} 颗"),
    "do.pick": ("pick the nose, roll {hand}", "挖鼻孔，重掷 {hand} 颗"),
    "do.bust": ("bust", "爆掉"),
    "do.bet": ("put a marker there ({markers} left)", "在那一边下注（还有 {markers} 个标记）"),
    "do.pass": ("no bet now", "这次不下注"),
    "do.sit_out": ("sit this turn out", "本回合都不下注"),
    "enter": ("Enter", "回车"),
    "if_stop": ("{pay} on a stop", "收手得 {pay}"),
    "ends": ("{pay}, ends", "{pay}，结束"),
    "pay.gears": ("+{gears}", "+{gears}"),
    "pay.cubes": (" +{cubes} cube", " +{cubes} 方块"),
    "standard": ("dice on the skull", "骷髅板上的骰子"),
    "keys": ("h hint   ? rules   q save and quit", "h 提示   ? 规则   q 保存并退出"),
    "keys.fewer": (
        "   Fewer dice: name them, as in {example}",
        "   想少放就写出骰子，如 {example}",
    ),
    "hint.turn": (
        "worth {worth:5.1f}   bust {bust:4.0%}",
        "价值 {worth:5.1f}   爆掉概率 {bust:4.0%}",
    ),
    "hint.final_score": (
        "final score {worth:5.1f}   bust {bust:4.0%}",
        "最终得分 {worth:5.1f}   爆掉概率 {bust:4.0%}",
    ),
    "hint.bet": (
        "worth {gears:5.1f}   wins {chance:4.0%}",
        "价值 {gears:5.1f}   押中概率 {chance:4.0%}",
    ),
    "hint.pass": ("worth {gears:5.1f}", "价值 {gears:5.1f}"),
    "did.buy": ("{name} takes {dice} dice.", "{name} 拿了 {dice} 颗骰子。"),
    "did.bet": ("{name} bets on {side}.", "{name} 押了「{side}」。"),
    "did.roll": ("{name} rolls", "{name} 掷出"),
    "did.place": ("{name} places on the {part}:", "{name} 在{part}放下"),
    "did.continue": ("{name} goes on.", "{name} 继续。"),
    "did.stop": ("{name} stops.", "{name} 收手。"),
    "did.cube": ("{name} spends a cube.", "{name} 用了一个方块。"),
    "did.pick": ("{name} picks the nose.", "{name} 挖了鼻孔。"),
    "did.bust": ("{name} takes the bust.", "{name} 认爆。"),
    "did.cash": ("{name} cashes in.", "{name} 领取收益。"),
    "did.draw": ("The opposition draws card {card}.", "对手抽到 {card} 号牌。"),
    "ended": ("{name}'s turn: {ending}!", "{name} 的回合：{ending}！"),
    "why.take": ("its take", "固定收入"),
    "nothing_paid": ("Nobody is paid.", "谁也没有收入。"),
    "go_on": ("Press Enter.", "按回车继续。"),
    "won": ("The game is over. Won by {names}.", "游戏结束。{names} 获胜。"),
    "won.token": ("The highest single token broke the tie.", "平局由面值最大的齿轮决出。"),
    "won.cubes": ("The most cubes broke the tie.", "平局由方块数量决出。"),
    "won.recent": ("The latest turn broke the tie.", "平局由最近开始回合的一方胜出。"),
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
掷骰手买骰子、掷骰，再把一些骰子放到同一层：点数等于层级的，或万能的骷髅面(*)。
之后的骰子只能放在同一层或更高处。每次放完，可以继续，也可以收手。
没有骰子可放就爆掉，一无所获。
每层旁边是每颗骰子的收益（低/高）。把骰子全部放完，按高档算。
有骰子登上宝石格，回合就结束；只有这时骷髅面才计分。
用方块可以加一颗骰子重掷；挖鼻孔可以取回一颗 3 重掷。
每次掷骰前，其他人可以免费下注，先下的赔得多。
齿轮池空了，齿轮最多的人获胜。大奖可以代替普通收益：""",
    ),
    "per.board": ("{gears}", "{gears}"),
    "per.placed": ("{gears} a die", "每颗 {gears}"),
    "per.numbered": ("{gears} a numbered die", "每颗数字骰 {gears}"),
    "per.skulls": ("{gears} a skull", "每个骷髅面 {gears}"),
}


@dataclass
class Words:
    language: str

    def __call__(self, line: str, /, **blanks: object) -> str:
        english, chinese = LINES[line]
        return (chinese if self.language == "zh" else english).format(**blanks)

    def of(self, text: Text) -> str:
        return text.zh if self.language == "zh" else text.en

    def pay(self, choice: Mapping[str, object]) -> str:
        cubes = self("pay.cubes", cubes=choice["cubes"]) if choice["cubes"] else ""
        return self("pay.gears", gears=choice["gears"]) + cubes
