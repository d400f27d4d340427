"""The objective of a tumbler who wants the most gears, and a hold's odds under that play."""

from math import log
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.ruleset.model import Ruleset
from ..solver.arrays import Floats
from ..solver.memory import remembered
from ..solver.results import Goal, results_of
from ..solver.solution import Solution
from .cube_values import cubes_worth

EXACT_POT = 32
"""Larger pots are rounded, so that a few solutions serve for all of them."""


def gears_goal(rules: Ruleset, players: int, pot: int) -> Goal:
    """The gears that the pot can pay, plus what the cubes held will add in the turns to come."""
    results = results_of(rules)
    gears = np.minimum(results.gears, pot)
    return lambda cubes: gears + cubes_worth(rules, players, pot - gears, cubes + results.cubes)


def best_for_gears(rules: Ruleset, players: int, pot: int) -> Solution:
    """The best play for gears. Large pots are rounded, so that solutions can be shared."""
    return _solution(rules, players, pot if pot <= EXACT_POT else _rounded(pot, step=1.15))


class HoldOdds(NamedTuple):
    """The chance of each result, and of another hold before the turn ends."""

    results: Floats
    another_hold: float


def hold_odds(rules: Ruleset, players: int, pot: int, hold: Position) -> HoldOdds:
    """The odds from this hold if it is played for gears. The pot is rounded coarsely."""
    return _hold_odds(rules, players, _rough(pot, players), hold)


def _solution(rules: Ruleset, players: int, pot: int) -> Solution:
    key = "gears", rules.pay_key, players, pot
    return Solution(results_of(rules), gears_goal(rules, players, pot), key)


@remembered(megabytes=6, key=lambda rules, *rest: (rules.play_key, *rest))
def _hold_odds(rules: Ruleset, players: int, pot: int, hold: Position) -> HoldOdds:
    forward_pass = _solution(rules, players, pot).forward_pass(hold)
    return HoldOdds(forward_pass.odds.by_result, forward_pass.another_hold)


def _rough(pot: int, players: int) -> int:
    return min(_rounded(pot, step=2), EXACT_POT * players)


def _rounded(pot: int, step: float) -> int:
    return round(step ** round(log(pot, step)))
