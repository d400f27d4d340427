"""What every store does, and the grouping of many tables' writes into one transaction."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from .entries import Damaged, StoredRow, checked_log, with_checksum
from .statements import Row, Statement

T = TypeVar("T")

ANSWER_WITHIN = 4.0
DELETED_AT_ONCE = 50
PROBE_SIZE = 32 * 1024
GATHER_FOR = 0.008
"""While several tables are writing, the least time from the start of one commit to the next."""


class CannotOpen(Exception):
    """This database can't be used. The message says what to do."""


class InUse(CannotOpen):
    """Another server has this database."""


class StoreAway(Exception):
    """The database can't be read or written for now. A write may have been stored all the same."""


class StatementFailed(StoreAway):
    """The database is well, but refused a statement. Its transaction stored nothing."""


class Conflict(Exception):
    """The table's log is not where the writer thought it was, or another process owns it.

    Nothing was written.
    """


class Write(NamedTuple):
    """`entries` follow the entry numbered `after`, which is 0 for a new table.

    `statements` run in the same transaction, if and only if the entries are stored.
    """

    code: str
    after: int
    entries: Sequence[str]
    started: bool
    statements: Sequence[Statement] = ()

    def as_stored(self) -> "Write":
        numbered = enumerate(self.entries, self.after + 1)
        return self._replace(entries=[with_checksum(self.code, *entry) for entry in numbered])


Outcome = bool | Damaged | StatementFailed
"""Whether a write followed on from its log and was stored, or the fault of its own that it met."""


class DatabaseThread:
    """One thread, which does a database connection's work in order and off the event loop."""

    def __init__(
        self, faults: type[Exception], is_damage: Callable[[Exception], bool] = lambda _: False
    ) -> None:
        """`faults` is what the database's driver raises. `is_damage` picks those that last."""
        self._faults, self._is_damage = faults, is_damage
        self._executor = ThreadPoolExecutor(1, "store")

    async def run(self, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await asyncio.wrap_future(self._executor.submit(work))
        except TimeoutError:
            raise StoreAway(f"the database gave no answer in {ANSWER_WITHIN:g} s") from None
        except self._faults as fault:
            kind = Damaged if self._is_damage(fault) else StoreAway
            raise kind(" ".join(str(fault).split())) from fault

    def finish_with(self, work: Callable[[], None]) -> None:
        """Run one last piece of work, and stop the thread without waiting for it."""
        self._executor.submit(work)
        self._executor.shutdown(wait=False)


class Store(ABC):
    """An append-only log for each table. Subclasses supply the SQL, run in one thread."""

    shared = False
    """Whether several processes may use it at once."""

    def __init__(self, faults: type[Exception], is_damage: Callable[[Exception], bool]) -> None:
        self._thread = DatabaseThread(faults, is_damage)
        self._query_thread = DatabaseThread(faults, is_damage)
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._writes_fail = False
        self._last_codes: set[str] = set()
        self._last_began = 0.0

    async def append(self, write: Write) -> None:
        """Return once the entries would survive a power cut.

        Raises `Conflict`, `Damaged` or `StoreAway`.
        """
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((write.as_stored(), stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all_waiting())
        await asyncio.shield(stored)

    async def load(self, code: str) -> list[str]:
        """A table's entries in order; none if there is no such table. May raise `Damaged`."""
        return await self._thread.run(lambda: checked_log(code, self._read(code)))

    async def query(self, statement: Statement) -> list[Row]:
        """The rows of a SELECT. It has its own thread and connection, so no move waits for it.

        Raises `Damaged` or `StoreAway`.
        """
        return await self._query_thread.run(lambda: self._query(statement))

    @abstractmethod
    async def transact(self, statements: Sequence[Statement]) -> list[int]:
        """Run all the statements or none, and count the rows that each changed.

        These transactions take turns, across processes too, so a condition in one holds until
        it commits. Raises `StatementFailed`, `Damaged` or `StoreAway`.
        """

    async def writes_around(self, moment: float) -> tuple[float | None, float | None]:
        """Of the tables' last writes, the latest before this time and the earliest since."""
        return await self._thread.run(lambda: self._writes_around(moment))

    async def forget(
        self, lobbies_before: float, games_before: float, spared: Collection[str] = ()
    ) -> int:
        """Delete a batch of the tables last written before these times, and count them."""
        codes = list(spared)
        return await self._thread.run(lambda: self._delete_old(lobbies_before, games_before, codes))

    async def check(self) -> None:
        """Raise `StoreAway` unless a move could be stored now."""
        if not self._writes_fail:
            await self._check_reading()
            return
        # A full disk can still be read, so only a write shows that all is well again.
        code = f"probe {secrets.token_hex(8)}"
        with suppress(Damaged):
            await self.append(Write(code, 0, [secrets.token_hex(PROBE_SIZE // 2)], started=False))
            await self._thread.run(lambda: self._delete(code))

    async def _check_reading(self) -> None:
        """Read at one end of the codes, or else at the other: one damaged page is no outage."""
        try:
            with suppress(Damaged):
                await self.load("")
                return
            await self.load("~")
        except Damaged as fault:
            raise StoreAway(str(fault)) from None

    async def close(self) -> None:
        if self._writer:
            await self._writer
        with suppress(StoreAway):
            await self._query_thread.run(self._close_queries)
        with suppress(StoreAway):
            await self._thread.run(self._close)

    async def _write_all_waiting(self) -> None:
        while self._waiting:
            group = await self._gather()
            try:
                outcomes = await self._commit_group([write for write, _ in group])
            except Exception as fault:
                self._writes_fail = True
                for _, stored in group:
                    stored.set_exception(fault)
                continue
            self._writes_fail = False
            for (write, stored), outcome in zip(group, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    stored.set_exception(outcome)
                elif outcome:
                    stored.set_result(None)
                else:
                    stored.set_exception(Conflict(write.code))

    async def _gather(self) -> list[tuple[Write, asyncio.Future[None]]]:
        """Take the waiting writes, pausing up to `GATHER_FOR` so that more can share the commit.

        A commit costs far more than a write in it. There is no pause when the same tables write as
        last time, so a lone table never waits.
        """
        wait = self._last_began + GATHER_FOR - time.monotonic()
        if wait > 0 and self._last_codes != {write.code for write, _ in self._waiting}:
            await asyncio.sleep(wait)
        group, self._waiting = self._waiting, []
        self._last_codes, self._last_began = {write.code for write, _ in group}, time.monotonic()
        return group

    async def _commit_group(self, writes: Sequence[Write]) -> Sequence[Outcome]:
        """Commit the writes together. If one of them spoils that, commit each by itself."""
        try:
            return await self._thread.run(lambda: self._commit(writes, time.time()))
        except (Damaged, StatementFailed) as fault:
            if len(writes) == 1:
                return [fault]
        return [(await self._commit_group([write]))[0] for write in writes]

    @abstractmethod
    def _commit(self, writes: Sequence[Write], now: float) -> list[bool]:
        """Store, in one transaction, each write that follows on from its log. Say which did."""

    @abstractmethod
    def _query(self, statement: Statement) -> list[Row]: ...

    @abstractmethod
    def _close_queries(self) -> None: ...

    @abstractmethod
    def _read(self, code: str) -> list[StoredRow]: ...

    @abstractmethod
    def _writes_around(self, moment: float) -> tuple[float | None, float | None]: ...

    @abstractmethod
    def _delete(self, code: str) -> None: ...

    @abstractmethod
    def _delete_old(self, lobbies_before: float, games_before: float, spared: list[str]) -> int: ...

    @abstractmethod
    def _close(self) -> None: ...
