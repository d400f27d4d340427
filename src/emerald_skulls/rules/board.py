"""The dice on the skull's levels, and the types for where a turn stands and how it ended."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, get_args

SKULL: Final = "skull"
Face = int | Literal["skull"]

SKULL_LEVELS = (1, 2, 3, 4, 5)
NOSE, EYES, GEM = 3, 4, 5

Ending = Literal["bust", "chicken", "gem", "run", "double"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)


class Board(NamedTuple):
    """How many numbered dice and how many skulls lie on each level, from level 1."""

    numbered: tuple[int, ...] = (0,) * len(SKULL_LEVELS)
    skulls: tuple[int, ...] = (0,) * len(SKULL_LEVELS)

    def on(self, level: int) -> int:
        return self.numbered[level - 1] + self.skulls[level - 1]

    @property
    def placed(self) -> int:
        return sum(self.numbered) + sum(self.skulls)

    def adding(self, level: int, numbered: int, skulls: int) -> "Board":
        all_numbered, all_skulls = list(self.numbered), list(self.skulls)
        all_numbered[level - 1] += numbered
        all_skulls[level - 1] += skulls
        return Board(tuple(all_numbered), tuple(all_skulls))


class Placement(NamedTuple):
    level: int
    numbered: int
    skulls: int


class Position(NamedTuple):
    """Everything about a turn that matters to its dice. `cubes` are the tumbler's."""

    hand: int
    cubes: int = 0
    board: Board = Board()
    floor: int = 0
    picks: int = 0


class Outcome(NamedTuple):
    """A finished turn, as payouts and bets see it."""

    ending: Ending
    board: Board
    picks: int = 0


class Counts(NamedTuple):
    """The numbers that a bet or a jackpot can ask about."""

    placed: int
    numbered: int
    skulls: int
    teeth: int
    nose: int
    eyes: int
    gem: int
    levels: int
    picks: int


@lru_cache(maxsize=1 << 11)
def count(board: Board, picks: int) -> Counts:
    return Counts(
        placed=board.placed,
        numbered=sum(board.numbered),
        skulls=sum(board.skulls),
        teeth=board.on(1) + board.on(2),
        nose=board.on(NOSE),
        eyes=board.on(EYES),
        gem=board.on(GEM),
        levels=sum(board.on(level) > 0 for level in SKULL_LEVELS),
        picks=picks,
    )
