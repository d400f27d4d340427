"""Turns facts into numbered entries for the store, and stored entries back into a table."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import get_args

from .conduct import ConductTracker
from .facts import STORED_NAMES, Fact, PlayFact, Started, from_stored, to_stored
from .receipts import Receipt, receipt_for
from .state import TableState
from .views.types import Event

_GAME = {STORED_NAMES[kind] for kind in get_args(PlayFact | Started)}


class Journal:
    """Writes a table's log. An entry holds the facts of one command, or of one timeout."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.state = TableState()
        self.conduct = ConductTracker()
        self.receipts: dict[Receipt, int] = {}
        self.size = 0
        self.spent: Counter[str] = Counter()
        """By sender: the bytes of their entries other than the game's start and its play."""
        self._facts: list[dict[str, object]] = []
        self._sender: str | None = None
        self._unsaved: list[str] = []
        self._unsent: list[Event] = []
        for text in stored:
            entry = json.loads(text)
            self.state.seq += 1
            receipt = receipt_for(*entry["command"]) if "command" in entry else None
            self._sender = receipt[0] if receipt else None
            for fact in entry["facts"]:
                self._apply(from_stored(fact))
            self._count(entry["facts"], len(text), receipt)

    @contextmanager
    def entry(self, receipt: Receipt | None = None) -> Iterator[None]:
        """Gather the facts written inside the block into one entry, if there are any."""
        self._facts, self._sender = [], receipt[0] if receipt else None
        yield
        if not self._facts:
            return
        entry = {"facts": self._facts} | ({"command": receipt} if receipt else {})
        self._unsaved.append(json.dumps(entry, separators=(",", ":")))
        self._count(self._facts, len(self._unsaved[-1]), receipt)

    def write(self, facts: Iterable[Fact]) -> None:
        """Add facts to the open entry. Each is applied at once, as the next may depend on it."""
        for fact in facts:
            if not self._facts:
                self.state.seq += 1
            self._facts.append(to_stored(fact))
            self._unsent += self._apply(fact)

    def drain(self) -> tuple[list[str], list[Event]]:
        """Take the new entries and events. Store the entries before sending the events."""
        drained = self._unsaved, self._unsent
        self._unsaved, self._unsent = [], []
        return drained

    def _apply(self, fact: Fact) -> list[Event]:
        self.conduct.note(self.state, fact, self._sender)
        return self.state.apply(fact)

    def _count(self, facts: list[dict[str, object]], size: int, receipt: Receipt | None) -> None:
        self.size += size
        if receipt:
            self.receipts[receipt] = self.state.seq
            if facts[0]["fact"] not in _GAME:
                self.spent[receipt[0]] += size
