"""The final score to expect of a solo game, between turns and within one."""

import numpy as np

from ...rules.game import Game
from ...rules.ruleset.model import Ruleset
from ...solver.results import results_of
from ...solver.solution import Solution
from .estimate import score_estimate
from .par import is_solved
from .solved_table import solved_table
from .turn_goal import ScoreModel, opposition_due, turn_goal


def score_model(rules: Ruleset) -> ScoreModel:
    """The solved table if it fits these rules, or else an estimate."""
    return solved_table() if is_solved(rules) else score_estimate(rules)


def final_score(game: Game) -> float:
    """The final score to expect of a solo game that stands between turns."""
    gears, pot, cubes = np.array([[game.gears(0)], [game.pot], game.cubes])
    return float(score_model(game.rules).final_score(gears, pot, cubes)[0])


def solve_solo_turn(rules: Ruleset, gears: int, pot: int, card: int) -> Solution:
    """Solve a turn for the final score. `gears` and `pot` are as the buy left them."""
    results, due = results_of(rules), opposition_due(rules, card)
    key = "solo", rules.play_key, is_solved(rules), gears, pot, card
    return Solution(results, turn_goal(results, score_model(rules), gears, pot, due), key)
