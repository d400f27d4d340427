"""The goal of a solo turn: the final score to expect after each of its results."""

from collections import Counter
from typing import Protocol

import numpy as np

from ...rules.ruleset.model import Ruleset
from ...rules.settlement import OPPOSITION, Bets, Stakes
from ...solver.arrays import Floats, Ints
from ...solver.memory import remembered
from ...solver.payments import cubes_held, gears_paid
from ...solver.results import Goal, Results, results_of

UNLIMITED_POT = 1 << 40


class ScoreModel(Protocol):
    """Gives the final score to expect, and the best buy, between two solo turns."""

    def final_score(self, gears: Ints, pot: Ints, cubes: Ints) -> Floats: ...

    def dice_to_buy(self, gears: int, pot: int, cubes: int) -> int: ...


def turn_goal(results: Results, score_model: ScoreModel, gears: int, pot: int, due: Ints) -> Goal:
    """The final score after each result, from the gears and the pot as the buy left them.

    `due` may have a row for each of several cards. So has the goal then.
    """
    paid = np.minimum(results.gears, pot)
    left = np.maximum(pot - paid - due, 0)
    return lambda cubes: score_model.final_score(
        gears + paid, left, cubes_held(results, cubes, others=0)
    )


def opposition_markers(rules: Ruleset, card: int) -> Bets:
    markers = Counter(rules.opposition_sides(card))
    return {side: (OPPOSITION,) * many for side, many in markers.items()}


@remembered(megabytes=4, key=lambda rules, card: (rules.play_key, card))
def opposition_due(rules: Ruleset, card: int) -> Ints:
    """What this card claims in each result, by its markers and its take."""
    stakes = Stakes(0, opposition_markers(rules, card), card, UNLIMITED_POT, rules.cube_supply)
    due: Ints = gears_paid(results_of(rules), stakes, players=1)[OPPOSITION]
    return due
