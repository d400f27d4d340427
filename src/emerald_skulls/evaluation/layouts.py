"""Plans a gambler's markers: the ways in which they can come to lie, and what each way is paid."""

from collections.abc import Hashable
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..solver.arrays import Floats, Ints
from ..solver.memory import bytes_of, remembered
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
        rules, bets, self._seat = context.rules, dict(context.bets), seat
        following = _following(context, seat)
        if one_side:
            piles = {layout[0]: layout for layout in following if len(set(layout)) == 1}
            following = {(): piles} | {pile: {} for pile in piles.values()}
        self.sides: list[Layout] = list(following)
        numbers = {layout: number for number, layout in enumerate(following)}

        unfinished = [layout for layout in following if not layout or not one_side]
        unfinished = [layout for layout in unfinished if len(layout) < context.markers(seat)]
        self.after_bet: Ints = np.array(
            [
                [numbers[following[layout].get(side, layout)] for side in rules.sides]
                for layout in unfinished
            ],
            np.intp,
        ).reshape(-1, len(rules.sides))
        """By layout with a marker left, and side: the layout after that bet. If the bet is not
        allowed, the layout itself."""
        self._equally_full = [
            np.array([numbers[layout] for layout in same]) for _, same in groupby(unfinished, len)
        ]

        counts = np.array([[layout.count(side) for layout in following] for side in rules.sides])
        free = [rules.bets[side].pays[len(bets.get(side, ())) :] for side in rules.sides]
        self.due: Ints = np.array(
            [[sum(pays[:count]) for count in row] for pays, row in zip(free, counts, strict=True)]
        )
        """By side and layout: what the added markers are due if the side wins."""
        self._codes = counts * (rules.markers + 1) ** np.arange(len(counts))[:, None]
        """By side and layout: one digit of a number that stands for the layout."""

    def __len__(self) -> int:
        return len(self.sides)

    @property
    def nbytes(self) -> int:
        return bytes_of([self.after_bet, self.due, self._codes]) + 100 * len(self)

    def bet_if_better(self, values: NDArray[Any], better: np.ufunc = np.maximum) -> NDArray[Any]:
        """Give each layout (last axis) the best value that more bets can reach, in place."""
        by_layout = values.T
        for layouts in reversed(self._equally_full):
            after_a_bet = better.reduce(by_layout[self.after_bet[layouts].T])
            by_layout[layouts] = better(by_layout[layouts], after_a_bet)
        return values

    def cases(self, context: TurnContext, rows: Ints) -> Cases:
        """What is paid in these results under each layout."""
        results, whole = results_of(context.rules), self._codes.sum(axis=0)
        winning_part = results.wins[:, rows].T @ self._codes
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
        return float(worths[[side in layout for layout in self.sides]].max())


def _layouts_key(context: TurnContext, seat: int, one_side: bool = False) -> Hashable:
    slots = tuple((side, len(seats), seats.count(seat)) for side, seats in context.bets)
    return context.rules.play_key, slots, seat, one_side


@remembered(megabytes=2, key=_layouts_key)
def layouts_of(context: TurnContext, seat: int, one_side: bool = False) -> Layouts:
    return Layouts(context, seat, one_side)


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
