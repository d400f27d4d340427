"""The chances of a turn's endings, bets and outcomes under some way of playing it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..rules.board import ENDINGS, Ending, Outcome
from .arrays import Floats, Ints
from .results import Goal, Results


@dataclass(frozen=True, eq=False)
class Odds:
    """Parallel arrays, with an entry for each way in which the turn can end.

    They hold its chance, its index in the graph's outcomes, the cubes left, and its result's row.
    """

    results: Results
    chances: Floats
    places: Ints
    cubes: Ints
    rows: Ints

    @cached_property
    def by_result(self) -> Floats:
        return np.bincount(self.rows, self.chances, len(self.results.gears)).astype(float)

    @cached_property
    def _cases(self) -> tuple[Ints, Ints]:
        """Ways to end with the same result and cubes are one case, and are worth the same."""
        pairs = self.cubes * len(self.results.gears) + self.rows
        is_case = np.bincount(pairs) > 0
        return np.flatnonzero(is_case), (is_case.cumsum() - 1)[pairs]

    @property
    def cases(self) -> Ints:
        """The case of each way to end."""
        return self._cases[1]

    @property
    def case_rows(self) -> Ints:
        return self._cases[0] % len(self.results.gears)

    @property
    def case_cubes(self) -> Ints:
        return self._cases[0] // len(self.results.gears)

    @cached_property
    def by_case(self) -> Floats:
        return np.bincount(self.cases, self.chances).astype(float)

    def endings(self) -> dict[Ending, float]:
        chances = np.bincount(self.results.endings, self.by_result, len(ENDINGS))
        return dict(zip(ENDINGS, chances.tolist(), strict=True))

    def bets(self) -> dict[str, float]:
        """The chance that each side on the table wins."""
        chances = self.results.wins @ self.by_result
        return dict(zip(self.results.rules.sides, chances.tolist(), strict=True))

    def outcomes(self) -> dict[Outcome, float]:
        chances: dict[Outcome, float] = defaultdict(float)
        for place, chance in zip(self.places.tolist(), self.chances.tolist(), strict=True):
            chances[self.results.graph.outcome(place)] += chance
        return dict(chances)

    def expect(self, goal: Goal) -> float:
        """The mean of any goal, which need not be the one that the tumbler plays for."""
        fewest, most = int(self.cubes.min()), int(self.cubes.max())
        values = np.array([goal(cubes) for cubes in range(fewest, most + 1)])
        return float(self.chances @ values[self.cubes - fewest, self.rows])
