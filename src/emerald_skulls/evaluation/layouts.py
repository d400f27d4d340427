"""Plans a gambler's markers: the ways in which they can come to lie, and what each way is paid."""

from collections.abc import Hashable
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..solver.arrays import Floats, Ints
from ..solver.memory import remembered
from ..solver.payments import gears_paid
from ..solver.results import results_of
from .turn_context import TurnContext

Layout = tuple[str, ...]
"""The sides on which markers from the hand are added, in table order."""


class Cases(NamedTuple):
    """Ways to end a turn, under each layout. Layouts that differ only in lost bets are one case."""

    ends: Ints
    """By case: its place among the ways to end."""
    paid: Ints
    """By seat and case: the gears from the pot."""
    numbers: Ints
    """By way to end and layout: the case."""


class Layouts:
    """Numbers the layouts, fewest markers first. Layout 0 adds none. The standard rules have 45.

    With `one_side`, there are only those that put all that they can on one side.
    """

    def __init__(self, context: TurnContext, seat: int, one_side: bool = False) -> None:
        rules, bets = context.rules, dict(context.bets)
        self._context, self._seat = context, seat
        self.counts, self.after_bet, self._equally_full = _numbering(context, seat, one_side)

        free = (rules.bets[side].pays[len(bets.get(side, ())) :] for side in rules.sides)
        sums = [[sum(pays[:count]) for count in range(rules.markers + 1)] for pays in free]
        self.due: Ints = np.take_along_axis(np.array(sums), self.counts, axis=1)
        """By side and layout: what the added markers are due if the side wins."""

    def __len__(self) -> int:
        return len(self.counts.T)

    def bet_if_better(self, values: NDArray[Any], better: np.ufunc = np.maximum) -> NDArray[Any]:
        """Give each layout (last axis) the best value that more bets can reach, in place."""
        by_layout = values.T
        for layouts in reversed(self._equally_full):
            after_a_bet = better.reduce(by_layout[self.after_bet[layouts].T])
            by_layout[layouts] = better(by_layout[layouts], after_a_bet)
        return values

    def cases(self, rows: Ints) -> Cases:
        """What is paid in these results under each layout."""
        context, results = self._context, results_of(self._context.rules)
        # A layout's code is a number with one digit for each side.
        digits = self.counts * (context.rules.markers + 1) ** np.arange(len(self.counts))[:, None]
        whole, winning_part = digits.sum(axis=0), results.wins[:, rows].T @ digits
        ends, layouts = (winning_part == whole).nonzero()
        numbers = np.empty(winning_part.shape, np.intp)
        numbers[ends, layouts] = np.arange(len(ends))
        layout_of_code = np.empty(whole.max() + 1, np.intp)
        layout_of_code[whole] = np.arange(len(whole))
        added = self._seat, self.due[:, layouts]
        paid = gears_paid(results, context.stakes, context.players, rows[ends], added)
        return Cases(ends, paid, np.take_along_axis(numbers, layout_of_code[winning_part], axis=1))

    def best_with(self, side: str, worths: Floats) -> float:
        """The highest worth of a layout that has a marker on this side."""
        return float(worths[self.counts[self._context.rules.sides.index(side)] > 0].max())


class _Numbering(NamedTuple):
    """The layouts in order. It names no card, so tables with different cards share it."""

    counts: Ints
    """By side and layout: the markers added."""
    after_bet: Ints
    """By layout with a marker left, and side: the layout after that bet. If the bet is not
    allowed, the layout itself."""
    equally_full: list[Ints]
    """The layouts with a marker left, grouped by how many they add."""


def _room_to_bet(context: TurnContext, seat: int, one_side: bool) -> Hashable:
    """All that a numbering depends on."""
    rules, bets, markers = context.rules, dict(context.bets), context.markers(seat)
    open_sides = context.open_sides(seat)
    room = tuple(
        min(markers, len(rules.bets[side].pays) - len(bets.get(side, ()))) * (side in open_sides)
        for side in rules.sides
    )
    return room, markers, rules.same_bet_twice, one_side


@remembered(megabytes=2, key=_room_to_bet)
def _numbering(context: TurnContext, seat: int, one_side: bool) -> _Numbering:
    sides, following = context.rules.sides, _following(context, seat)
    if one_side:
        piles = {layout[0]: layout for layout in following if len(set(layout)) == 1}
        following = {(): piles} | {pile: {} for pile in piles.values()}
    numbers = {layout: number for number, layout in enumerate(following)}

    unfinished = [layout for layout in following if not layout or not one_side]
    unfinished = [layout for layout in unfinished if len(layout) < context.markers(seat)]
    after_bet = [
        [numbers[following[layout].get(side, layout)] for side in sides] for layout in unfinished
    ]
    return _Numbering(
        np.array([[layout.count(side) for layout in following] for side in sides]),
        np.array(after_bet, np.intp).reshape(-1, len(sides)),
        [np.array([numbers[layout] for layout in same]) for _, same in groupby(unfinished, len)],
    )


def _following(context: TurnContext, seat: int) -> dict[Layout, dict[str, Layout]]:
    """Every legal layout, fewest markers first, with the layout after each bet that is open."""
    following: dict[Layout, dict[str, Layout]] = {}
    waiting: dict[Layout, TurnContext] = {(): context}
    for _ in range(context.markers(seat)):
        placed, waiting = waiting, {}
        for layout, so_far in placed.items():
            following[layout] = {}
            for side in so_far.open_sides(seat):
                after = tuple(sorted((*layout, side), key=context.rules.sides.index))
                following[layout][side] = after
                waiting[after] = so_far.with_marker(seat, side)
    return following | {layout: {} for layout in waiting}
