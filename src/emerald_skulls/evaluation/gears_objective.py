"""What each choice is worth in gears, to a player who wants as many as possible."""

from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes
from ..solver.arrays import Floats, Ints
from ..solver.moment import Moment
from ..solver.paying import next_slots_pay
from ..solver.results import Goal, results_of
from ..solver.solution import Solution
from .cube_values import worth_under

TURN_DRAIN = 1.15
"""What a turn and its bets take from the pot, as a multiple of a turn's worth."""
CUBES_SHARE = 0.8
"""Cubes can't bring more than this much of one player's share of the pot."""
EXACT_POT = 32
"""Larger pots are rounded, so that a few solutions serve for all of them."""


def gears_goal(rules: Ruleset, players: int, pot: int) -> Goal:
    """The gears that the pot can pay, plus what the cubes held will add in the turns to come."""
    results = results_of(rules)
    gears = np.minimum(results.gears, pot)
    return lambda cubes: gears + cubes_worth(rules, players, pot - gears, cubes + results.cubes)


def cubes_worth(rules: Ruleset, players: int, pot: Ints, cubes: Ints) -> Floats:
    """What so many cubes will add to the turns that such a pot has left in it."""
    worth = worth_under(rules)
    share = pot / max(players, 2)  # In solo the opposition takes its share.
    turns = share / (TURN_DRAIN * worth.turn)
    most = CUBES_SHARE * share + 1e-9
    return most * np.tanh(worth.of_cubes(cubes, turns) / most)


def best_for_gears(rules: Ruleset, players: int, pot: int) -> Solution:
    return _solution(rules, players, pot if pot <= EXACT_POT else _rounded(pot, step=1.15))


def buy_values(game: Game) -> dict[Move, float]:
    """What each hand that the tumbler can afford will bring, less its price."""
    values = {}
    for move in game.legal_moves(game.tumbler):
        assert move.dice
        price = game.rules.price(move.dice)
        solution = best_for_gears(game.rules, len(game.players), game.pot + price)
        values[move] = solution.value(Moment(Position(move.dice, game.position.cubes))) - price
    return values


class Forecast(NamedTuple):
    """The chance of each result, and of another hold before the turn ends."""

    results: Floats
    another_hold: float


def forecast(rules: Ruleset, players: int, pot: int, hold: Position) -> Forecast:
    """What becomes of this hold if it is played for gears, with a rough idea of the pot."""
    return _forecast(rules, players, _rough(pot, players), hold)


def bet_values(rules: Ruleset, stakes: Stakes, chances: Floats) -> dict[str, float]:
    """The gears that one more marker can expect on each side, given each result's chance."""
    values = next_slots_pay(results_of(rules), stakes) @ chances
    return dict(zip(rules.sides, values.tolist(), strict=True))


@lru_cache(maxsize=64)
def _solution(rules: Ruleset, players: int, pot: int) -> Solution:
    return Solution(results_of(rules), gears_goal(rules, players, pot))


@lru_cache(maxsize=1 << 12)
def _forecast(rules: Ruleset, players: int, pot: int, hold: Position) -> Forecast:
    course = _solution(rules, players, pot).course(hold)
    return Forecast(course.odds.by_result, course.another_hold)


def _rough(pot: int, players: int) -> int:
    return min(_rounded(pot, step=2), EXACT_POT * players)


def _rounded(pot: int, step: float) -> int:
    return round(step ** round(log(pot, step)))
