"""The facts that a table's log is made of, and their stored form.

Databases hold each fact under its name in `STORED_NAMES`, with its fields' names as keys. Neither
may ever change, or old tables would not open. The classes can be renamed freely.
"""

from dataclasses import dataclass
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ..rules.moves import MoveDict
from ..rules.ruleset.merging import Document
from .commands import Length, Pace


class CountdownSettings(TypedDict):
    """The seconds for betting in a turn's first hold, and in its later ones."""

    first: float
    later: float


class RuleSources(TypedDict):
    """What the lobby's controls and the house rules each say about the keys that both can set.

    The rules alone can't tell: they leave out whatever agrees with the ruleset that they extend.
    """

    lobby: Document
    house: Document


class Settings(TypedDict):
    """What the host has chosen. `first` is the first tumbler's id, or null to draw lots."""

    pace: Pace
    length: Length
    first: str | None
    countdowns: CountdownSettings
    hints: bool
    rule_sources: NotRequired[RuleSources | None]


class SettingChanges(TypedDict, total=False):
    pace: Pace
    length: Length
    first: str | None
    countdowns: CountdownSettings
    hints: bool
    rules: Document
    rule_sources: RuleSources | None


class Control(TypedDict, total=False):
    """Who plays a seat. `state.Player` explains the fields."""

    token: str | None
    bot: str | None
    stand_in: str | None
    keeper: str | None
    profile: str | None
    goblin: int | None
    other_tokens: list[str]


class Owner(TypedDict):
    """The profile that a seat is tied to: its id, and the goblin that it would like."""

    profile: str
    goblin: int


class NewPlayer(Control):
    id: str
    name: str


class PlayerChanges(Control):
    player: str
    name: NotRequired[str]


class DailyOccasion(TypedDict):
    """`day` is a date such as 2026-12-25, which is over at `ends_at`, in seconds since 1970."""

    kind: Literal["daily"]
    day: str
    ends_at: float


class ClubOccasion(TypedDict):
    """A table of a club's season. That of a club night also has the night's and round's numbers."""

    kind: Literal["club"]
    club: str
    season: int
    night: NotRequired[int]
    round: NotRequired[int]


Occasion = DailyOccasion | ClubOccasion


class EarlierWins(TypedDict):
    """`player` is the person's id at this table, or null if they had left before it."""

    player: str | None
    name: str
    wins: int


@dataclass
class Opened:
    code: str
    seed: str
    language: str


@dataclass
class OpenedFor:
    """No command writes this, so a player can't claim an occasion for a table of their own."""

    occasion: Occasion


@dataclass
class Joined:
    fields: NewPlayer


@dataclass
class Left:
    player: str


@dataclass
class PlayerChanged:
    fields: PlayerChanges


@dataclass
class HostChanged:
    player: str


@dataclass
class Configured:
    fields: SettingChanges


@dataclass
class EntropyAdded:
    player: str
    value: str


@dataclass
class PauseChanged:
    paused: bool


@dataclass
class RematchAsked:
    """`key` is the secret that the rematch is opened with, so every process opens the same one."""

    key: str


@dataclass
class RematchOpened:
    code: str


@dataclass
class RematchOf:
    """The codes of the tables that led to this one, the latest first. Their tokens carry over."""

    codes: list[str]


@dataclass
class Tallied:
    """The games that led to this rematch, and who won them. `opposition` counts solo losses."""

    games: int
    players: list[EarlierWins]
    opposition: int


@dataclass
class Started:
    """`rules` is the whole ruleset's snapshot, so that no later release can change the game."""

    rules: str
    first_tumbler: int


@dataclass
class Moved:
    fields: MoveDict


@dataclass
class Passed:
    seat: int


@dataclass
class SatOut:
    seat: int


@dataclass
class Hinted:
    seat: int


@dataclass
class RollAsked:
    """The tumbler has asked to roll. The dice wait until the bets are in."""


@dataclass
class WaitBegan:
    """When a club's table began to wait for its next move, in seconds since 1970."""

    at: int


PlayFact = Moved | Passed | SatOut | RollAsked | WaitBegan
SeatFact = Joined | Left | PlayerChanged | HostChanged | EntropyAdded | Hinted
RematchFact = RematchAsked | RematchOpened | RematchOf | Tallied
TableFact = Opened | OpenedFor | Configured | Started | PauseChanged | RematchFact
Fact = PlayFact | SeatFact | TableFact

STORED_NAMES: dict[type[Fact], str] = {
    Opened: "opened",
    OpenedFor: "opened_for",
    Joined: "joined",
    Left: "left",
    PlayerChanged: "player_changed",
    HostChanged: "host_changed",
    Configured: "configured",
    EntropyAdded: "entropy_added",
    PauseChanged: "pause_changed",
    RematchAsked: "rematch_asked",
    RematchOpened: "rematch_opened",
    RematchOf: "rematch_of",
    Tallied: "tallied",
    Started: "started",
    Moved: "moved",
    Passed: "passed",
    SatOut: "sat_out",
    Hinted: "hinted",
    RollAsked: "roll_asked",
    WaitBegan: "wait_began",
}
_KINDS = {name: kind for kind, name in STORED_NAMES.items()}

# These facts have optional keys, so each keeps its keys in one dict, `fields`.
_WITH_OPTIONAL_KEYS = (Moved, Joined, PlayerChanged, Configured)


def to_stored(fact: Fact) -> dict[str, object]:
    fields = fact.fields if isinstance(fact, _WITH_OPTIONAL_KEYS) else vars(fact)
    return {"fact": STORED_NAMES[type(fact)], **fields}


def from_stored(stored: dict[str, Any]) -> Fact:
    """Read what `to_stored` wrote. It is trusted, so only the name is checked."""
    fields = dict(stored)
    kind: Any = _KINDS[fields.pop("fact")]
    fact: Fact = kind(fields) if kind in _WITH_OPTIONAL_KEYS else kind(**fields)
    return fact
