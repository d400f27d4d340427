"""The shape of a ruleset's view, as JSON. docs/protocol.md explains each key."""

from typing import Any, Literal

from typing_extensions import TypedDict

from ...rules.board import Ending
from ...rules.moves import JsonFace
from ...rules.ruleset.cards import CardSet, Origin, TextDict
from ...rules.ruleset.merging import Document
from .game_types import BoardView


class ChangeView(TypedDict):
    """A value that house rules change. `was` is null for a new one, `now` for a removed one."""

    key: tuple[str, ...]
    was: Any
    now: Any


class PriceView(TypedDict):
    dice: int
    price: int


class LevelView(TypedDict):
    room: int
    low: int
    high: int
    cubes: int


class JackpotView(TypedDict):
    name: TextDict
    text: TextDict
    gears: int
    per: Literal["placed", "numbered", "skulls"] | None
    possible: bool


class CardView(TypedDict):
    left: str
    right: str
    set: CardSet
    origin: Origin


class SpanView(TypedDict):
    min: int
    max: int


class ConditionView(TypedDict):
    """What a bet wins on. `counts` has only those that the condition asks about."""

    endings: list[Ending]
    counts: dict[str, SpanView]


class BetView(TypedDict):
    name: TextDict
    text: TextDict
    when: ConditionView
    pays: tuple[int, ...]


class OppositionCardView(TypedDict):
    take: int
    markers: tuple[str, ...]


class ClimbExample(TypedDict):
    board: BoardView
    floor: int


class RollExample(TypedDict):
    """A first roll, and a placement for each level that it fits: level, numbered dice, skulls."""

    faces: tuple[JsonFace, ...]
    placements: list[tuple[int, int, int]]


class RaceExample(TypedDict):
    """Markers on one side of a card, with what each would win."""

    card: str
    side: str
    pays: tuple[int, ...]


class PaymentExample(TypedDict):
    gears: int
    tokens: list[int]


class ExamplesView(TypedDict):
    """The rules page's pictures. There is no `race` without markers."""

    climb: ClimbExample
    roll: RollExample
    race: RaceExample | None
    payment: PaymentExample


Reroll = Literal["cube", "pick"]


class RulesView(TypedDict):
    """`pots` has the starting pot for one player, for two, and so on."""

    given: Document
    changes: list[ChangeView]
    title: TextDict
    about: TextDict
    skip_levels: bool
    tie_break: Literal["token", "cubes"]
    same_bet_twice: bool
    cards: tuple[str, ...]
    faces: tuple[JsonFace, ...]
    dice: int
    cube_supply: int
    rerolls: list[Reroll]
    markers: int
    tokens: tuple[int, ...]
    pots: list[int]
    prices: list[PriceView]
    levels: list[LevelView]
    jackpots: dict[str, JackpotView]
    deck: dict[str, CardView]
    bets: dict[str, BetView]
    opposition: list[OppositionCardView]
    examples: ExamplesView
