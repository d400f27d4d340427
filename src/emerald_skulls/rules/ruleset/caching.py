"""Caches a function of a ruleset by the rules that change its answer."""

from collections.abc import Callable
from functools import lru_cache, wraps
from operator import attrgetter
from typing import Any, Literal, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def cached_by(
    key: Literal["turn_key", "pay_key", "play_key"], entries: int
) -> Callable[[Function], Function]:
    """Like `lru_cache`, for small answers, with this key of the first argument in its place.

    So rulesets that differ in other ways share answers, and the cache keeps none of them alive.
    """
    key_of = attrgetter(key)

    def decorate(function: Function) -> Function:
        @lru_cache(maxsize=entries)
        def slot(*_: object) -> list[object]:
            return []

        @wraps(function)
        def cached(rules: object, *args: object) -> object:
            answer = slot(key_of(rules), *args)
            if not answer:
                answer.append(function(rules, *args))
            return answer[0]

        vars(cached)["cache_clear"] = slot.cache_clear
        return cast("Function", cached)

    return decorate
