"""What is printed on the cards and the player aid: conditions, bets, jackpots, opposition."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from typing_extensions import TypedDict

from ..board import ENDINGS, Counts, Ending, Outcome, count
from ..errors import BadRuleset
from ..problem import Problem
from .fields import DiceCount, Gears, Line, Lower, Name, Part, Spot

CardSet = Literal["standard", "jackpots", "dice", "outcomes", "house"]
Origin = Literal["described", "ours", "house"]


class TextDict(TypedDict):
    """A line in each language."""

    en: str
    zh: str


class Text(Part):
    """A line in each language. One line alone serves for both."""

    en: Line
    zh: Line

    @model_validator(mode="before")
    @classmethod
    def _fill_in_the_other_language(cls, value: object) -> object:
        if isinstance(value, str):
            return {"en": value, "zh": value}
        if isinstance(value, dict) and len(value) == 1:
            (line,) = value.values()
            return {"en": line, "zh": line, **value}
        return value

    def to_dict(self) -> TextDict:
        return {"en": self.en, "zh": self.zh}


class Span(Part):
    """A range of counts. A bare number means exactly that many."""

    min: DiceCount = 0
    max: DiceCount = 7

    @model_validator(mode="before")
    @classmethod
    def _read_an_exact_count(cls, value: object) -> object:
        return value if isinstance(value, dict) else {"min": value, "max": value}

    @model_validator(mode="after")
    def _check_the_order(self) -> Self:
        if self.min > self.max:
            raise BadRuleset(Problem("min_above_max"))
        return self


class Condition(Part):
    """What a finished turn must look like. Every part that is given must hold."""

    endings: Annotated[tuple[Annotated[Ending, Lower], ...], Field(min_length=1)] = ENDINGS
    placed: Span | None = None
    numbered: Span | None = None
    skulls: Span | None = None
    teeth: Span | None = None
    nose: Span | None = None
    eyes: Span | None = None
    gem: Span | None = None
    levels: Span | None = None
    picks: Span | None = None

    @cached_property
    def spans(self) -> tuple[tuple[str, int, int], ...]:
        """Each count that is asked about, with its least and its most."""
        asked = ((name, getattr(self, name)) for name in Counts._fields)
        return tuple((name, span.min, span.max) for name, span in asked if span)

    @property
    def key(self) -> tuple[object, ...]:
        """A cache key: conditions with equal keys hold for the same outcomes."""
        return self.endings, self.spans

    @cached_property
    def allows(self) -> dict[str, range]:
        """The values that each count may have, whether it is asked about or not."""
        spans = {name: getattr(self, name) or Span() for name in Counts._fields}
        return {name: range(span.min, span.max + 1) for name, span in spans.items()}

    def holds(self, outcome: Outcome) -> bool:
        if outcome.ending not in self.endings:
            return False
        counts = count(outcome.board, outcome.picks)
        return all(least <= getattr(counts, name) <= most for name, least, most in self.spans)


class Jackpot(Part):
    name: Text
    text: Text
    when: Condition
    gears: Gears
    per: Annotated[Literal["board", "placed", "numbered", "skulls"], Lower] = "board"


class Bet(Part):
    """One side of a betting card. It wins `when` its own condition holds, or its `jackpot`'s."""

    name: Text
    text: Text
    when: Condition | None = None
    jackpot: Name | None = None
    pays: Annotated[tuple[Gears, ...], Field(min_length=1, max_length=4)]

    @model_validator(mode="after")
    def _check_what_it_wins_on(self) -> Self:
        if (self.when is None) == (self.jackpot is None):
            raise BadRuleset(Problem("when_or_jackpot"))
        return self


class BettingCard(Part):
    left: Name
    right: Name
    set: CardSet = "house"
    origin: Origin = "house"


class OppositionCard(Part):
    take: Gears
    markers: Annotated[tuple[Spot, ...], Field(max_length=8)]
