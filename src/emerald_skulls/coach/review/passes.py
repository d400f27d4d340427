"""Guesses when each gambler passed in a hold, which a record doesn't say."""

from collections.abc import Callable, Iterable, Sequence

from ...rules.game import Game
from ...rules.moves import Move

Moments = Callable[[Game, Sequence[Move], int], Sequence[int]]
"""For a hold's game, its bets and a seat: after how many of the bets it may have passed."""


def any_moment(game: Game, bets: Sequence[Move], seat: int) -> Sequence[int]:
    """Every moment after the seat's last bet."""
    own = [number for number, bet in enumerate(bets, 1) if bet.seat == seat]
    return range(max(own, default=0), len(bets) + 1)


def likely_moments(game: Game, bets: Sequence[Move], seat: int) -> Sequence[int]:
    """The seat's own go, if goes ran in seat order; and the last moment, for a clock's pace."""
    players, latest = len(game.players), [game.tumbler, *(bet.seat for bet in bets)]

    def skipped(number: int) -> bool:
        last = latest[number]
        return (seat - last - 1) % players < (bets[number].seat - last - 1) % players

    return [*[each for each in any_moment(game, bets, seat)[:-1] if skipped(each)][:1], len(bets)]


def cheapest(moments: Iterable[int], cost: Callable[[int], float]) -> int:
    """The first of the moments that cost least. The search stops at one that costs nothing."""
    costs = {}
    for moment in moments:
        costs[moment] = cost(moment)
        if not costs[moment]:
            break
    return min(costs, key=costs.__getitem__)
