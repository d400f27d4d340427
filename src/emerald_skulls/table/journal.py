"""Turns facts into numbered entries for the store, and stored entries back into a table."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .facts import Fact, from_stored, to_stored
from .state import TableState
from .views.types import Event

Receipt = tuple[str, str | int]
"""Which command an entry came from: its sender's id, and its own."""


class Journal:
    """Writes a table's log. An entry holds the facts of one command, or of one timeout."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.state = TableState()
        self.receipts: dict[Receipt, int] = {}
        self.size = 0
        self._facts: list[dict[str, object]] = []
        self._unsaved: list[str] = []
        self._unsent: list[Event] = []
        for text in stored:
            entry = json.loads(text)
            self.size += len(text)
            self.state.seq += 1
            for fact in entry["facts"]:
                self.state.apply(from_stored(fact))
            if "command" in entry:
                self.receipts[tuple(entry["command"])] = self.state.seq

    @contextmanager
    def entry(self, receipt: Receipt | None = None) -> Iterator[None]:
        """Gather the facts written inside the block into one entry, if there are any."""
        self._facts = []
        yield
        if not self._facts:
            return
        entry = {"facts": self._facts} | ({"command": receipt} if receipt else {})
        self._unsaved.append(json.dumps(entry, separators=(",", ":")))
        self.size += len(self._unsaved[-1])
        if receipt:
            self.receipts[receipt] = self.state.seq

    def write(self, facts: Iterable[Fact]) -> None:
        """Add facts to the open entry. Each is applied at once, as the next may depend on it."""
        for fact in facts:
            if not self._facts:
                self.state.seq += 1
            self._facts.append(to_stored(fact))
            self._unsent += self.state.apply(fact)

    def drain(self) -> tuple[list[str], list[Event]]:
        """Take the new entries and events. Store the entries before sending the events."""
        drained = self._unsaved, self._unsent
        self._unsaved, self._unsent = [], []
        return drained
