"""The ways in which the one gambler's markers can lie, and what each way is paid."""

from itertools import combinations_with_replacement

import numpy as np

from ...rules.settlement import Bets
from ...solver.arrays import Ints
from ...solver.results import Results


class Layouts:
    """Numbers the layouts that can follow from `bets`, fewest markers first.

    Layout 0 is `bets` itself. From an empty table the standard rules have 45.
    """

    def __init__(self, results: Results, bets: Bets) -> None:
        rules = results.rules
        pays = [rules.bets[side].pays for side in rules.sides]
        room = [len(slots) if rules.same_bet_twice else 1 for slots in pays]
        placed = [len(bets.get(side, ())) for side in rules.sides]
        layouts = [
            tuple(markers + added.count(side) for side, markers in enumerate(placed))
            for more in range(rules.markers - sum(placed) + 1)
            for added in combinations_with_replacement(range(len(placed)), more)
        ]
        layouts = [layout for layout in layouts if np.less_equal(layout, room).all()]
        self._numbers = {layout: number for number, layout in enumerate(layouts)}

        stakes = [[sum(slots[:n]) for slots, n in zip(pays, each, strict=True)] for each in layouts]
        self.due: Ints = results.wins.T @ np.array(stakes).T
        """By result and layout: what the markers win, before the pot's limit."""

        unfinished = [layout for layout in layouts if sum(layout) < rules.markers]
        self.with_one_more: Ints = np.array(
            [[self._adding(layout, side) for side in range(len(pays))] for layout in unfinished],
            np.intp,
        ).reshape(-1, len(pays))
        """By layout with a marker left, and side: the layout after that bet. If the bet is not
        allowed, the layout itself."""

    def _adding(self, layout: tuple[int, ...], side: int) -> int:
        after = (*layout[:side], layout[side] + 1, *layout[side + 1 :])
        return self._numbers.get(after, self._numbers[layout])
