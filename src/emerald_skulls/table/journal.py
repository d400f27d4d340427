"""Turns facts into numbered entries for the store, and stored entries back into a table."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .state import Fact, TableState
from .views.types import Event

Receipt = tuple[str, str | int]
"""Which command an entry came from: its sender's id, and its own."""


class Journal:
    """An entry holds all that one command or one tick of the clock led to."""

    def __init__(self, stored: Iterable[str] = ()) -> None:
        self.state = TableState()
        self.receipts: dict[Receipt, int] = {}
        self.size = 0
        self._facts: list[Fact] = []
        self._unsaved: list[str] = []
        self._untold: list[Event] = []
        for text in stored:
            entry = json.loads(text)
            self.size += len(text)
            self.state.seq += 1
            for fact in entry["facts"]:
                self.state.apply(fact)
            if "command" in entry:
                self.receipts[tuple(entry["command"])] = self.state.seq

    @contextmanager
    def entry(self, receipt: Receipt | None = None) -> Iterator[None]:
        """Gather what is written inside into one entry. Nothing written, no entry."""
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
        """Apply each fact as it comes, since the next may depend on it."""
        for fact in facts:
            if not self._facts:
                self.state.seq += 1
            self._facts.append(fact)
            self._untold += self.state.apply(fact)

    def take_news(self) -> tuple[list[str], list[Event]]:
        """The entries to store and then the events to tell, since this was last asked."""
        news = self._unsaved, self._untold
        self._unsaved, self._untold = [], []
        return news
