"""Best play for one goal, asked about at any moment of a turn."""

import numpy as np

from ..rules.board import Outcome, Position
from ..rules.moves import Move
from .course import Course
from .graph import Unreachable
from .moment import Moment, choices
from .odds import Odds
from .results import Goal, Results
from .sweep import Stage, Sweep


class Solution:
    """Costs nothing to make: it solves what it is asked about, and remembers that.

    Of equally good moves the first is played. A position that the rules can't reach raises
    `Unreachable`.
    """

    def __init__(self, results: Results, goal: Goal) -> None:
        self.results, self.rules = results, results.rules
        self._sweep = Sweep(results, goal)

    def value(self, moment: Moment) -> float:
        """What the tumbler can expect of the goal from here."""
        if moment.phase == "hold":
            stage, hold = self._find(moment.position)
            return float(self._sweep.holds(stage)[hold])
        if outcome := moment.outcome:
            values = self._sweep.cashing(moment.position.cubes).values
            return float(values[self._row(moment, outcome)])
        if moment.phase == "placed":
            chicken = Moment(moment.position, "cash", ending="chicken")
            return max(self.value(Moment(moment.position)), self.value(chicken))
        return max(self.move_values(moment).values())

    def move_values(self, moment: Moment, seat: int = 0) -> dict[Move, float]:
        """The value of each of the tumbler's choices, if best play follows it."""
        return {move: self.value(then) for move, then in choices(self.rules, moment, seat).items()}

    def best_move(self, moment: Moment, seat: int = 0) -> Move:
        values = self.move_values(moment, seat)
        return max(values, key=values.__getitem__)

    def odds(self, moment: Moment) -> Odds:
        """How the turn ends if best play follows."""
        while moment.phase in ("rolled", "placed"):
            moment = max(choices(self.rules, moment).values(), key=self.value)
        if outcome := moment.outcome:
            end = (
                self.results.graph.find(outcome),
                moment.position.cubes,
                self._row(moment, outcome),
            )
            return Odds(self.results, np.ones(1), *np.array(end)[:, None])
        return self.course(moment.position).odds

    def course(self, hold: Position) -> Course:
        return Course(self._sweep, *self._find(hold))

    def _find(self, hold: Position) -> tuple[Stage, int]:
        dice = hold.hand + hold.board.placed
        tier = self.results.graph.tiers.get(dice)
        if tier is None or not 0 <= hold.cubes <= self.rules.cube_supply:
            raise Unreachable(f"these rules have no turn with {dice} dice and {hold.cubes} cubes")
        return Stage(dice, hold.cubes), tier.find(hold)

    def _row(self, moment: Moment, outcome: Outcome) -> int:
        """The result that is taken: the best, unless the payout has been chosen."""
        results = self.results
        if moment.payout is None:
            best_rows = self._sweep.cashing(moment.position.cubes).best_rows
            return int(best_rows[results.kinds[results.graph.find(outcome)]])
        for row in results.rows_of(outcome):
            if (payout := results.rows[row].payout) and payout.name == moment.payout:
                return row
        raise Unreachable(f"this board does not qualify for {moment.payout}")
