"""What cubes and turns are worth in gears, worked out by solving a few turns in a row."""

from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.arrays import Floats, Ints
from ..solver.memory import remembered
from ..solver.moment import Moment
from ..solver.results import results_of
from ..solver.solution import Solution

USEFUL_CUBES = 8
"""Cubes beyond these count for nothing."""
HORIZON = 3
"""Turns beyond these hardly change what a cube is worth."""
TURN_DRAIN = 1.15
"""What a turn and its bets take from the pot, as a multiple of a turn's worth."""
CUBES_SHARE = 0.8
"""Cubes can't bring more than this much of one player's share of the pot."""


class RulesetValues(NamedTuple):
    """What a turn and a cube are worth under one ruleset, with no limit to the pot."""

    turn: float
    """The gears that one more turn brings, less the price of its dice. At least 1."""
    cubes: Floats
    """By turns to come and cubes held: the gears that the cubes add to those turns."""

    def of_cubes(self, cubes: Ints, turns: Floats) -> Floats:
        """The gears that these cubes add to so many turns. Fractions of a turn are interpolated."""
        cubes, turns = np.minimum(cubes, self.cubes.shape[1] - 1), np.minimum(turns, HORIZON)
        whole = np.minimum(turns.astype(int), HORIZON - 1)
        fewer, more = self.cubes[whole, cubes], self.cubes[whole + 1, cubes]
        return np.asarray(fewer + (more - fewer) * (turns - whole))


@remembered(megabytes=1, key=lambda rules: rules.pay_key)
def ruleset_values(rules: Ruleset) -> RulesetValues:
    earnings = [np.zeros(min(USEFUL_CUBES, rules.cube_supply) + 1)]
    for _ in range(HORIZON):
        earnings.append(_with_one_more_turn(rules, earnings[-1]))
    table = np.array(earnings)
    return RulesetValues(
        turn=max(1, float(table[-1, 0] - table[-2, 0])), cubes=table - table[:, :1]
    )


def cubes_worth(rules: Ruleset, players: int, pot: Ints, cubes: Ints) -> Floats:
    """The gears that these cubes will add over the turns for which this pot will last."""
    values = ruleset_values(rules)
    share = pot / max(players, 2)  # In solo the opposition takes its share.
    turns = share / (TURN_DRAIN * values.turn)
    most = CUBES_SHARE * share + 1e-9
    return most * np.tanh(values.of_cubes(cubes, turns) / most)


def held_cubes_worth(game: Game, cubes: int, pot: int) -> float:
    """The worth of a tumbler's cubes. It is 0 in solo, where the final score includes them."""
    return 0 if game.solo else float(cube_worths(game, pot)[cubes])


def cube_worths(game: Game, pot: int) -> Floats:
    """What each number of cubes is worth while the pot holds this much."""
    cubes = np.arange(game.rules.cube_supply + 1)
    return cubes_worth(game.rules, len(game.players), np.full_like(cubes, pot), cubes)


def next_cube_worth(game: Game) -> float:
    """What one more cube is worth to the tumbler, in gears."""
    held, *more = cube_worths(game, game.pot)[game.position.cubes :]
    return float(more[0] - held) if more else 0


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
