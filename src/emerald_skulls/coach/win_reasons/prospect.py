"""The ways in which a turn can end after a choice, which can be valued again under a what-if."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from ...evaluation.turn_context import TurnContext
from ...evaluation.win_objective import WinObjective
from ...rules.ruleset.cards import TextDict
from ...solver.arrays import Floats, Ints
from ...solver.odds import Odds
from ...solver.payments import gears_paid
from ..phrases import percent

NOTABLE_CHANCE = 0.05
"""Two chances must differ by this much to be given as a cause."""
NOTABLE_GEARS = 0.1
MAIN_SHARE = 1 / 3
"""A plain cause is preferred to a subtle one if it explains this much of the difference."""


class Cause(NamedTuple):
    """The name of a sentence, and the figures that it quotes."""

    name: str
    figures: dict[str, TextDict | str | int]


@dataclass(frozen=True)
class Prospect:
    """What one seat can look forward to, if no more markers are placed.

    A what-if changes what the turn's ends are worth. It leaves their odds, and so the tumbler's
    play, as they are, which makes it cheap. The arrays are by case of the odds.
    """

    objective: WinObjective
    context: TurnContext
    odds: Odds
    seat: int
    fixed_cubes: int | None = None
    """What if the tumbler ended with so many cubes, whatever happened?"""

    def without_markers(self, side: str | None = None) -> Self:
        """What if there were no markers on this side, or none at all?"""
        left = tuple(bet for bet in self.context.bets if side and bet[0] != side)
        return replace(self, context=self.context._replace(bets=left))

    def mean(self, by_case: Floats | Ints) -> float:
        return float(self.odds.by_case @ by_case)

    @cached_property
    def paid(self) -> Ints:
        """By seat and case."""
        odds, context = self.odds, self.context
        return gears_paid(odds.results, context.stakes, context.players, odds.case_rows)

    @cached_property
    def chances(self) -> Floats:
        cubes = self.odds.case_cubes + self.odds.results.cubes[self.odds.case_rows]
        if self.fixed_cubes is not None:
            cubes = np.full_like(cubes, self.fixed_cubes)
        return np.asarray(self.objective.after_turn(self.context, self.paid, cubes)[self.seat])

    @property
    def chance(self) -> float:
        return self.mean(self.chances)

    @property
    def gears(self) -> Ints:
        """What the seat owns after the turn."""
        return np.asarray(self.context.gears[self.seat] + self.paid[self.seat])

    @property
    def lead(self) -> float:
        """How far the seat is ahead of its best rival after the turn, on average."""
        gears = self.paid[:-1] + np.array(self.context.gears)[:, None]
        return self.mean(gears[self.seat] - np.delete(gears, self.seat, axis=0).max(axis=0))

    @property
    def spread(self) -> float:
        """The standard deviation of what the seat is paid."""
        paid = self.paid[self.seat]
        return float(self.mean((paid - self.mean(paid)) ** 2) ** 0.5)

    @property
    def out_of_reach(self) -> float:
        """The chance that the seat has more than half of all the gears after this turn."""
        all_gears = sum(self.context.gears) + self.context.pot
        return self.mean((2 * self.gears > all_gears).astype(int))

    def ends_the_game(self, won: bool) -> float:
        """The chance that this turn empties the pot, with the seat the winner or a loser."""
        empty = self.paid.sum(axis=0) == self.context.pot
        return self.mean(empty * (self.chances if won else self.chances == 0))


def pot_cause(best: Prospect, other: Prospect, gap: float) -> Cause | None:
    """The pot is the cause if the games that end in this turn make up much of the `gap`."""
    least = max(gap * MAIN_SHARE, NOTABLE_CHANCE)
    wins = best.ends_the_game(won=True), other.ends_the_game(won=True)
    losses = best.ends_the_game(won=False), other.ends_the_game(won=False)
    more_wins, fewer_losses = wins[0] - wins[1], losses[1] - losses[0]
    if max(more_wins, fewer_losses) < least:
        return None
    name, chances = ("pot_won", wins) if more_wins >= fewer_losses else ("pot_lost", losses)
    return Cause(name, {"chance": percent(chances[0]), "other_chance": percent(chances[1])})
