"""Decides whose job a worker takes next, and how much work an address may have waiting."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from ..refusals import too_busy

PLACES_OF_ADDRESS = 128
PLACES_IN_ALL = 1024
BYTES_PER_PLACE = 32 * 1024
OVERTAKE_AFTER = 0.2
"""The seconds for which a first hint waits behind tables, before it goes ahead of them."""
OVERTAKING_PAUSE = 2
"""The next waits so many times as long as that one took, so hints can't crowd tables out."""


class Priority(IntEnum):
    """What a job is for, the most urgent first."""

    TABLE = 0
    """A bot's move, which a running game waits for."""
    HINT = 1
    """A hint, or a question from the odds page."""
    BACKGROUND = 2
    """Getting ready for a lobby, or reading and reviewing a record or a file."""


class Ticket(NamedTuple):
    """What a job is for, and the address that it is done for."""

    priority: Priority
    address: str


class FairQueue:
    """Hands out slots by priority, and within a priority to each address in turn.

    A job is never interrupted, so of several slots one is kept from background work. On a full
    server some bot is always waiting, so now and then one hint overtakes the tables.
    """

    def __init__(self, slots: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._slots, self._clock = slots, clock
        self._hint_began = self._overtake_at = 0.0
        self._running: Counter[Priority] = Counter()
        self._waiting: dict[Priority, dict[str, deque[asyncio.Future[None]]]] = {
            priority: {} for priority in Priority
        }

    async def acquire(self, ticket: Ticket) -> None:
        """Wait for a slot, which must then be released. A cancelled wait takes none."""
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if ticket.priority is Priority.HINT and not self._waiting[Priority.HINT]:
            self._overtake_at = max(self._overtake_at, self._clock() + OVERTAKE_AFTER)
        self._waiting[ticket.priority].setdefault(ticket.address, deque()).append(granted)
        self._hand_out()
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self.release(ticket)
            raise

    def release(self, ticket: Ticket) -> None:
        self._running[ticket.priority] -= 1
        if ticket.priority is Priority.HINT:
            now = self._clock()
            self._overtake_at = now + OVERTAKING_PAUSE * (now - self._hint_began)
        self._hand_out()

    def _hand_out(self) -> None:
        may_overtake = not self._running[Priority.HINT] and self._clock() >= self._overtake_at
        if may_overtake and self._can_start(Priority.HINT):
            self._start_next(Priority.HINT)
        for priority in Priority:
            while self._can_start(priority):
                self._start_next(priority)

    def _start_next(self, priority: Priority) -> None:
        addresses = self._waiting[priority]
        address = next(iter(addresses))
        line = addresses.pop(address)
        granted = line.popleft()
        if line:
            addresses[address] = line
        if not granted.cancelled():
            if priority is Priority.HINT and not self._running[priority]:
                self._hint_began = self._clock()
            self._running[priority] += 1
            granted.set_result(None)

    def _can_start(self, priority: Priority) -> bool:
        if not self._waiting[priority]:
            return False
        most = max(self._slots - 1, 1) if priority is Priority.BACKGROUND else self._slots
        return self._running.total() < self._slots and self._running[priority] < most


class Places:
    """Limits the requests that are waiting or running, for each address and for all together."""

    def __init__(self) -> None:
        self._taken: Counter[str] = Counter()

    @contextmanager
    def taken(self, address: str, size: int = 0) -> Iterator[None]:
        """Hold a place, and more for an upload of `size` bytes. Raises `TooMuch`."""
        places = Counter({address: 1 + size // BYTES_PER_PLACE})
        if self._taken[address] + places[address] > PLACES_OF_ADDRESS:
            raise too_busy("this address has too much work waiting")
        if self._taken.total() + places[address] > PLACES_IN_ALL:
            raise too_busy("the server has too much to work out")
        self._taken += places
        try:
            yield
        finally:
            self._taken -= places
