"""Caches that are bounded in bytes, for what the solver and the evaluation work out."""

from collections.abc import Callable, Hashable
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


def byte_cache(megabytes: int) -> LRUCache[Hashable, Any]:
    """A mapping that drops what was used longest ago. A value too large for it is kept alone."""
    most = megabytes * MEGABYTE
    return LRUCache(most, lambda value: min(ENTRY_BYTES + bytes_of(value), most))


def remembered(
    megabytes: int, key: Callable[..., Hashable]
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function's answers, which must not grow afterwards.

    `key` gets the arguments, and returns what changes the answer. It must return no `Ruleset`,
    `Results` or other large object, which the cache would keep alive without counting it.
    """
    return cached(byte_cache(megabytes), key)
