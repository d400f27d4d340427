"""The shapes of a game and its events, as JSON. docs/protocol.md explains each key."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from ...rules.board import Ending
from ...rules.lost_bets import WhyLost
from ...rules.moves import CommandDict, JsonFace, MoveDict
from ...rules.settlement import Bets
from ...rules.standings import TieBreak
from ...rules.state import Phase

BoardView = list[tuple[int, int]]
"""The numbered dice and the skulls on each level, from level 1."""


class _Payment(TypedDict):
    seat: int
    due: int
    gears: int
    cubes: int


class PrizeView(_Payment):
    """A payment for the payout or the bet of this `name`."""

    why: Literal["payout", "bet"]
    name: str


class TakeView(_Payment):
    """The solo opposition's take."""

    why: Literal["take"]
    name: None


PaymentView = PrizeView | TakeView


class Settled(TypedDict):
    """The event of a turn's end: how it ended, and who was paid what."""

    do: Literal["settled"]
    turn: int
    tumbler: int
    ending: Ending
    board: BoardView
    picks: int
    faces: tuple[JsonFace, ...] | None
    skulls_score: bool
    skip_ban: bool
    bets: Bets
    won: tuple[str, ...]
    payments: list[PaymentView]


class Started(TypedDict):
    do: Literal["started"]
    first_tumbler: int


Event = Annotated[MoveDict | Settled | Started, Field(discriminator="do")]


class SeatView(TypedDict):
    gears: int
    tokens: list[int]
    cubes: int
    markers: int


class Effects(TypedDict, total=False):
    """What a move would cost or pay, or the hand that it would leave."""

    price: int
    ending: Ending | None
    gears: int
    cubes: int
    payout: str
    skulls_score: bool
    skip_ban: bool
    hand: int


class Choice(Effects):
    """One of the tumbler's legal moves, with what it would cost or pay."""

    command: CommandDict


class LostBet(TypedDict):
    why: WhyLost
    count: str | None


class OppositionView(TypedDict):
    gears: int
    card: int | None


class ResultView(TypedDict):
    winners: tuple[int, ...]
    tie_break: TieBreak | None


class GameView(TypedDict):
    turn: int
    tumbler: int
    pot: int
    supply: int
    phase: Phase
    seats: list[SeatView]
    board: BoardView
    floor: int
    hand: int
    picks: int
    faces: tuple[JsonFace, ...] | None
    ending: Ending | None
    bets: Bets
    opposition: OppositionView | None
    choices: list[Choice]
    lost_bets: dict[str, LostBet]
    last_turn: Settled | None
    result: ResultView | None
