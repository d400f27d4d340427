"""The objective of a tumbler who wants to win: the chance to win after each result of a turn."""

from collections.abc import Hashable
from typing import NamedTuple, Self

import numpy as np

from ..rules.game import Game
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes
from ..solver.arrays import Floats, Ints
from ..solver.memory import remembered
from ..solver.payments import gears_paid
from ..solver.results import Goal, results_of
from ..solver.solution import Solution
from .cube_values import ruleset_values
from .win_chance import Scores, leads, win_chances

LEAD_WEIGHT = 0.004
"""What a lead of one turn's worth adds to a chance, so that a decided game is still played well."""
MASTERS_EDGE = 0.5
"""The `edge` of `master`, which wins most games that the chances, fitted on equals, call even."""


class TurnContext(NamedTuple):
    """What a turn is played for in a game of two or more: the pot, the scores and the markers.

    Unlike a `Game` it is hashable, so its solutions can be cached.
    """

    rules: Ruleset
    tumbler: int
    pot: int
    gears: tuple[int, ...]
    cubes: tuple[int, ...]
    """0 for the tumbler, whose cubes are part of the position."""
    bets: tuple[tuple[str, tuple[int, ...]], ...]
    edge: float = 0
    """The log-odds that a player adds to their own chance, for outplaying the others from here."""

    @classmethod
    def of(cls, game: Game, edge: float = 0) -> Self:
        gears = tuple(map(game.gears, game.seats))
        cubes = tuple(0 if seat == game.tumbler else game.cubes[seat] for seat in game.seats)
        bets = tuple(sorted(game.bets.items()))
        return cls(game.rules, game.tumbler, game.pot, gears, cubes, bets, edge)

    @property
    def key(self) -> Hashable:
        """A cache key, which leaves out the rules that change nothing within a turn."""
        return self.rules.play_key, *self[1:]

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.tumbler, dict(self.bets), card=None, pot=self.pot, supply=0)

    def open_sides(self, seat: int) -> list[str]:
        """The game's legal bets, found without the cost of a copy of the game for each plan."""
        rules, bets = self.rules, dict(self.bets)
        own = [side for side, slots in self.bets for each in slots if each == seat]
        if seat == self.tumbler or len(own) == rules.markers:
            return []
        free = (
            side for side in rules.sides if len(bets.get(side, ())) < len(rules.bets[side].pays)
        )
        return [side for side in free if rules.same_bet_twice or side not in own]

    def with_marker(self, seat: int, side: str) -> Self:
        bets = dict(self.bets)
        bets[side] = (*bets.get(side, ()), seat)
        return self._replace(bets=tuple(sorted(bets.items())))

    def paid(self) -> Ints:
        """The gears that each seat gets in each result."""
        return _paid(self)

    def utility(self, seat: int, paid: Ints, tumbler_cubes: Ints) -> Floats:
        """The seat's chance to win, plus a little for its lead, after each column of `paid`."""
        players, values = len(self.gears), ruleset_values(self.rules)
        gears = paid + np.array(self.gears)[:, None]
        cubes = np.repeat(np.array(self.cubes)[:, None], paid.shape[1], axis=1)
        cubes[self.tumbler] = np.minimum(tumbler_cubes, self.rules.cube_supply - sum(self.cubes))
        order = [(self.tumbler + 1 + wait) % players for wait in range(players)]
        scores = Scores(gears[order], cubes[order], self.pot - paid.sum(axis=0))
        chance = win_chances(values, scores)[order.index(seat)]
        # The edge fades with the pot, as fewer turns are left in which to use it.
        favour = np.exp(self.edge * (1 - np.exp(-scores.pot / values.turn)))
        chance = chance * favour / (1 - chance + chance * favour)
        return np.asarray(chance + LEAD_WEIGHT * leads(gears)[seat] / values.turn)

    def goal(self, seat: int) -> Goal:
        results, paid = results_of(self.rules), self.paid()
        return lambda cubes: self.utility(seat, paid, cubes + results.cubes)


@remembered(megabytes=2, key=lambda context: context.key)
def _paid(context: TurnContext) -> Ints:
    return gears_paid(results_of(context.rules), context.stakes, len(context.gears))[:-1]


def best_to_win(context: TurnContext) -> Solution:
    """The best play for a tumbler who sees the markers and wants to win."""
    return Solution(results_of(context.rules), context.goal(context.tumbler), ("win", context.key))
