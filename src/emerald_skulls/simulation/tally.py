"""Counts what happened in some games, in whole numbers, so that tallies add up in any order."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import lcm

from ..rules.game import Game
from ..rules.payouts import winning_sides
from ..rules.ruleset.model import MAX_PLAYERS
from ..rules.settlement import OPPOSITION, Settlement
from ..rules.standings import result

WHOLE_WIN = lcm(*range(1, MAX_PLAYERS + 1))
"""A win has this many parts, so that any number of winners can share it."""


@dataclass
class Tally:
    """A place is a seat counted from the first tumbler. `scores` is by (seat, gears)."""

    games: int = 0
    cut_off: int = 0
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_place: Counter[int] = field(default_factory=Counter)
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    payouts: Counter[str] = field(default_factory=Counter)
    came_true: Counter[str] = field(default_factory=Counter)
    markers: Counter[str] = field(default_factory=Counter)
    markers_won: Counter[str] = field(default_factory=Counter)
    markers_paid: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        names = [each.name for each in fields(self)]
        return Tally(**{name: getattr(self, name) + getattr(other, name) for name in names})

    def add_game(self, game: Game) -> None:
        """Count a game. One that is not over was cut off, and has no winner and no length."""
        self.games += 1
        self.scores.update((seat, game.gears(seat)) for seat in game.seats)
        if game.solo:
            self.scores[OPPOSITION, game.opposition_gears] += 1
        for settlement in game.settlements:
            self._add_turn(game, settlement)
        if not game.over:
            self.cut_off += 1
            return
        self.lengths[game.turn] += 1
        winners = result(game).winners
        for seat in winners:
            place = (seat - game.first_tumbler) % len(game.players)
            self.wins_by_seat[seat] += WHOLE_WIN // len(winners)
            self.wins_by_place[place] += WHOLE_WIN // len(winners)

    def scores_of(self, seat: int) -> Counter[int]:
        return Counter({gears: n for (whose, gears), n in self.scores.items() if whose == seat})

    def _add_turn(self, game: Game, settlement: Settlement) -> None:
        self.endings[settlement.outcome.ending] += 1
        for side in winning_sides(game.rules, settlement.outcome):
            self.came_true[side] += 1
        for side, slots in settlement.bets.items():
            self.markers[side] += len(slots)
        for payment in settlement.payments:
            if payment.why == "payout":
                self.payouts[str(payment.name)] += 1
            elif payment.why == "bet":
                self.markers_won[str(payment.name)] += 1
                self.markers_paid[str(payment.name)] += payment.gears
