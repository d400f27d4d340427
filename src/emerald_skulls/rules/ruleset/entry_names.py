"""Normalises the names of a ruleset's jackpots, bets and cards, however they were typed."""

import reprlib
from collections.abc import Callable

from ..errors import BadRuleset
from ..problem import Problem
from .fields import plain_lower, plain_upper, whole_number
from .merging import Document


def _card_number(name: str) -> object:
    try:
        return whole_number(name)
    except ValueError:
        return name


TABLES: dict[str, Callable[[str], object]] = {
    "jackpots": plain_lower,
    "bets": plain_lower,
    "betting_cards": plain_upper,
    "opposition": _card_number,
}
"""Each table of named entries, and how it spells a name."""


def respelled(given: Document) -> Document:
    """Normalise the entries' names, so that `Final_Jewel` changes `final_jewel` and is not new."""
    tables = (table for table in TABLES if isinstance(given.get(table), dict))
    return given | {table: _respelled_table(table, given[table]) for table in tables}


def _respelled_table(table: str, entries: Document) -> Document:
    typed_as: dict[str, str] = {}
    for typed in entries:
        first = typed_as.setdefault(str(TABLES[table](typed)), typed)
        if first != typed:
            both = {"first": reprlib.repr(first), "second": reprlib.repr(typed)}
            raise BadRuleset(Problem("same_entry", [table], **both))
    return {name: entries[typed] for name, typed in typed_as.items()}
