"""The backward pass: from the values of the endings to the value of every hold."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar

import numpy as np

from .arrays import Floats, Ints
from .graph import CHICKEN, PLACED, REROLL, Tier
from .memory import byte_cache
from .results import Goal, Results

T = TypeVar("T")

_shared = byte_cache(megabytes=16)
"""The solved stages and the cashings of all goals that have a key."""


class Stage(NamedTuple):
    """A tier, with the cubes that the tumbler holds there."""

    dice: int
    cubes: int


SolvedHolds = Callable[[Stage], Floats]


class Cashing(NamedTuple):
    """The value of each result, and the row that each kind of outcome is best cashed as."""

    values: Floats
    best_rows: Ints


class BackwardPass:
    """Solves each stage when it is first needed, and remembers it. `Solution` has the rest."""

    def __init__(
        self, results: Results, goal: Goal, key: Hashable = None, solved: SolvedHolds | None = None
    ) -> None:
        self.results, self.graph = results, results.graph
        self._goal, self._key, self._solved = goal, key, solved
        self._cashings: dict[int, Cashing] = {}
        self._holds: dict[Stage, Floats] = {}

    def cashing(self, cubes: int) -> Cashing:
        if cubes not in self._cashings:
            part = self.results.key, cubes
            self._cashings[cubes] = self._share(part, lambda: self._cash(cubes))
        return self._cashings[cubes]

    def tier(self, stage: Stage) -> Tier:
        return self.graph.tiers[stage.dice]

    def after_cube(self, stage: Stage) -> Stage:
        return Stage(self.graph.dice_after_cube(stage.dice), stage.cubes - 1)

    def holds(self, stage: Stage) -> Floats:
        """The value of each hold."""
        if stage not in self._holds:
            self._holds[stage] = self._share(stage, lambda: (self._solved or self._solve)(stage))
        return self._holds[stage]

    def by_cube(self, stage: Stage) -> Floats:
        """The value of spending a cube at each hold."""
        tier = self.tier(stage)
        if stage.cubes:
            return self.holds(self.after_cube(stage))[tier.after_cube]
        return np.full(tier.size, -np.inf)

    def nodes(self, stage: Stage) -> Floats:
        """The value of every node. Only the holds are kept, as the rest is quick to work out."""
        tier, holds, ends = self.tier(stage), self.holds(stage), self._ends(stage)
        by_pick = np.append(holds, -np.inf)[tier.after_pick]
        placed = np.maximum(holds, ends[: tier.size])
        return np.concatenate([holds, placed, np.maximum(self.by_cube(stage), by_pick), ends])

    def _solve(self, stage: Stage) -> Floats:
        return _solve(self.tier(stage), self._ends(stage), self.by_cube(stage))

    def _share(self, part: Hashable, work_out: Callable[[], T]) -> T:
        if self._key is None:
            return work_out()
        answer: T | None = _shared.get((self._key, part))
        if answer is None:
            answer = _shared[self._key, part] = work_out()
        return answer

    def _cash(self, cubes: int) -> Cashing:
        values, choices = np.asarray(self._goal(cubes), float), self.results.choices
        if values.shape != self.results.gears.shape or not np.isfinite(values).all():
            raise ValueError("a goal must give a finite value for each result")
        return Cashing(values, choices[values[choices].argmax(axis=0), np.arange(choices.shape[1])])

    def _ends(self, stage: Stage) -> Floats:
        values, best_rows = self.cashing(stage.cubes)
        return values[best_rows].take(self.results.kinds.take(self.tier(stage).outcomes))


def _solve(tier: Tier, ends: Floats, by_cube: Floats) -> Floats:
    # The very last node is what an impossible pick, number -1, leads to.
    nodes = np.concatenate([np.empty(CHICKEN * tier.size), ends, [-np.inf]])
    holds, placed, reroll, chicken = (
        nodes[block * tier.size : (block + 1) * tier.size] for block in (0, PLACED, REROLL, CHICKEN)
    )
    for here, options, chances, owners in tier.layers:
        np.maximum(by_cube[here], nodes.take(tier.after_pick[here]), out=reroll[here])
        best = np.concatenate([np.maximum.reduce(nodes.take(table)) for table in options])
        holds[here] = np.bincount(owners, best * chances)
        np.maximum(holds[here], chicken[here], out=placed[here])
    return holds.copy()
