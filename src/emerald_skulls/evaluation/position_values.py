"""Values a turn in gears when its pot and purses are unknown, as on the odds page."""

from ..rules.ruleset.model import Ruleset
from ..solver.moment import Moment
from ..solver.results import results_of
from ..solver.solution import Solution
from .cube_values import HORIZON, ruleset_values
from .gears_objective import gears_goal
from .move_values import Play
from .solo.turn_goal import UNLIMITED_POT
from .turn_context import TurnContext


class PositionEvaluator:
    """Counts the gears paid and, unless it is the `last_turn`, what the cubes will add later."""

    def __init__(self, rules: Ruleset, last_turn: bool = False) -> None:
        results, self.rules = results_of(rules), rules
        self._cube_worth = ruleset_values(rules).cubes[0 if last_turn else HORIZON]
        self.goal = results.gears_goal() if last_turn else gears_goal(rules, 1, UNLIMITED_POT)
        self.solution = Solution(results, self.goal, ("position", rules.pay_key, last_turn))
        self.play = Play(self.solution, TurnContext(rules, 0, UNLIMITED_POT, (0,), (0,)))

    def worth(self, moment: Moment, cubes: int) -> float:
        """What the turn will add, in gears and cubes' worth, for a tumbler who holds `cubes`."""
        return self.solution.value(moment) - float(self._cube_worth.take(cubes, mode="clip"))
