"""The shapes of a table's view, its record and a replay, as JSON.

docs/protocol.md explains each key. The pages' types are generated from these.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.moves import CommandDict
from ...rules.record import RecordDict
from ..commands import Length
from ..facts import Settings
from .game_types import Event, GameView
from .rules_types import RulesView

__all__ = ["ClockView", "Event", "GameView", "Replay", "RulesView", "TableRecord", "TableView"]

Stage = Literal["lobby", "playing", "over"]
ClockKind = Literal["hold", "stand_in"]


class PlayerView(TypedDict):
    id: str
    name: str
    bot: str | None
    stand_in: str | None
    keeper: str | None
    online: bool


class HintsView(TypedDict):
    """Whether hints may be asked for, and how many each seat has had."""

    allowed: bool
    used: list[int]


class TallyView(TypedDict):
    """The finished `games`, each seat's `wins`, and the solo `opposition`'s."""

    games: int
    wins: list[int]
    opposition: int


class RoomView(TypedDict):
    code: str
    stage: Stage
    players: list[PlayerView]
    goblins: list[int]
    host: str
    settings: Settings
    pots: dict[Length, int]
    par: float | None
    hints: HintsView
    stood_in: list[int]
    paused: bool
    reading: bool
    newcomers: list[str]
    spectators: int
    club: bool
    night: str | None
    closed: bool
    rematch: str | None
    rematch_of: list[str]
    tally: TallyView
    daily: str | None


class HoldView(TypedDict):
    opened: int
    roll_waiting: bool
    waiting_for: list[int]
    passed: list[int]
    sitting_out: list[int]


class EntropyView(TypedDict):
    player: str
    value: str


class DiceView(TypedDict):
    """What the dice are checked against. `seed` is null until the game is over.

    Only a daily game has `method` and `day`. Its `seed` is null until that day is over.
    """

    commitment: str
    entropy: list[EntropyView]
    seed: str | None
    method: NotRequired[Literal["daily"]]
    day: NotRequired[str]


class TableView(TypedDict):
    """A table as everyone may see it. `legal` lists each seat's commands."""

    room: RoomView
    rules: RulesView
    game: GameView | None
    hold: HoldView | None
    legal: list[list[CommandDict]]
    dice: DiceView


class ClockView(TypedDict):
    """A running countdown. `ms_left` is as of sending."""

    kind: ClockKind
    ms_left: int
    ms_total: int


class TableRecord(RecordDict):
    """The record of a game played at a table, with what its dice are checked against."""

    dice: DiceView


class Frame(TypedDict):
    """A game after one move, and the events of that move. A review leaves out `legal`."""

    game: GameView
    legal: NotRequired[list[list[CommandDict]]]
    events: list[Event]


class Replay(TypedDict):
    """A record as frames: one before the first move, and one after each."""

    rules: RulesView
    players: tuple[str, ...]
    frames: list[Frame]
