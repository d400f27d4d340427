"""The chance that a bet wins or a jackpot is reached, for someone who designs one."""

from ..rules.board import Position
from ..rules.ruleset.cards import Condition
from ..rules.ruleset.model import FREE_DICE, Ruleset
from ..solver.moment import Moment
from ..solver.results import results_of
from ..solver.solution import Solution


def chances_by_hand(rules: Ruleset, condition: Condition) -> dict[int, float]:
    """By the dice bought, for a tumbler who has no cubes and plays for the turn's most gears."""
    results = results_of(rules)
    solution = Solution(results, results.gears_goal())

    def chance(dice: int) -> float:
        outcomes = solution.odds(Moment(Position(dice))).outcomes()
        return sum(share for outcome, share in outcomes.items() if condition.holds(outcome))

    return {dice: chance(dice) for dice in range(FREE_DICE, rules.dice + 1)}
