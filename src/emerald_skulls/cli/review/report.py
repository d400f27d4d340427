"""A review, laid out for the terminal."""

from typing import Any

from ..terminal import print_columns, printable

_WORDS = {
    "reviewing": ("Reviewing", "正在复盘"),
    "unfinished": (
        "The game is not over. It is reviewed as far as it goes.",
        "这一局还没结束，只复盘到目前为止。",
    ),
    "costliest": ("The costliest decisions", "代价最大的决定"),
    "flawless": ("No decision cost anything.", "没有任何失误。"),
    "to_win": ("Gears given up to win", "为取胜而放弃的齿轮"),
    "decision": ("Turn {turn}, {name}: {played}", "第 {turn} 回合，{name}：{played}"),
    "better": ("Better: {other}. Cost: {cost} gears.", "更好的是：{other}。代价：{cost} 个齿轮。"),
    "split": ("Luck and skill, in gears", "运气与实力（单位：齿轮）"),
    "totals": (
        "Player|Gears|Dice|Own choices|Others' choices|In all|Sound choices",
        "玩家|齿轮|骰运|自己的选择|别人的选择|合计|稳妥的选择",
    ),
    "in_all": (
        "In all: what a player gained, less what the turns were worth to them as they began.",
        "合计：玩家实际所得，减去各回合开始时对他的价值。",
    ),
    "turn": ("Turn {turn}: {name}", "第 {turn} 回合：{name}"),
    "books": (
        "Player|Worth|Gained|Dice|Own choices|Others' choices",
        "玩家|开始时价值|所得|骰运|自己的选择|别人的选择",
    ),
    "choices": ("Player|Chose|Cost|Best alternative", "玩家|选择|代价|最佳的其他选择"),
    "for_the_win": ("to win", "为取胜"),
    "more": ("--all lists every decision.", "加上 --all 可列出每一个决定。"),
}
_PARTS = ("dice", "own", "others")


def word(language: str, key: str, **parts: object) -> str:
    return _WORDS[key][language == "zh"].format(**parts)


class Report:
    def __init__(self, review: dict[str, Any], language: str) -> None:
        self._review, self._language = review, language
        self._names = [player["name"] for player in review["players"]]

    def show(self, every_decision: bool) -> None:
        review, decisions = self._review, self._review["decisions"]
        if not review["summary"]["over"]:
            print(self._word("unfinished"), end="\n\n")
        self._list("costliest", [decisions[place] for place in review["costliest"]])
        sacrifices = [each for each in decisions if each["grade"] == "to_win"]
        if sacrifices:
            self._list("to_win", sorted(sacrifices, key=lambda each: -each["cost"])[:3])
        self._totals()
        for turn in review["turns"] if every_decision else ():
            self._turn(turn)
        print()
        _paragraph(review["yardstick"][self._language])
        if not every_decision:
            print(self._word("more"))

    def _list(self, title: str, decisions: list[dict[str, Any]]) -> None:
        print(self._word(title if decisions else "flawless"))
        for number, decision in enumerate(decisions, 1):
            played, other = self._labels(decision)
            name, turn = self._names[decision["seat"]], decision["turn"]
            _paragraph(self._word("decision", turn=turn, name=name, played=played), f"{number}. ")
            if decision["grade"] != "to_win":
                _paragraph(self._word("better", other=other, cost=f"{decision['cost']:.1f}"), "   ")
            _paragraph(decision["why"][self._language], "   ")
        print()

    def _totals(self) -> None:
        rows = [self._word("totals").split("|")]
        gears = self._review["summary"]["gears"]
        for player, held in zip(self._review["players"], gears, strict=True):
            parts = [_signed(player[part]) for part in (*_PARTS, "difference")]
            sound = f"{player['sound']}/{player['decisions']}"
            rows.append([player["name"], str(held), *parts, sound])
        print(self._word("split"))
        print_columns(rows, align="<>>>>>>")
        _paragraph(self._word("in_all"))

    def _turn(self, turn: dict[str, Any]) -> None:
        print()
        print(printable(self._word("turn", turn=turn["turn"], name=self._names[turn["tumbler"]])))
        rows = [self._word("choices").split("|")]
        for decision in self._review["decisions"]:
            if decision["turn"] == turn["turn"]:
                played, other = self._labels(decision)
                note = f" ({self._word('for_the_win')})" * (decision["grade"] == "to_win")
                cost = "" if decision["grade"] == "best" else f"{decision['cost']:.2f}"
                rows.append([self._names[decision["seat"]], played + note, cost, other])
        print_columns(rows, align="<<><")
        rows = [self._word("books").split("|")]
        for name, books in zip(self._names, turn["seats"], strict=True):
            amounts = [f"{books[amount]:.1f}" for amount in ("worth", "gained")]
            rows.append([name, *amounts, *(_signed(books[part]) for part in _PARTS)])
        print()
        print_columns(rows, align="<>>>>>")

    def _labels(self, decision: dict[str, Any]) -> list[str]:
        return [decision[option]["label"][self._language] for option in ("played", "alternative")]

    def _word(self, key: str, **parts: object) -> str:
        return word(self._language, key, **parts)


def _signed(amount: float) -> str:
    return f"{amount:+.1f}" if round(amount, 1) else "0.0"


def _paragraph(text: str, lead: str = "") -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console()
    lines = Text(printable(text)).wrap(console, max(min(console.width, 100) - len(lead), 20))
    for number, line in enumerate(lines):
        print((" " * len(lead) if number else lead) + line.plain.rstrip())
