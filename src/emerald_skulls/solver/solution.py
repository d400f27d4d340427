"""Best play for one goal, asked about at any moment of a turn."""

from collections.abc import Hashable
from dataclasses import replace

import numpy as np

from ..rules import turn
from ..rules.board import Outcome, Position
from ..rules.moves import Move
from .backward_pass import BackwardPass, SolvedHolds, Stage
from .forward_pass import ForwardPass
from .graph import Unreachable
from .moment import Moment, choices
from .odds import Odds
from .results import Goal, Results


class Solution:
    """The best play for one goal. It solves lazily and caches, so it costs nothing to make.

    Of equally good moves the first is played. A position that the rules can't reach raises
    `Unreachable`.

    Solutions with one `key` share their work, in a cache of bounded size. So a key must stand for
    the value of every outcome: a name, the goal's figures, and the rules' `pay_key`, or their
    `play_key` if the goal looks at bets.

    `solved` gives the values of a stage's holds, if they have been worked out in another way.
    """

    def __init__(
        self, results: Results, goal: Goal, key: Hashable = None, solved: SolvedHolds | None = None
    ) -> None:
        self.results, self.rules, self.key = results, results.rules, key
        self._backward_pass = BackwardPass(results, goal, key, solved)
        self._graph = self._backward_pass.graph

    def value(self, moment: Moment) -> float:
        """What the tumbler can expect of the goal from here."""
        position = moment.position
        if moment.phase == "hold":
            return self._holding(position)
        if moment.phase == "placed":
            chicken = turn.outcome(position, "chicken")
            return max(self._holding(position), self._ending(chicken, position.cubes))
        if outcome := moment.outcome:
            return self._ending(outcome, position.cubes, moment.payout)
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
                self._graph.find(outcome),
                moment.position.cubes,
                self._row(outcome, moment.position.cubes, moment.payout),
            )
            return Odds(self.results, np.ones(1), *np.array(end)[:, None])
        return self.forward_pass(moment.position).odds

    def rough_odds(self, hold: Position) -> Odds:
        """The odds without the rarest ways, right to about 0.001 and twice as quick with cubes."""
        odds = ForwardPass(self._backward_pass, *self._find(hold), least=1e-6).odds
        return replace(odds, chances=odds.chances / odds.chances.sum())

    def forward_pass(self, hold: Position) -> ForwardPass:
        return ForwardPass(self._backward_pass, *self._find(hold))

    def _holding(self, position: Position) -> float:
        stage, hold = self._find(position)
        return self._backward_pass.holds(stage).item(hold)

    def _ending(self, outcome: Outcome, cubes: int, chosen: str | None = None) -> float:
        return self._backward_pass.cashing(cubes).values.item(self._row(outcome, cubes, chosen))

    def _row(self, outcome: Outcome, cubes: int, chosen: str | None) -> int:
        """The result that is taken: the best, unless the payout has been chosen."""
        results = self.results
        if chosen is None:
            kind = results.kinds.item(self._graph.find(outcome))
            return self._backward_pass.cashing(cubes).best_rows.item(kind)
        for row in results.rows_of(outcome):
            if (payout := results.payouts[row]) and payout.name == chosen:
                return row
        raise Unreachable(f"this board does not qualify for {chosen}")

    def _find(self, hold: Position) -> tuple[Stage, int]:
        dice = hold.hand + hold.board.placed
        tier = self._graph.tiers.get(dice)
        if tier is None or not 0 <= hold.cubes <= self.rules.cube_supply:
            raise Unreachable(f"these rules have no turn with {dice} dice and {hold.cubes} cubes")
        return Stage(dice, hold.cubes), tier.find(hold)
