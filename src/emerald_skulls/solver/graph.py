"""Every position of a turn and every way from one to another, as flat arrays.

Only a cube changes how many dice are in play, on the board and in the hand together. So the graph
has a tier for each such number, and a tier is the same whatever cubes the tumbler holds.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..rules.board import ENDINGS, SKULL_LEVELS, Board, Outcome, Position
from .arrays import Floats, Ints, RowIndex, rectangles
from .memory import bytes_of

Row = tuple[int, ...]
ROW_TYPE = np.int16
"""For the tables of holds, outcomes and counts. Indexes stay `intp`, which NumPy takes fastest."""


class Unreachable(ValueError):
    """No turn under these rules gets to this position."""


def hold_row(hold: Position) -> Row:
    return (*hold.board.numbered, *hold.board.skulls, hold.picks, hold.floor)


def outcome_row(outcome: Outcome) -> Row:
    board = outcome.board
    return (*board.numbered, *board.skulls, outcome.picks, ENDINGS.index(outcome.ending))


class Layer(NamedTuple):
    """Holds that don't lead to one another, and all their rolls, laid out for speed."""

    holds: slice
    options: list[Ints]
    """Tables with a column for each roll, which lists the nodes to choose from."""
    chances: Floats
    owners: Ints
    """Each roll's hold, counted from the layer's first."""


@dataclass(frozen=True, eq=False)
class Tier:
    """The positions with one number of dice in play.

    Its nodes are numbered in blocks. The first five have an entry for each hold: the hold itself,
    the choice to stop or go on that comes before it, the choice of a cube or a pick that comes
    after its roll, its chicken and its bust. Then come the endings that placements force.
    """

    holds: Ints
    """A `hold_row` each. A hold leads only to holds of earlier layers."""
    layer_starts: Ints
    after_cube: Ints
    """The hold that a cube leads to: in the next tier, or in this one if it is the last."""
    after_pick: Ints
    """The hold that a nose pick leads to, or -1."""
    outcomes: Ints
    """For each node that ends the turn, its place in `Graph.outcomes`."""
    roll_starts: Ints
    """Where each hold's rolls begin. Rolls that offer the same placements count as one."""
    chances: Floats
    option_starts: Ints
    """Where each roll's options begin."""
    options: Ints

    @cached_property
    def size(self) -> int:
        return len(self.holds)

    def find(self, hold: Position) -> int:
        place = self._index.find(hold_row(hold))
        if place is None:
            raise Unreachable("no turn under these rules reaches this position")
        return place

    @cached_property
    def _index(self) -> RowIndex:
        return RowIndex(self.holds)

    @cached_property
    def layers(self) -> list[Layer]:
        owners = np.arange(self.size).repeat(np.diff(self.roll_starts))
        layers = []
        for low, high in pairwise(self.layer_starts.tolist()):
            rolls = np.arange(self.roll_starts[low], self.roll_starts[high])
            rolls, tables = rectangles(self.option_starts, self.options, rolls)
            layers.append(Layer(slice(low, high), tables, self.chances[rolls], owners[rolls] - low))
        return layers


HOLD, PLACED, REROLL, CHICKEN, BUST, FORCED = range(6)
"""The blocks of a tier's nodes. Block `b` begins at node `b * tier.size`."""


@dataclass(frozen=True, eq=False)
class Graph:
    tiers: dict[int, Tier]
    """By the number of dice in play."""
    outcomes: Ints
    """An `outcome_row` each."""
    counts: Ints
    """Each outcome's `Counts`."""

    @property
    def nbytes(self) -> int:
        """Its size in use, when the layers and the look-up tables have about doubled it."""
        parts = [getattr(tier, part.name) for tier in self.tiers.values() for part in fields(Tier)]
        return 2 * bytes_of([self.outcomes, self.counts, parts])

    def dice_after_cube(self, dice: int) -> int:
        return dice + 1 if dice + 1 in self.tiers else dice

    def outcome(self, place: int) -> Outcome:
        *dice, picks, ending = self.outcomes[place].tolist()
        board = Board(tuple(dice[: len(SKULL_LEVELS)]), tuple(dice[len(SKULL_LEVELS) :]))
        return Outcome(ENDINGS[ending], board, picks)

    def find(self, outcome: Outcome) -> int:
        place = self._index.find(outcome_row(outcome))
        if place is None:
            raise Unreachable("no turn under these rules ends like this")
        return place

    @cached_property
    def _index(self) -> RowIndex:
        return RowIndex(self.outcomes)
