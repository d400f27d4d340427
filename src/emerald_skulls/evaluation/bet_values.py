"""What a gambler's choices are worth, against a tumbler whose play is given.

A marker on a card is worth what it will be paid. A marker in the hand is worth what it will be paid
if it is placed at the best hold on the best side, less something for each marker of a rival that
may take the slot first.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ..rules.board import Position
from ..rules.moves import Move
from ..solver.arrays import Floats, Ints
from ..solver.moment import Moment
from ..solver.odds import Odds
from .layouts import Layouts
from .move_values import Play
from .quick_bets import next_marker_gears
from .turn_context import TurnContext

LEFT_BY_A_RIVAL = 0.93
"""The share of a kept marker's worth that each marker in a rival's hand leaves."""

AfterTurn = Callable[[TurnContext, Ints, Ints], Floats]
"""An objective's `after_turn`."""

HoldStatus = Literal["coming", "open", "passed"]
"""A hold, for one gambler: it has yet to open, or they may bet in it, or they have passed."""


@dataclass(frozen=True)
class BetValue:
    """One of a gambler's choices, a bet or a `pass`, with the worth of the whole turn after it.

    The context of `play` is that before the choice.
    """

    move: Move
    worth: float
    play: Play
    hold: Position

    @cached_property
    def odds(self) -> Odds:
        return self.play.forward_pass(self.hold).odds

    @property
    def chance(self) -> float:
        """The chance that the side wins."""
        return self.odds.bets()[self.move.on] if self.move.on else 0

    @property
    def gears(self) -> float:
        """What this one marker can expect."""
        if not self.move.on:
            return 0
        context = self.play.context
        return next_marker_gears(context.rules, context.stakes, self.odds.by_result)[self.move.on]

    @property
    def pays(self) -> int:
        """What the free slot pays."""
        side, context = self.move.on, self.play.context
        return context.rules.bets[side].pays[len(context.stakes.bets.get(side, ()))] if side else 0


def plan_bets(play: Play, after_turn: AfterTurn, hold: Position, seat: int) -> list[BetValue]:
    """The gambler's choices in this hold. The pass comes first."""
    context = play.context
    layouts = Layouts(context, seat)
    now, later = _now_and_later(play, after_turn, layouts, hold, seat)
    worths = now + _left_by_rivals(context, seat) * later
    bets = [
        BetValue(Move(seat, "bet", on=side), layouts.best_with(side, worths), play, hold)
        for side in context.open_sides(seat)
    ]
    return [BetValue(Move(seat, "pass"), float(worths[0]), play, hold), *bets]


def gamblers_worth(
    play: Play, after_turn: AfterTurn, moment: Moment, seat: int, status: HoldStatus
) -> float:
    """What the gambler can expect of this turn, from markers placed and in hand."""
    context, moment = play.context, play.settled(moment)
    layouts = Layouts(context, seat)
    if moment.ending:
        return float(_at_ends(context, after_turn, layouts, play.odds(moment), seat)[0, 0])
    now, later = _now_and_later(play, after_turn, layouts, moment.position, seat)
    share = _left_by_rivals(context, seat)
    if status == "coming":
        return float(now[0] + share * ((now + later).max() - now[0]))
    worths = now + share * later
    return float(worths.max() if status == "open" else worths[0])


def _now_and_later(
    play: Play, after_turn: AfterTurn, layouts: Layouts, hold: Position, seat: int
) -> tuple[Floats, Floats]:
    """By layout: its worth if it is made in this hold, and what the markers left will add."""
    forward_pass = play.forward_pass(hold)
    odds = forward_pass.odds
    values = _at_ends(play.context, after_turn, layouts, odds, seat)
    now = odds.by_case @ values
    if len(layouts) == 1:
        return now, np.zeros(1)
    return now, forward_pass.mean(values, layouts.bet_if_better) - now


def _at_ends(
    context: TurnContext, after_turn: AfterTurn, layouts: Layouts, odds: Odds, seat: int
) -> Floats:
    """The seat's value by case of the odds, and by layout."""
    rows, cubes = odds.case_rows, odds.case_cubes
    ends, paid, numbers = layouts.cases(rows)
    held = cubes + odds.results.cubes[rows]
    return np.asarray(after_turn(context, paid, held[ends])[seat][numbers])


def _left_by_rivals(context: TurnContext, seat: int) -> float:
    rivals = (other for other in context.gamblers if other != seat)
    return LEFT_BY_A_RIVAL ** sum(map(context.markers, rivals))
