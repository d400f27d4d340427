"""The objective of the most gears: what this turn pays, and what the cubes will add later."""

from math import log
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.ruleset.model import Ruleset
from ..solver.arrays import Floats
from ..solver.memory import remembered
from ..solver.moment import Moment
from ..solver.payments import cubes_held
from ..solver.results import Goal, results_of
from ..solver.solution import Solution
from .cube_values import cubes_worth, held_cubes_worth
from .move_values import Play
from .objective import Objective
from .turn_context import TurnContext

EXACT_POT = 32
"""For speed, `expert` rounds larger pots, so that a few solutions serve for all of them."""


class GearsObjective(Objective):
    """A worth is what the turn will add. It leaves out what is already held, spent or bet."""

    def solution(self, context: TurnContext) -> Solution:
        return gears_solution(context.rules, context.players, context.pot, sum(context.cubes))

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        worth, play = super().buying(game, dice)
        return worth - game.rules.price(dice), play

    def as_shown(self, game: Game, seat: int, worths: Floats) -> Floats:
        if seat == game.tumbler:
            return worths - held_cubes_worth(game, game.position.cubes, game.pot)
        context = TurnContext.of(game)
        paid = Play(self.solution(context), context).forecast(Moment.of(game)).paid
        return worths - paid[seat]


GEARS = GearsObjective()


def gears_goal(rules: Ruleset, players: int, pot: int, others: int = 0) -> Goal:
    """The gears that the pot can pay, plus what the cubes held will add in the turns to come.

    `others` are the cubes that the other seats hold.
    """
    results = results_of(rules)

    def goal(cubes: int) -> Floats:
        gears = np.minimum(results.gears, pot)
        return gears + cubes_worth(rules, players, pot - gears, cubes_held(results, cubes, others))

    return goal


def gears_solution(rules: Ruleset, players: int, pot: int, others: int = 0) -> Solution:
    key = "gears", rules.pay_key, players, pot, others
    return Solution(results_of(rules), gears_goal(rules, players, pot, others), key)


def quick_solution(rules: Ruleset, players: int, pot: int) -> Solution:
    """The best play for gears, with a large pot rounded."""
    return gears_solution(rules, players, pot if pot <= EXACT_POT else _rounded(pot, step=1.15))


class HoldOdds(NamedTuple):
    """The chance of each result, and of another hold before the turn ends."""

    results: Floats
    another_hold: float


def hold_odds(rules: Ruleset, players: int, pot: int, hold: Position) -> HoldOdds:
    """The odds from this hold if it is played for gears. The pot is rounded coarsely."""
    return _hold_odds(rules, players, min(_rounded(pot, step=2), EXACT_POT * players), hold)


@remembered(megabytes=4, key=lambda rules, *rest: (rules.play_key, *rest))
def _hold_odds(rules: Ruleset, players: int, pot: int, hold: Position) -> HoldOdds:
    forward_pass = gears_solution(rules, players, pot).forward_pass(hold)
    return HoldOdds(forward_pass.odds.by_result, forward_pass.another_hold)


def _rounded(pot: int, step: float) -> int:
    return round(step ** round(log(pot, step)))
