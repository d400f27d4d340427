"""Builds the graph by trying everything that the rules' own functions allow."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, combinations_with_replacement, groupby
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from ..rules import turn
from ..rules.board import Face, Outcome, Placement, Position, count
from ..rules.ruleset.model import FREE_DICE, Ruleset
from .arrays import Ints
from .graph import BUST, FORCED, PLACED, REROLL, ROW_TYPE, Graph, Row, Tier, hold_row, outcome_row

Progress = Callable[[float], None]
"""A callback that is given the share of the work that is done, from 0 to 1."""


class Menu(NamedTuple):
    """What a hold's rolls may offer. Each offer has a chance and lists some of the placements."""

    placements: list[Placement]
    offers: dict[tuple[int, ...], float]


def rolls(rules: Ruleset, hand: int) -> Iterator[tuple[tuple[Face, ...], float]]:
    """Every roll of a hand, in one order of its dice, with the chance of it in any order."""
    sides = Counter(rules.faces)
    for faces in combinations_with_replacement(sorted(sides, key=str), hand):
        orders = factorial(hand) // prod(map(factorial, Counter(faces).values()))
        yield faces, orders * prod(sides[face] for face in faces) / len(rules.faces) ** hand


def build_graph(rules: Ruleset, progress: Progress = lambda done: None) -> Graph:
    builder = _Builder(rules)
    # The largest tier comes first, since cubes lead there. Work grows about as dice ** 4.
    work = {dice: dice**4 for dice in range(rules.dice, FREE_DICE - 1, -1)}
    progress(0)
    for dice, done in zip(work, accumulate(work.values()), strict=True):
        builder.add_tier(dice)
        progress(done / sum(work.values()))
    return Graph(
        builder.tiers,
        outcomes=_table(map(outcome_row, builder.outcomes)),
        counts=_table(count(outcome.board, outcome.picks) for outcome in builder.outcomes),
    )


class _Builder:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.tiers: dict[int, Tier] = {}
        self.outcomes: dict[Outcome, int] = {}
        self._hold_numbers: dict[Position, int] = {}
        self._menus: dict[object, Menu] = {}

    def add_tier(self, dice: int) -> None:
        rules = self.rules
        placed = self._explore(Position(hand=dice))
        holds = sorted(placed, key=self._most_moves_left)
        numbers = self._hold_numbers
        numbers.update({hold: number for number, hold in enumerate(holds)})

        nodes = {hold: PLACED * len(holds) + numbers[hold] for hold in holds}
        ends = [turn.outcome(hold, "chicken") for hold in holds]
        ends += [turn.outcome(hold, "bust") for hold in holds]
        forced = dict.fromkeys(p for after in placed.values() for p in after if p not in placed)
        for node, position in enumerate(forced, FORCED * len(holds)):
            nodes[position] = node
            ends.append(turn.outcome(position, turn.forced_ending(position) or "chicken"))

        options = []
        for number, hold in enumerate(holds):
            after = [nodes[position] for position in placed[hold]]
            reroll, bust = (block * len(holds) + number for block in (REROLL, BUST))
            for offer in self._menu(hold).offers:
                options.append([*(after[i] for i in offer), reroll] if offer else [reroll, bust])

        offers = [self._menu(hold).offers for hold in holds]
        self.tiers[dice] = Tier(
            holds=_table(map(hold_row, holds)),
            layer_starts=_starts(
                len(list(same)) for _, same in groupby(holds, self._most_moves_left)
            ),
            after_cube=np.array(
                [numbers[turn.spend_cube(rules, h._replace(cubes=1))] for h in holds]
            ),
            after_pick=np.array(
                [numbers[turn.pick_nose(h)] if turn.can_pick_nose(rules, h) else -1 for h in holds]
            ),
            outcomes=np.array([self.outcomes.setdefault(end, len(self.outcomes)) for end in ends]),
            roll_starts=_starts(map(len, offers)),
            chances=np.array([chance for offer in offers for chance in offer.values()]),
            option_starts=_starts(map(len, options)),
            options=np.array([node for choice in options for node in choice]),
        )

    def _explore(self, start: Position) -> dict[Position, list[Position]]:
        """Every hold that can follow without a cube, and where each of its placements leads."""
        placed: dict[Position, list[Position]] = {}
        waiting = [start]
        while waiting:
            hold = waiting.pop()
            if hold not in placed:
                placed[hold] = [turn.place(hold, each) for each in self._menu(hold).placements]
                waiting += [after for after in placed[hold] if not turn.forced_ending(after)]
                if turn.can_pick_nose(self.rules, hold):
                    waiting.append(turn.pick_nose(hold))
        return placed

    def _most_moves_left(self, hold: Position) -> int:
        """A sort key that falls with every placement and every pick, and so orders the layers."""
        return hold.hand + 2 * (self.rules.markers - hold.picks)

    def _menu(self, hold: Position) -> Menu:
        rules = self.rules
        levels = turn.open_levels(rules, hold.floor)
        room = (min(hold.hand, turn.room_left(rules, hold, level)) for level in levels)
        shape = (hold.hand, levels, *room)
        if shape not in self._menus:
            numbers: dict[Placement, int] = {}
            offers: dict[tuple[int, ...], float] = {}
            for faces, chance in rolls(rules, hold.hand):
                placements = turn.placements(rules, hold, faces)
                offer = tuple(numbers.setdefault(each, len(numbers)) for each in placements)
                offers[offer] = offers.get(offer, 0) + chance
            self._menus[shape] = Menu(list(numbers), offers)
        return self._menus[shape]


def _table(rows: Iterable[Row]) -> Ints:
    return np.array(list(rows), ROW_TYPE)


def _starts(lengths: Iterable[int]) -> Ints:
    return np.array([0, *accumulate(lengths)])
