"""What the tumbler can do with the dice. The game and the solver share these functions."""

from collections.abc import Sequence
from functools import cache, lru_cache

from .board import GEM, NOSE, SKULL, SKULL_LEVELS, Board, Ending, Face, Outcome, Placement, Position
from .ruleset.caching import cached_by
from .ruleset.model import Ruleset


def open_levels(rules: Ruleset, floor: int) -> Sequence[int]:
    highest = GEM if rules.skip_levels else floor + 1
    return SKULL_LEVELS[max(floor, 1) - 1 : highest]


def room_left(rules: Ruleset, position: Position, level: int) -> int:
    return rules.room[level - 1] - position.board.on(level)


def placements(rules: Ruleset, position: Position, faces: Sequence[Face]) -> list[Placement]:
    """Every way to place dice from this roll."""
    wild = faces.count(SKULL)
    found: list[Placement] = []
    for level, room in _rooms(rules, position.board, position.floor):
        matching = faces.count(level)
        if matching or wild:
            found += _mixes(level, matching, wild, room)
    return found


@cached_by("turn_key", entries=1 << 12)
def _rooms(rules: Ruleset, board: Board, floor: int) -> list[tuple[int, int]]:
    position = Position(hand=0, board=board)
    return [(level, room_left(rules, position, level)) for level in open_levels(rules, floor)]


@cache
def _mixes(level: int, matching: int, wild: int, room: int) -> tuple[Placement, ...]:
    return tuple(
        Placement(level, numbered, skulls)
        for numbered in range(matching + 1)
        for skulls in range(wild + 1)
        if 0 < numbered + skulls <= room
    )


@lru_cache(maxsize=1 << 11)
def place(position: Position, placement: Placement) -> Position:
    level, numbered, skulls = placement
    board = position.board.adding(level, numbered, skulls)
    return Position(position.hand - numbered - skulls, position.cubes, board, level, position.picks)


def forced_ending(position: Position) -> Ending | None:
    """How the placement that led here ends the turn, if it does."""
    if position.floor == GEM:
        return "gem" if position.hand else "double"
    return None if position.hand else "run"


def outcome(position: Position, ending: Ending) -> Outcome:
    return Outcome(ending, position.board, position.picks)


def can_spend_cube(position: Position) -> bool:
    return position.cubes > 0


def spend_cube(rules: Ruleset, position: Position) -> Position:
    spare_die = position.hand + position.board.placed < rules.dice
    return position._replace(hand=position.hand + spare_die, cubes=position.cubes - 1)


def can_pick_nose(rules: Ruleset, position: Position) -> bool:
    return position.picks < rules.markers and position.board.numbered[NOSE - 1] > 0


def pick_nose(position: Position) -> Position:
    board = position.board.adding(NOSE, -1, 0)
    return position._replace(hand=position.hand + 1, board=board, picks=position.picks + 1)
