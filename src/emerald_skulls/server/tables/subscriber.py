"""One page's connection, as a room sees it."""

import asyncio
from collections import deque

from pydantic_core import to_json

MOST_UNSENT = 256
PINGS_COUNTED = 8


class Visitor:
    """Telling it something never waits, so one that stops reading holds up nobody else."""

    def __init__(self, token: str | None) -> None:
        self.token = token
        self.told = 0
        self.round_trips: deque[float] = deque(maxlen=PINGS_COUNTED)
        self.unsent: deque[str] = deque()
        self.dismissed = False
        self.news = asyncio.Event()

    @property
    def round_trip(self) -> float:
        return min(self.round_trips, default=0)

    def tell(self, text: str, n: int | None = None) -> None:
        """`n` is the number of the table's latest update, if this message brings it."""
        if self.dismissed:
            return
        if n is not None:
            self.told = n
        self.unsent.append(text)
        self.news.set()
        if len(self.unsent) > MOST_UNSENT:
            self.unsent.clear()
            self.dismiss()

    def dismiss(self) -> None:
        """Hang up. The page calls again, and gets the whole state."""
        self.dismissed = True
        self.news.set()


def encode(kind: str, **fields: object) -> str:
    return to_json({"type": kind, **fields}).decode()
