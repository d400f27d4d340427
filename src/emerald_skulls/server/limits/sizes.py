"""How large and how deep a message or a body may be."""

from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json

from ...table.refusal import BadInput, Refused

LARGEST_MESSAGE = 64 * 1024
LARGEST_RECORD = 1024 * 1024
MOST_MOVES = 10_000
DEEPEST = 20


class TooLarge(Refused):
    status = 413


def check_size(size: int, most: int) -> None:
    if size > most:
        raise TooLarge("too_large", f"the body is larger than {most // 1024} KB")


def check_json(text: str | bytes) -> None:
    """Refuse JSON that is too deep, or has NaN or lone surrogates, which Python would accept."""
    try:
        level = [from_json(text, allow_inf_nan=False)]
    except (ValueError, TypeError) as fault:
        if "recursion" in str(fault):
            raise _too_deep() from None
        raise BadInput("bad_request", f"not valid JSON: {fault}") from None
    for _ in range(DEEPEST + 1):
        nests = [value for value in level if isinstance(value, dict | list)]
        if not nests:
            return
        level = [value for nest in nests for value in _values(nest)]
    raise _too_deep()


def _values(nest: dict[str, Any] | list[Any]) -> Iterable[Any]:
    return nest.values() if isinstance(nest, dict) else nest


def _too_deep() -> BadInput:
    return BadInput("too_deep", f"the JSON is nested more than {DEEPEST} levels deep")
