"""A turn as a step in the race for the game: what each of its results does to everyone's chance."""

from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from ..rules.game import Game
from ..rules.ruleset import Ruleset
from ..rules.settlement import Stakes
from ..solver.arrays import Floats, Ints
from ..solver.paying import cubes_held, gears_paid
from ..solver.results import Goal, results_of
from ..solver.solution import Solution
from .win_chance import Scores, leads, win_chances
from .worth import worth_under

LEAD_WEIGHT = 0.004
"""What a lead of one turn's worth adds to a chance, so that a decided game is still played well."""


class Race(NamedTuple):
    """All that matters about a game of two or more while its dice are being played."""

    rules: Ruleset
    tumbler: int
    pot: int
    gears: tuple[int, ...]
    cubes: tuple[int, ...]
    """0 for the tumbler, whose cubes are part of the position."""
    bets: tuple[tuple[str, tuple[int, ...]], ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        gears = tuple(map(game.gears, game.seats))
        cubes = tuple(0 if seat == game.tumbler else game.cubes[seat] for seat in game.seats)
        bets = tuple(sorted(game.bets.items()))
        return cls(game.rules, game.tumbler, game.pot, gears, cubes, bets)

    def paid(self) -> Ints:
        """The gears that each seat gets in each result."""
        stakes = Stakes(self.tumbler, dict(self.bets), None, self.pot, supply=0)
        return gears_paid(results_of(self.rules), stakes, len(self.gears))[:-1]

    def prospects(self, seat: int, paid: Ints, tumbler_cubes: Ints) -> Floats:
        """How good it is for `seat` if the turn ends with each column of these payments."""
        players, worth = len(self.gears), worth_under(self.rules)
        gears = paid + np.array(self.gears)[:, None]
        cubes = np.repeat(np.array(self.cubes)[:, None], paid.shape[1], axis=1)
        cubes[self.tumbler] = tumbler_cubes
        order = [(self.tumbler + 1 + wait) % players for wait in range(players)]
        scores = Scores(gears[order], cubes[order], self.pot - paid.sum(axis=0))
        chance = win_chances(worth, scores)[order.index(seat)]
        return np.asarray(chance + LEAD_WEIGHT * leads(gears)[seat] / max(worth.turn, 1))

    def goal(self, seat: int) -> Goal:
        results, paid = results_of(self.rules), self.paid()
        return lambda cubes: self.prospects(seat, paid, cubes_held(results, cubes, sum(self.cubes)))


@lru_cache(maxsize=16)
def best_to_win(race: Race) -> Solution:
    """The dice as played by a tumbler who sees the markers and wants to win."""
    return Solution(results_of(race.rules), race.goal(race.tumbler))
