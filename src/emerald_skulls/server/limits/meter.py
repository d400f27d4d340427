"""A rate meter for many callers, in bounded memory."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

MOST_KEYS = 20_000


class Rate(NamedTuple):
    """A burst of `at_once`, and after that `each_second`."""

    at_once: float
    each_second: float


class Meter:
    """A leaky bucket for each key, kept as the moment when it will be empty."""

    def __init__(self, rate: Rate, scale: float = 1) -> None:
        """With a `scale` of 0, nobody ever waits."""
        self._step = 1 / (rate.each_second * scale) if scale else 0
        self._slack = max(rate.at_once / rate.each_second - self._step, 0)
        self._empty_at: OrderedDict[Hashable, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._empty_at)

    def wait(self, key: Hashable, now: float) -> float:
        """The seconds until this key may do one more."""
        return max(self._empty_at.get(key, now) - now - self._slack, 0)

    def charge(self, key: Hashable, now: float, cost: float = 1) -> None:
        """Add a cost without checking. An overfull bucket takes longer to drain."""
        self._empty_at[key] = max(self._empty_at.pop(key, now), now) + cost * self._step
        if len(self._empty_at) > MOST_KEYS:
            self._empty_at.popitem(last=False)

    def take(self, key: Hashable, now: float) -> float:
        """Charge for one and return 0, or charge nothing and return the wait."""
        wait = self.wait(key, now)
        if not wait:
            self.charge(key, now)
        return wait
