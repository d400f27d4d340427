"""The game record: rules, players and moves, as JSON holds them."""

import reprlib
from collections.abc import Mapping
from typing import Any, Final, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from .errors import BadRecord, BadRuleset
from .moves import MoveDict
from .problem import Problem
from .ruleset.loading import dump_rules, load_rules
from .ruleset.merging import Document
from .ruleset.model import MAX_PLAYERS, Ruleset
from .state import State

FORMAT: Final = "emerald-skulls-record"
VERSION: Final = 1
VERSION_WITH_METHOD: Final = 2
"""Such a record names its dice method, which a release that knows only one would misjudge."""


class RecordDict(TypedDict):
    """A game record. `rules` names a shipped ruleset, and what differs from it."""

    format: Literal["emerald-skulls-record"]
    version: Literal[1, 2]
    rules: Document
    players: list[str]
    first_tumbler: int
    moves: list[MoveDict]


class Summary(TypedDict):
    """A game's score. Only a solo game has the `opposition`'s gears."""

    over: bool
    pot: int
    gears: list[int]
    cubes: list[int]
    winners: list[int]
    opposition: NotRequired[int]


class Record(NamedTuple):
    """A record whose players and rules are checked. Its moves are checked on replay."""

    players: list[str]
    rules: Ruleset
    first_tumbler: int
    moves: list[Any]


def read_record(record: object) -> Record:
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        raise BadRecord(Problem("no_format", format=FORMAT))
    # A newer version may have other keys, so the version is looked at first.
    _check_version(record.get("version"))
    if record["version"] == VERSION_WITH_METHOD:
        _check_method(record.get("dice"))
    for key in ("rules", "players", "first_tumbler", "moves"):
        if key not in record:
            raise BadRecord(Problem("record_lacks", key=key))
    check_seating(record["players"], record["first_tumbler"])
    if not isinstance(record["moves"], list):
        raise BadRecord(Problem("bad_moves"))
    try:
        rules = load_rules(record["rules"])
    except BadRuleset as error:
        raise BadRuleset(*error.problems, inside="rules") from None
    return Record(list(record["players"]), rules, record["first_tumbler"], record["moves"])


def write_record(game: State) -> RecordDict:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": dump_rules(game.rules),
        "players": list(game.players),
        "first_tumbler": game.first_tumbler,
        "moves": [move.to_dict() for move in game.moves],
    }


def check_seating(players: object, first_tumbler: object) -> None:
    if not isinstance(players, list | tuple) or not all(isinstance(name, str) for name in players):
        raise BadRecord(Problem("bad_players"))
    if not 1 <= len(players) <= MAX_PLAYERS:
        raise BadRecord(Problem("player_count", most=MAX_PLAYERS, found=len(players)))
    if type(first_tumbler) is not int or first_tumbler not in range(len(players)):
        found = reprlib.repr(first_tumbler)
        raise BadRecord(Problem("bad_first_tumbler", last=len(players) - 1, found=found))


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadRecord(Problem("bad_version", version=VERSION, found=reprlib.repr(version)))
    if version > VERSION_WITH_METHOD:
        raise BadRecord(Problem("newer_version", version=reprlib.repr(version)))


def _check_method(dice: object) -> None:
    if not isinstance(dice, Mapping) or not isinstance(dice.get("method"), str):
        raise BadRecord(Problem("no_dice_method"))
