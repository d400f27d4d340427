"""What every store does, and the grouping of many tables' writes into one transaction."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class CannotOpen(Exception):
    """This database can't be used. The message says what to do."""


class StoreAway(Exception):
    """The database can't be read or written for now."""


class Conflict(Exception):
    """The table's log is not where the writer thought it was. Nothing was written."""


class Write(NamedTuple):
    """`entries` follow the entry numbered `after`, which is 0 for a new table."""

    code: str
    after: int
    entries: Sequence[str]
    started: bool


class Store(ABC):
    """All work on the database is done by one thread, off the event loop."""

    faults: tuple[type[Exception], ...]
    """What the database's driver raises."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> None:
        """Return once the entries would survive a power cut."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all_waiting())
        await asyncio.shield(stored)

    async def load(self, code: str) -> list[str]:
        """A table's entries in order; none if there is no such table."""
        return await self._run(lambda: self._read(code))

    async def forget(self, lobbies_before: float, games_before: float) -> int:
        """Delete a batch of the tables last written before these times, and count them."""
        return await self._run(lambda: self._delete(lobbies_before, games_before))

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._close)
        self._thread.shutdown()

    async def _write_all_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                fitted = await self._commit_group([write for write, _ in group])
            except Exception as fault:
                for _, stored in group:
                    stored.set_exception(fault)
                continue
            for (write, stored), fits in zip(group, fitted, strict=True):
                if fits:
                    stored.set_result(None)
                else:
                    stored.set_exception(Conflict(write.code))

    async def _commit_group(self, writes: Sequence[Write]) -> list[bool]:
        return await self._run(lambda: self._commit(writes, time.time()))

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except self.faults as fault:
            raise StoreAway(str(fault)) from fault

    @abstractmethod
    def _commit(self, writes: Sequence[Write], now: float) -> list[bool]:
        """Store, in one transaction, each write that follows on from its log. Say which did."""

    @abstractmethod
    def _read(self, code: str) -> list[str]: ...

    @abstractmethod
    def _delete(self, lobbies_before: float, games_before: float) -> int: ...

    @abstractmethod
    def _close(self) -> None: ...
