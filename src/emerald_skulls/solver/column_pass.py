"""The backward pass for many goals at once, with a column of values for each."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..rules.board import Position
from .arrays import Floats, Ints
from .backward_pass import Stage
from .graph import CHICKEN, PLACED, REROLL, Layer, Tier
from .memory import byte_cache, remembered
from .results import Results
from .solution import Solution

Columns = NDArray[np.float32]

_shared = byte_cache(megabytes=16)


class _Solved(NamedTuple):
    holds: Columns
    """By hold and column."""
    undisturbed: Columns
    """By hold: the first column before `at_holds` changed it."""


class _Means(NamedTuple):
    """Holds of one layer that have equally many rolls, so that one product gives their means."""

    holds: Ints
    rolls: Ints
    chances: Columns


class ColumnPass:
    """Solves each stage when it is first needed. Ten columns cost about as much as two goals.

    `goals` gives the values by result and column, for the cubes that the tumbler has left.
    `at_holds` may change the values of some holds in place, as a gambler can who acts before the
    roll. `key` stands for both, as it does in `Solution`.

    Without `share`, only the columns that `solution` is asked for are cached beyond this object.
    """

    def __init__(
        self,
        results: Results,
        goals: Callable[[int], Floats],
        key: Hashable,
        at_holds: Callable[[Columns], object] = lambda values: None,
        share: bool = True,
    ) -> None:
        self._results, self._graph = results, results.graph
        self._key, self._at_holds = key, at_holds
        self._cache = _shared if share else {}
        self._goals = cache(lambda cubes: goals(cubes).astype(np.float32))
        self._stages: dict[Stage, _Solved] = {}

    def at_hold(self, position: Position) -> Columns:
        """The value of this hold in each column."""
        solved, hold = self._find(position)
        return np.asarray(solved.holds[hold])

    def undisturbed(self, position: Position) -> float:
        """The first column's value if `at_holds` leaves this hold alone, but not the later ones."""
        solved, hold = self._find(position)
        return float(solved.undisturbed[hold])

    def solution(self, column: int = 0) -> Solution:
        """The best play by one column's values."""
        return Solution(
            self._results,
            lambda cubes: self._goals(cubes)[:, column].astype(float),
            (self._key, column),
            lambda stage: self._solved(stage).holds[:, column].astype(float),
        )

    def _find(self, position: Position) -> tuple[_Solved, int]:
        dice = position.hand + position.board.placed
        hold = self._graph.tiers[dice].find(position)
        return self._solved(Stage(dice, position.cubes)), hold

    def _solved(self, stage: Stage) -> _Solved:
        if stage not in self._stages:
            solved = self._cache.get((self._key, stage)) or self._solve(stage)
            self._stages[stage] = self._cache[self._key, stage] = solved
        return self._stages[stage]

    def _solve(self, stage: Stage) -> _Solved:
        results, tier = self._results, self._graph.tiers[stage.dice]
        by_kind = self._goals(stage.cubes)[results.choices].max(axis=0)
        first_end = CHICKEN * tier.size
        # The very last node is what an impossible pick, number -1, leads to.
        nodes = np.empty((first_end + len(tier.outcomes) + 1, by_kind.shape[1]), np.float32)
        by_kind.take(results.kinds[tier.outcomes], axis=0, out=nodes[first_end:-1], mode="clip")
        holds, placed, reroll, chicken = (
            nodes[block * tier.size :][: tier.size] for block in (0, PLACED, REROLL, CHICKEN)
        )
        nodes[-1] = reroll[:] = -np.inf
        if stage.cubes:
            after_cube = Stage(self._graph.dice_after_cube(stage.dice), stage.cubes - 1)
            reroll[:] = self._solved(after_cube).holds[tier.after_cube]

        undisturbed = np.empty(tier.size, np.float32)
        for layer, means in zip(tier.layers, _means(results, tier, stage.dice), strict=True):
            here = layer.holds
            np.maximum(reroll[here], nodes.take(tier.after_pick[here], axis=0), out=reroll[here])
            best = np.concatenate([nodes.take(each, axis=0).max(axis=0) for each in layer.options])
            for some in means:
                holds[some.holds] = (some.chances @ best.take(some.rolls, axis=0))[:, 0]
            undisturbed[here] = holds[here, 0]
            self._at_holds(holds[here])
            np.maximum(holds[here], chicken[here], out=placed[here])
        return _Solved(holds.copy(), undisturbed)


@remembered(megabytes=4, key=lambda results, tier, dice: (results.rules.turn_key, dice))
def _means(results: Results, tier: Tier, dice: int) -> list[list[_Means]]:
    return [_means_of_layer(layer) for layer in tier.layers]


def _means_of_layer(layer: Layer) -> list[_Means]:
    by_hold, counts = layer.owners.argsort(kind="stable"), np.bincount(layer.owners)
    starts = counts.cumsum() - counts
    means = []
    for count in np.unique(counts):
        holds = np.flatnonzero(counts == count)
        rolls = by_hold[starts[holds, None] + np.arange(count)]
        chances = layer.chances[rolls][:, None].astype(np.float32)
        means.append(_Means(holds + layer.holds.start, rolls, chances))
    return means
