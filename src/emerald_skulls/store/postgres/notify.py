"""Messages between server processes, carried by LISTEN and NOTIFY."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from threading import Event, Thread
from typing import Any

import psycopg

from .connection import Row

PeerMessage = Any
"""Any JSON array. Its first item names its kind, and the store reads only its own kinds."""

EVERYONE = "emerald_skulls"
PIECE_SIZE = 7800
"""A notification must be under 8,000 bytes, with its heading."""


class Outbox:
    """Batches the messages for each address into one JSON text, cut into pieces that fit."""

    def __init__(self, sender: str) -> None:
        self.waiting: defaultdict[str, list[PeerMessage]] = defaultdict(list)
        self._sender = sender
        # Pieces are numbered, as PostgreSQL drops equal notifications within a transaction.
        self._serials = count()

    def take(self) -> Iterator[tuple[str, str]]:
        """Each piece's channel and payload. They must be sent in one transaction."""
        waiting, self.waiting = self.waiting, defaultdict(list)
        for address, messages in waiting.items():
            text = json.dumps(messages, separators=(",", ":"))
            for start in range(0, len(text), PIECE_SIZE):
                end = start + PIECE_SIZE
                mark = "end" if end >= len(text) else "more"
                yield address, f"{self._sender} {next(self._serials)} {mark} {text[start:end]}"


class Inbox:
    """Listens in a thread of its own, and delivers on the event loop, in the order sent."""

    def __init__(
        self, deliver: Callable[[str, list[PeerMessage]], None], cut: Callable[[str], None]
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._deliver, self._cut = deliver, cut
        self._pieces: defaultdict[str, list[str]] = defaultdict(list)
        self._closed = Event()

    def listen(self, db: psycopg.Connection[Row], address: str) -> None:
        db.execute(f'LISTEN {EVERYONE}; LISTEN "{address}"')
        Thread(target=self._listen, args=[db], name="inbox", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _listen(self, db: psycopg.Connection[Row]) -> None:
        try:
            while not self._closed.is_set():
                for notification in db.notifies(timeout=0.5):
                    self._add_piece(notification.payload)
        except (psycopg.Error, ValueError) as fault:
            self._on_loop(self._cut, " ".join(str(fault).split()))
        finally:
            db.close()

    def _add_piece(self, payload: str) -> None:
        sender, _, mark, piece = payload.split(" ", 3)
        self._pieces[sender].append(piece)
        if mark == "end":
            self._on_loop(self._deliver, sender, json.loads("".join(self._pieces.pop(sender))))

    def _on_loop(self, callback: Callable[..., None], *args: object) -> None:
        if not self._closed.is_set():
            self._loop.call_soon_threadsafe(callback, *args)
