"""One of the tumbler's choices: what it is worth, and what it leads to on average."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.moves import Move
from ..solver.forward_pass import ForwardPass
from ..solver.memory import remembered
from ..solver.moment import Moment, choices
from ..solver.odds import Odds
from ..solver.payments import cubes_held, gears_paid
from ..solver.solution import Solution
from .turn_context import TurnContext


class Forecast(NamedTuple):
    """What a move leads to on average, with the markers of its context."""

    gears: float
    cubes: float
    """Those that the tumbler holds after the turn."""
    bust: float
    jackpots: dict[str, float]
    opposition: float
    paid: list[float]
    """By seat."""
    ends_the_game: float


class Play(NamedTuple):
    """How the tumbler plays a turn, and what for."""

    solution: Solution
    context: TurnContext

    def settled(self, moment: Moment) -> Moment:
        """The next hold, or the end of the turn, if the tumbler makes the best choices."""
        while moment.phase in ("rolled", "placed"):
            moment = max(choices(self.context.rules, moment).values(), key=self.solution.value)
        return moment

    def forward_pass(self, hold: Position) -> ForwardPass:
        return _forward_pass(self.solution, hold)

    def odds(self, moment: Moment) -> Odds:
        moment = self.settled(moment)
        if moment.ending:
            return self.solution.odds(moment)
        return self.forward_pass(moment.position).odds

    def forecast(self, moment: Moment) -> Forecast:
        return self.forecast_from(self.odds(moment))

    def forecast_from(self, odds: Odds) -> Forecast:
        context, results = self.context, self.solution.results
        chances, paid = odds.by_result, gears_paid(results, context.stakes, context.players)
        *by_seat, opposition = (paid @ chances).tolist()
        payouts = np.array([payout.name if payout else "" for payout in results.payouts])
        others = sum(context.cubes)
        return Forecast(
            gears=by_seat[context.tumbler],
            cubes=odds.expect(lambda cubes: cubes_held(results, cubes, others).astype(float)),
            bust=odds.endings()["bust"],
            jackpots={name: float(chances @ (payouts == name)) for name in context.rules.jackpots},
            opposition=opposition,
            paid=by_seat,
            ends_the_game=float(chances @ (paid.sum(axis=0) == context.pot)),
        )


@dataclass(frozen=True)
class MoveValue:
    """One of the tumbler's choices, with its worth and the moment that it leads to."""

    move: Move
    worth: float
    play: Play
    then: Moment

    @cached_property
    def odds(self) -> Odds:
        # Each hand needs a whole turn of its own, which many cubes make too slow for a hint.
        if self.move.dice and self.then.position.cubes > 2:
            return self.play.solution.rough_odds(self.then.position)
        return self.play.odds(self.then)

    @cached_property
    def forecast(self) -> Forecast:
        return self.play.forecast_from(self.odds)


@remembered(megabytes=12, key=lambda solution, hold: (solution.key, solution.results.key, hold))
def _forward_pass(solution: Solution, hold: Position) -> ForwardPass:
    return solution.forward_pass(hold)
