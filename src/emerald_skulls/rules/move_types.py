"""The shapes of moves, as JSON. `do` says which other keys there are."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from .board import SKULL, SKULL_LEVELS, Face

JsonFace = Annotated[Face, WithJsonSchema({"enum": [*SKULL_LEVELS, SKULL]})]
JsonLevel = Annotated[int, WithJsonSchema({"enum": list(SKULL_LEVELS)})]


class _Move(TypedDict):
    seat: int


class BuyMove(_Move):
    do: Literal["buy"]
    dice: int


class DrawMove(_Move):
    do: Literal["draw"]
    card: int


class BetMove(_Move):
    do: Literal["bet"]
    on: str


class RollMove(_Move):
    do: Literal["roll"]
    faces: list[JsonFace]


class PlaceMove(_Move):
    do: Literal["place"]
    level: JsonLevel
    numbered: int
    skulls: int


class CashMove(_Move):
    do: Literal["cash"]
    payout: str


class PlainMove(_Move):
    do: Literal["continue", "stop", "cube", "pick", "bust"]


MoveDict = Annotated[
    BuyMove | DrawMove | BetMove | RollMove | PlaceMove | CashMove | PlainMove,
    Field(discriminator="do"),
]
"""A move that has been made, as a record or an event has it."""


class _Command(TypedDict):
    seat: NotRequired[int]


class BuyCommand(_Command):
    do: Literal["buy"]
    dice: int


class DrawCommand(_Command):
    """Offered only in a replay. A live table draws the opposition's card by itself."""

    do: Literal["draw"]
    card: int


class BetCommand(_Command):
    do: Literal["bet"]
    on: str


class PlaceCommand(_Command):
    do: Literal["place"]
    level: JsonLevel
    numbered: int
    skulls: int


class CashCommand(_Command):
    do: Literal["cash"]
    payout: str


class PlainCommand(_Command):
    do: Literal["roll", "continue", "stop", "cube", "pick", "bust", "pass", "sit_out", "start"]


CommandDict = Annotated[
    BuyCommand | DrawCommand | BetCommand | PlaceCommand | CashCommand | PlainCommand,
    Field(discriminator="do"),
]
"""A move as a player sends it to a table. Only a guest's names its `seat`."""
