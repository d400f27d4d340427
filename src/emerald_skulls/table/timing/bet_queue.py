"""Orders rival bets by when they were sent, so that a slow connection loses no race."""

from bisect import insort
from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class BetQueue(Generic[T]):
    """Holds live bets briefly, and releases them in the order in which they were sent.

    A bet counts as sent one credit before it arrived. A seat's credit is its whole round trip:
    the news of the hold took one half, and the bet the other.
    The earliest bet is held only until no rival's earlier one can still be on its way.
    """

    def __init__(self) -> None:
        self.credits: Mapping[int, float] = {}
        self._waiting: list[tuple[_Stamp, T]] = []

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def seats(self) -> set[int]:
        return {stamp.seat for stamp, _ in self._waiting}

    def add(self, seat: int, arrived: float, bet: T) -> None:
        stamp = _Stamp(arrived - self.credits.get(seat, 0), seat)
        insort(self._waiting, (stamp, bet), key=lambda entry: entry[0].sent)

    def longest_credit(self, seats: Iterable[int]) -> float:
        return max((self.credits.get(seat, 0) for seat in seats), default=0)

    def due(self, rivals: Iterable[int]) -> float:
        """When the earliest bet can be released. Rivals with a later bet queued don't count."""
        earliest, _ = self._waiting[0]
        return earliest.sent + self.longest_credit(set(rivals) - self.seats())

    def pop(self) -> T:
        _, bet = self._waiting.pop(0)
        return bet


class _Stamp(NamedTuple):
    sent: float
    seat: int
