"""Prints a review as paragraphs and tables."""

from typing import Final

from ...coach.types import Decision, Review, TurnReview
from ...i18n import Language, translate
from ..terminal import print_columns, printable

_PARTS: Final = ("dice", "own", "others")


class Report:
    def __init__(self, review: Review, language: Language) -> None:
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

    def _list(self, title: str, decisions: list[Decision]) -> None:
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
        rows = [self._heads("player", "gears", *_PARTS, "difference", "sound")]
        gears = self._review["summary"]["gears"]
        for player, held in zip(self._review["players"], gears, strict=True):
            parts = [*(_signed(player[part]) for part in _PARTS), _signed(player["difference"])]
            sound = f"{player['sound']}/{player['decisions']}"
            rows.append([player["name"], str(held), *parts, sound])
        print(self._word("split"))
        print_columns(rows, align="<>>>>>>")
        _paragraph(self._word("in_all"))

    def _turn(self, turn: TurnReview) -> None:
        print()
        print(printable(self._word("turn", turn=turn["turn"], name=self._names[turn["tumbler"]])))
        rows = [self._heads("player", "chose", "cost", "alternative")]
        for decision in self._review["decisions"]:
            if decision["turn"] == turn["turn"]:
                played, other = self._labels(decision)
                note = f" ({self._word('for_the_win')})" * (decision["grade"] == "to_win")
                cost = "" if decision["grade"] == "best" else f"{decision['cost']:.2f}"
                rows.append([self._names[decision["seat"]], played + note, cost, other])
        print_columns(rows, align="<<><")
        rows = [self._heads("player", "worth", "gained", *_PARTS)]
        for name, seat in zip(self._names, turn["seats"], strict=True):
            amounts = [f"{amount:.1f}" for amount in (seat["worth"], seat["gained"])]
            rows.append([name, *amounts, *(_signed(seat[part]) for part in _PARTS)])
        print()
        print_columns(rows, align="<>>>>>")

    def _labels(self, decision: Decision) -> list[str]:
        options = decision["played"], decision["alternative"]
        return [option["label"][self._language] for option in options]

    def _heads(self, *columns: str) -> list[str]:
        return [self._word(f"head.{column}") for column in columns]

    def _word(self, key: str, **parts: object) -> str:
        return translate(self._language, f"review.{key}", **parts)


def _signed(amount: float) -> str:
    return f"{amount:+.1f}" if round(amount, 1) else "0.0"


def _paragraph(text: str, lead: str = "") -> None:
    """Print wrapped text after `lead`, with its later lines indented to match."""
    from rich.console import Console
    from rich.text import Text

    console = Console()
    lines = Text(printable(text)).wrap(console, max(min(console.width, 100) - len(lead), 20))
    for number, line in enumerate(lines):
        print((" " * len(lead) if number else lead) + line.plain.rstrip())
