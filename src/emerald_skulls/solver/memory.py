"""Caches that are bounded in bytes, for what the solver and the evaluation work out."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import inf
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1 << 20
ENTRY_BYTES = 800
"""About what a key and the objects around an answer's arrays take."""


def bytes_of(value: object) -> int:
    """The bytes in an array, in anything else that has `nbytes`, or in a tuple or list of such."""
    if hasattr(value, "nbytes"):
        return int(value.nbytes)
    return sum(map(bytes_of, value)) if isinstance(value, tuple | list) else 0


class ByteCache(LRUCache[Hashable, Any]):
    """A mapping that drops what was used longest ago. A value too large for it is kept alone."""

    def __init__(self, megabytes: int) -> None:
        most = megabytes * MEGABYTE
        super().__init__(most, lambda value: min(ENTRY_BYTES + bytes_of(value), most))


class Budget:
    """A bound on several caches together. Of all their entries, the one used longest ago goes."""

    def __init__(self) -> None:
        self.megabytes = inf
        self._caches: list[ByteCache] = []
        self._by_last_use: OrderedDict[tuple[int, Hashable], None] = OrderedDict()

    def add(self, cache: ByteCache) -> int:
        """Count this cache too. Returns the number by which it reports its entries."""
        self._caches.append(cache)
        return len(self._caches) - 1

    def note_use(self, number: int, key: Hashable) -> None:
        self._by_last_use[number, key] = None
        self._by_last_use.move_to_end((number, key))

    def forget(self, number: int, key: Hashable) -> None:
        self._by_last_use.pop((number, key), None)

    def enforce(self) -> None:
        """Drop entries until the rest fit, but never the newest."""
        most = self.megabytes * MEGABYTE
        while len(self._by_last_use) > 1 and sum(cache.currsize for cache in self._caches) > most:
            (number, key), _ = self._by_last_use.popitem(last=False)
            self._caches[number].pop(key, None)


class _BudgetedCache(ByteCache):
    def __init__(self, megabytes: int, budget: Budget) -> None:
        super().__init__(megabytes)
        self._budget, self._number = budget, budget.add(self)

    def __getitem__(self, key: Hashable) -> Any:
        value = super().__getitem__(key)
        self._budget.note_use(self._number, key)
        return value

    def __setitem__(self, key: Hashable, value: Any) -> None:
        super().__setitem__(key, value)
        self._budget.note_use(self._number, key)
        self._budget.enforce()

    def __delitem__(self, key: Hashable) -> None:
        super().__delitem__(key)
        self._budget.forget(self._number, key)


_budget = Budget()


def limit_caches(megabytes: int) -> None:
    """Keep all of this process's `byte_cache` and `remembered` caches within one budget."""
    _budget.megabytes = megabytes


def byte_cache(megabytes: int) -> LRUCache[Hashable, Any]:
    """A `ByteCache` that counts against the process's budget. It lasts as long as the process."""
    return _BudgetedCache(megabytes, _budget)


def remembered(
    megabytes: int, key: Callable[..., Hashable]
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function's answers, which must not grow afterwards.

    `key` gets the arguments, and returns what changes the answer. It must return no `Ruleset`,
    `Results` or other large object, which the cache would keep alive without counting it.
    """
    return cached(byte_cache(megabytes), key)
