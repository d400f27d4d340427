"""Reads the table of the solved solo game, which `scripts/solve_solo.py` writes."""

from functools import cache

import numpy as np

from ...solver.arrays import Floats, Ints
from . import par

STEPS_PER_GEAR = 512
"""Scores are stored as 16-bit integers, in steps of this fraction of a gear."""


class SolvedTable:
    """An exact `ScoreModel`, indexed by the opposition's gears and the player's gears and cubes."""

    def __init__(self) -> None:
        with (par.FOLDER / par.ARRAYS).open("rb") as file, np.load(file) as stored:
            self._scores: Floats = stored["scores"] / STEPS_PER_GEAR
            self._dice = stored["dice"]
        self.most_cubes = self._scores.shape[2] - 1

    def final_score(self, gears: Ints, pot: Ints, cubes: Ints) -> Floats:
        opposition = par.solved_info().pot - gears - pot
        score: Floats = self._scores[opposition, gears, np.minimum(cubes, self.most_cubes)]
        return score

    def dice_to_buy(self, gears: int, pot: int, cubes: int) -> int:
        return int(
            self._dice[par.solved_info().pot - gears - pot, gears, min(cubes, self.most_cubes)]
        )


solved_table = cache(SolvedTable)
