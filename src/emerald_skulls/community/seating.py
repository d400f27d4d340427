"""Deals the people at a club night to tables, avoiding repeats and sharing out who starts."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from operator import itemgetter
from random import Random

Seating = list[list[int]]
"""One round: the members' numbers at each table, in seat order. The first of them starts."""

LARGEST_TABLE = 4
SMALLEST_TABLE = 3
SEARCHES = 8
SWAPS_PER_SEARCH = 50
RANDOM_SWAPS = 0.1
"""The share of swaps that are made blindly, which gets the search out of a dead end."""


def table_count(people: int) -> int:
    """As few tables as seat everyone in threes and fours. Up to five people share one."""
    return max(1, min(math.ceil(people / LARGEST_TABLE), people // SMALLEST_TABLE))


def deal(people: Iterable[int], earlier: Sequence[Seating], random: Random) -> Seating:
    """Seat everyone once, at tables whose sizes differ by at most one.

    Those who have started least often start, and among them those who have played most.
    """
    played_at = [table for seating in earlier for table in seating]
    starts = Counter(table[0] for table in played_at)
    games = Counter(person for table in played_at for person in table)
    meetings = Counter(pair for table in played_at for pair in permutations(table, 2))

    queue = sorted(people)
    random.shuffle(queue)
    queue.sort(key=lambda person: (starts[person], -games[person]))
    count = table_count(len(queue))
    starters, others = queue[:count], queue[count:]

    def search() -> tuple[float, Seating]:
        random.shuffle(starters)
        random.shuffle(others)
        seating = [[starter, *others[number::count]] for number, starter in enumerate(starters)]
        return _Mixer(seating, meetings).mix(random)

    return min((search() for _ in range(SEARCHES)), key=itemgetter(0))[1]


class _Mixer:
    """A min-conflicts search, which swaps people between tables but leaves the starters in place.

    A pair costs the square of its earlier meetings, so a third meeting is worse than two seconds.
    """

    def __init__(self, seating: Seating, meetings: Counter[tuple[int, int]]) -> None:
        self._seating = seating
        self._costs = {pair: times**2 for pair, times in meetings.items()}
        self._movable = [(table, seat) for table in seating for seat in range(1, len(table))]

    def mix(self, random: Random) -> tuple[float, Seating]:
        """The lowest cost that the search comes by, and its seating."""
        best, lowest = self._seating, math.inf
        for _ in range(SWAPS_PER_SEARCH):
            cost = sum(self._cost(person, table) for table in self._seating for person in table)
            if cost < lowest:
                best, lowest = [list(table) for table in self._seating], cost
            if cost == 0 or len(self._seating) == 1:
                break
            self._move_someone(random)
        return lowest, best

    def _move_someone(self, random: Random) -> None:
        """Swap one person who faces an earlier opponent, usually to where that helps most."""
        repeating = [(at, seat) for at, seat in self._movable if self._cost(at[seat], at)]
        table, seat = random.choice(repeating)
        elsewhere = [(at, place) for at, place in self._movable if at is not table]
        random.shuffle(elsewhere)
        if random.random() < RANDOM_SWAPS:
            other, place = elsewhere[0]
        else:
            other, place = min(elsewhere, key=lambda to: self._swap_cost(table, seat, *to))
        table[seat], other[place] = other[place], table[seat]

    def _swap_cost(self, table: list[int], seat: int, other: list[int], place: int) -> int:
        one, two = table[seat], other[place]
        before = self._cost(one, table) + self._cost(two, other)
        after = self._cost(one, other) + self._cost(two, table) - 2 * self._cost(one, [two])
        return after - before

    def _cost(self, person: int, table: list[int]) -> int:
        return sum(self._costs.get((person, opponent), 0) for opponent in table)
