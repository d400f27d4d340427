"""Prints a review as paragraphs and tables."""

from typing import Final

from ...coach.types import Decision, PlayerTotals, Review, TurnReview
from ...i18n import Language, translate
from ..terminal import print_columns, printable

PARTS: Final = ("dice", "own", "others")


class Report:
    """A review in gears, or of the solo score."""

    _better = "better"
    _turn_heads = "worth", "gained"
    _scale = 1
    """What a worth is multiplied by to be shown."""

    def __init__(self, review: Review, language: Language) -> None:
        self._review, self._language = review, language
        self._names = [player["name"] for player in review["players"]]

    def show(self, every_decision: bool) -> None:
        review = self._review
        if not review["summary"]["over"]:
            print(self._word("unfinished"), end="\n\n")
        self._highlights()
        self._totals()
        for turn in review["turns"] if every_decision else ():
            self._turn(turn)
        print()
        paragraph(review["yardstick"][self._language])
        if not every_decision:
            print(self._word("more"))

    def _highlights(self) -> None:
        review, decisions = self._review, self._review["decisions"]
        if "lessons" in review["players"][0]:
            self._lessons()
        else:
            self._list("costliest", [decisions[place] for place in review["costliest"]])
        sacrifices = [each for each in decisions if each["grade"] == "to_win"]
        if sacrifices:
            self._list("to_win", sorted(sacrifices, key=lambda each: -each["cost"])[:3])

    def _lessons(self) -> None:
        for player in self._review["players"]:
            title = "lessons" if player["lessons"] else "no_lessons"
            paragraph(self._word(title, name=player["name"]))
            for number, lesson in enumerate(player["lessons"], 1):
                decision = self._review["decisions"][lesson["decision"]]
                turn, played = decision["turn"], decision["played"]["label"]
                heading = self._word("lesson", title=lesson["title"], turn=turn, played=played)
                self._decision(number, heading, decision)
            print()

    def _list(self, title: str, decisions: list[Decision]) -> None:
        print(self._word(title if decisions else "flawless"))
        for number, decision in enumerate(decisions, 1):
            name, turn = self._names[decision["seat"]], decision["turn"]
            played = decision["played"]["label"]
            heading = self._word("decision", turn=turn, name=name, played=played)
            self._decision(number, heading, decision)
        print()

    def _decision(self, number: int, heading: str, decision: Decision) -> None:
        paragraph(heading, f"{number}. ")
        if decision["grade"] != "to_win":
            other, cost = decision["alternative"]["label"], self._scale * decision["cost"]
            paragraph(self._word(self._better, other=other, cost=f"{cost:.1f}"), "   ")
        paragraph(decision["why"][self._language], "   ")

    def _totals(self) -> None:
        rows = [self._heads("player", "gears", *PARTS, "difference", "sound")]
        gears = self._review["summary"]["gears"]
        for player, held in zip(self._review["players"], gears, strict=True):
            parts = [
                *(self._signed(player[part]) for part in PARTS),
                self._signed(player["difference"]),
            ]
            sound = f"{player['sound']}/{player['decisions']}"
            rows.append([player["name"], str(held), *parts, sound])
        print(self._word("split"))
        print_columns(rows, align="<>>>>>>")
        paragraph(self._word("in_all"))
        if "accuracy" in (alone := self._review["players"][0]):
            print(self._word("head.accuracy"), accuracy_of(alone))
            paragraph(self._word("accuracy"))

    def _turn(self, turn: TurnReview) -> None:
        print()
        print(printable(self._word("turn", turn=turn["turn"], name=self._names[turn["tumbler"]])))
        rows = [self._heads("player", "chose", "cost", "alternative")]
        for decision in self._review["decisions"]:
            if decision["turn"] == turn["turn"]:
                played, other = self._labels(decision)
                note = f" ({self._word('for_the_win')})" * (decision["grade"] == "to_win")
                cost = (
                    "" if decision["grade"] == "best" else f"{self._scale * decision['cost']:.2f}"
                )
                rows.append([self._names[decision["seat"]], played + note, cost, other])
        print_columns(rows, align="<<><")
        rows = [self._heads("player", *self._turn_heads, *PARTS)]
        for name, seat in zip(self._names, turn["seats"], strict=True):
            amounts = [f"{self._scale * amount:.1f}" for amount in (seat["worth"], seat["gained"])]
            rows.append([name, *amounts, *(self._signed(seat[part]) for part in PARTS)])
        print()
        print_columns(rows, align="<>>>>>")

    def _signed(self, worth: float) -> str:
        shown = self._scale * worth
        return f"{shown:+.1f}" if round(shown, 1) else "0.0"

    def _labels(self, decision: Decision) -> list[str]:
        options = decision["played"], decision["alternative"]
        return [option["label"][self._language] for option in options]

    def _heads(self, *columns: str) -> list[str]:
        return [self._word(f"head.{column}") for column in columns]

    def _word(self, key: str, **parts: object) -> str:
        return translate(self._language, f"review.{key}", **parts)


def accuracy_of(player: PlayerTotals) -> str:
    accuracy = player["accuracy"]
    return "-" if accuracy is None else f"{accuracy:.0%}"


def paragraph(text: str, lead: str = "") -> None:
    """Print wrapped text after `lead`, with its later lines indented to match."""
    from rich.console import Console
    from rich.text import Text

    console = Console()
    lines = Text(printable(text)).wrap(console, max(min(console.width, 100) - len(lead), 20))
    for number, line in enumerate(lines):
        print((" " * len(lead) if number else lead) + line.plain.rstrip())
