"""SQL that both SQLite and PostgreSQL take, with its values."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Row = tuple[Any, ...]
"""A BOOLEAN comes back as 0 or 1 from SQLite, so pass it through `bool`."""

Value = str | int | float | bool | None


class Statement(NamedTuple):
    """One statement. Every `?` in `sql` stands for the next of `values`, even inside quotes."""

    sql: str
    values: Sequence[Value] = ()


def marks(values: Sequence[Value]) -> str:
    """The placeholders for a list that is not empty, as in `IN (?, ?, ?)`."""
    return ", ".join("?" * len(values))
