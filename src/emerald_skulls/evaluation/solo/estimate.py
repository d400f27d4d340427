"""What a solo position is worth under rules for which there is no table.

In a long game the player and the opposition drain the pot at a steady ratio, so each gear in it
is worth a fixed share to the player. Cubes, and gears to buy dice with, are worth what they add
to the turns to come. As the pot runs low those fade, and being paid first counts for more.
"""

import numpy as np

from ...rules.board import Position
from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...solver.arrays import Floats, Ints
from ...solver.memory import bytes_of, remembered
from ...solver.moment import Moment
from ...solver.results import results_of
from ...solver.solution import Solution
from .turn_goal import opposition_due, turn_goal

USEFUL_CUBES, USUAL_CUBES = 6, 2
ROUNDS = 10
LEAST_SHARE, LARGEST_SHARE = 0.05, 0.9
"""Even against an opposition that takes nothing, a gear won must beat a gear left in the pot."""
PAID_FIRST = 0.5
"""The part of the opposition's share of one turn that the player gains by being paid first."""
FADING = 0.5
"""With a pot for fewer turns than this, cubes and dice hardly matter."""


class ScoreEstimate:
    """A `ScoreModel` for any rules, refined by solving `ROUNDS` turns one after another."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, self._results = rules, results_of(rules)
        self._prices = np.array(rules.prices)
        self._due = np.mean([opposition_due(rules, card) for card in rules.opposition], axis=0)
        self._most_cubes = min(USEFUL_CUBES, rules.cube_supply)
        self._drain = self._drain_of_a_plain_turn()
        self._share = 0.5
        self._buys: Floats = np.zeros((self._most_cubes + 1, len(rules.prices)))
        """By cubes and hand: how much better such a turn is than the best one without cubes."""
        for _ in range(ROUNDS):
            self._look_one_turn_further()

    @property
    def nbytes(self) -> int:
        return bytes_of([self._results, self._due])

    def final_score(self, gears: Ints, pot: Ints, cubes: Ints) -> Floats:
        buys = self._buys[np.minimum(cubes, self._most_cubes)]
        next_turn = buys.max(axis=1, where=self._prices <= gears[:, None], initial=-np.inf)
        fading = 1 - np.exp(-pot / self._drain / FADING)
        paid_first = PAID_FIRST * (1 - self._share) * self._drain
        from_the_pot = self._share * pot + paid_first + next_turn * fading
        score: Floats = gears + np.clip(from_the_pot, 0, pot)
        return score

    def dice_to_buy(self, gears: int, pot: int, cubes: int) -> int:
        """The best hand, each tried against an opposition card that claims the average."""
        rules, due = self._rules, np.rint(self._due).astype(np.intp)

        def worth(dice: int) -> float:
            price = rules.price(dice)
            goal = turn_goal(self._results, self, gears - price, pot + price, due)
            return Solution(self._results, goal).value(Moment(Position(dice, cubes)))

        prices = enumerate(rules.prices, FREE_DICE)
        return max((dice for dice, price in prices if price <= gears), key=worth)

    def _drain_of_a_plain_turn(self) -> float:
        """What leaves the pot, net, when the best hand is played for gears and without cubes."""
        solution = Solution(self._results, self._results.gears_goal())
        earnings = self._values(solution, cubes=0) - self._prices
        odds = solution.odds(Moment(Position(FREE_DICE + int(earnings.argmax()))))
        return max(float(earnings.max() + odds.by_result @ self._due), 1)

    def _look_one_turn_further(self) -> None:
        results, share = self._results, self._share
        later = self._buys.max(axis=1)
        gain = (1 - share) * results.gears - share * self._due
        solution = Solution(
            results, lambda cubes: gain + later.take(cubes + results.cubes, mode="clip")
        )
        buys = np.array([self._values(solution, cubes) for cubes in range(len(later))])
        buys -= (1 - share) * self._prices
        self._buys = buys - buys[0].max()

        # Move the share towards where a usual turn breaks even, by half steps so that it converges.
        usual = min(USUAL_CUBES, self._most_cubes)
        surplus = buys[usual].max() - later[usual]
        self._share = min(max(share + surplus / self._drain / 2, LEAST_SHARE), LARGEST_SHARE)

    def _values(self, solution: Solution, cubes: int) -> Floats:
        hands = range(FREE_DICE, self._rules.dice + 1)
        return np.array([solution.value(Moment(Position(dice, cubes))) for dice in hands])


@remembered(megabytes=12, key=lambda rules: rules.play_key)
def score_estimate(rules: Ruleset) -> ScoreEstimate:
    return ScoreEstimate(rules)
