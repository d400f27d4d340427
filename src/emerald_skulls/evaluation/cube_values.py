"""What turns and cubes are worth under a ruleset, worked out by solving a few turns in a row."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.arrays import Floats, Ints
from ..solver.moment import Moment
from ..solver.results import results_of
from ..solver.solution import Solution

USEFUL_CUBES = 8
"""Cubes beyond these count for nothing."""
HORIZON = 3
"""Turns beyond these hardly change what a cube is worth."""


class Worth(NamedTuple):
    turn: float
    """The gears that one more turn brings, less the price of its dice. At least 1."""
    cubes: Floats
    """By turns to come and cubes held: the gears that the cubes add to those turns."""

    def of_cubes(self, cubes: Ints, turns: Floats) -> Floats:
        """`turns` need not be whole."""
        cubes, turns = np.minimum(cubes, self.cubes.shape[1] - 1), np.minimum(turns, HORIZON)
        whole = np.minimum(turns.astype(int), HORIZON - 1)
        fewer, more = self.cubes[whole, cubes], self.cubes[whole + 1, cubes]
        return np.asarray(fewer + (more - fewer) * (turns - whole))


@lru_cache(maxsize=64)
def worth_under(rules: Ruleset) -> Worth:
    earnings = [np.zeros(min(USEFUL_CUBES, rules.cube_supply) + 1)]
    for _ in range(HORIZON):
        earnings.append(_with_one_more_turn(rules, earnings[-1]))
    table = np.array(earnings)
    return Worth(turn=max(1, float(table[-1, 0] - table[-2, 0])), cubes=table - table[:, :1])


def _with_one_more_turn(rules: Ruleset, later: Floats) -> Floats:
    """Earnings by the cubes held, if a turn with the best buy comes before the `later` ones."""
    results = results_of(rules)
    solution = Solution(
        results, lambda cubes: results.gears + later.take(cubes + results.cubes, mode="clip")
    )

    def best_buy(cubes: int) -> float:
        prices = enumerate(rules.prices, FREE_DICE)
        return max(solution.value(Moment(Position(dice, cubes))) - price for dice, price in prices)

    return np.array([best_buy(cubes) for cubes in range(len(later))])
