"""A table's queue: it applies each change, stores it, and only then broadcasts it."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial

from ...store.community.results import last_written
from ...store.entries import Damaged, replayed
from ...store.log import Conflict, Store, StoreAway, Write
from ...table.refusal import Refused
from ...table.table import Answer, Reply, Table, TableConfig
from ...table.timing.presence import Presence
from ..refusals import storage_away
from . import results
from .broadcast import Broadcast
from .store_faults import report, table_damaged

log = logging.getLogger(__name__)

RETRY_AFTER = 1.0

Job = Callable[[Table, float, Reply], None]
"""A change. It gets the table, the time, and a reply that is delivered once it is stored."""


class TableActor:
    """Runs all reads and changes of one table in turn, so that game code needs no lock."""

    def __init__(
        self,
        code: str,
        stored: list[str],
        store: Store,
        config: TableConfig,
        on_idle: Callable[[Table, float], float | None],
    ) -> None:
        """`on_idle` is called after each broadcast. It may return a time to wake the actor."""
        self.broadcast = Broadcast()
        self.closed = False
        self._code, self._stored, self._store, self._config = code, stored, store, config
        self._on_idle = on_idle
        self.presence = Presence(self.broadcast.subscribers)
        self._table = self._replay()
        self._listing = results.listing_of(self._table.state)
        self._jobs: list[tuple[Job, Reply]] = []
        self._readers: list[Callable[[Table], None]] = []
        self._open: set[Reply] = set()
        self._answers: list[tuple[Reply, Answer]] = []
        self._woken = False
        self._in_doubt = False
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None or bool(self._open)

    def change(self, job: Job, reply: Reply) -> None:
        """Queue a job. `reply` gets its answer once the change is stored."""
        if self.closed:
            reply(storage_away())
            return
        self._jobs.append((job, reply))
        self.wake()

    def read(self, reader: Callable[[Table], None]) -> None:
        """Call `reader` when the table next holds nothing unsaved, or has been `closed`."""
        if self._worker is None:
            reader(self._table)
        else:
            self._readers.append(reader)

    def wake(self) -> None:
        """Run a round soon, even with no job, to advance the clocks and update the pages."""
        self._woken = True
        if self._worker is None and not self.closed:
            self._worker = asyncio.create_task(self._work())

    def close(self) -> None:
        """Stop for good. Pages reconnect, and the table is loaded from the store again."""
        self.closed = True
        # Drop the reference to our owner. That cycle would keep the table until a full collection.
        self._on_idle = lambda table, now: None
        self._set_timer(None)
        for subscriber in self.broadcast.subscribers:
            subscriber.disconnect()
        if self._worker is None:
            self._refuse_all()

    async def finished(self) -> None:
        """After `close`, wait for the write that is under way."""
        if self._worker:
            await asyncio.wait([self._worker])

    async def _work(self) -> None:
        try:
            while self._woken and not self.closed:
                self._woken = False
                await self._round()
                self._serve_readers()
        except Conflict:
            log.warning("the store has moved on without us", extra={"table": self._code})
            self.close()
        except Damaged as fault:
            report("a table is damaged", self._code, fault)
            self._refuse_all(table_damaged)
            self.close()
        except Exception:
            log.exception("closing a table", extra={"table": self._code})
            self.close()
        finally:
            self._worker = None
        if self.closed:
            self._refuse_all()
            self._serve_readers()

    async def _round(self) -> None:
        try:
            if self._in_doubt:
                await self._catch_up()
            if not self.closed:
                await self._apply_store_broadcast()
        except (StoreAway, Damaged) as fault:
            damaged = isinstance(fault, Damaged)
            if damaged and self._in_doubt:
                raise  # The log can't be read back either.
            if not self._in_doubt:
                report("can't store a move", self._code, fault)
                self._in_doubt = True
                self._rebuild()
            self._refuse_all(table_damaged if damaged else storage_away)
            # Pages that came in meanwhile may still see what is stored.
            self.broadcast.update(self._table, [], time.monotonic())
            self._set_timer(time.monotonic() + RETRY_AFTER)

    async def _catch_up(self) -> None:
        """Reload the log after an outage, since a write that seemed to fail may be stored."""
        stored = await self._store.load(self._code)
        self._in_doubt = False
        if stored != self._stored:
            self._stored = stored
            self._rebuild()

    async def _apply_store_broadcast(self) -> None:
        table, now = self._table, time.monotonic()
        jobs, self._jobs = self._jobs, []
        self._open.update(reply for _, reply in jobs)
        for job, reply in jobs:
            job(table, now, partial(self._defer_reply, reply))
        table.advance(now)

        entries, events = table.journal.drain()
        if entries:
            await self._append(entries)

        self.broadcast.update(table, events, time.monotonic())
        answers, self._answers = self._answers, []
        for reply, answer in answers:
            self._open.remove(reply)
            reply(answer)
        moments = [table.next_wake(now), self._on_idle(table, time.monotonic())]
        self._set_timer(min(filter(None, moments), default=None))

    async def _append(self, entries: list[str]) -> None:
        """Store new entries, and in the same commit what they change in seats and results."""
        journal, moment = self._table.journal, time.time()
        listing = results.listing_of(journal.state)
        if results.is_tied_late(self._listing, listing):
            # A log holds no times. For a game that has no result yet, this is the nearest.
            rows = await self._store.query(last_written(self._code))
            moment = rows[0][0] if rows else moment
        statements = list(results.statements(self._listing, listing, journal, moment))
        started = journal.state.game is not None
        await self._store.append(Write(self._code, len(self._stored), entries, started, statements))
        self._stored += entries
        self._listing = listing

    def _defer_reply(self, reply: Reply, answer: Answer) -> None:
        self._answers.append((reply, answer))

    def _serve_readers(self) -> None:
        readers, self._readers = self._readers, []
        for reader in readers:
            reader(self._table)

    def _replay(self) -> Table:
        """Build the table from its stored log. Raises `Damaged`."""
        now = time.monotonic()
        return replayed(self._stored, lambda log: Table(log, self._config, self.presence, now))

    def _rebuild(self) -> None:
        """Rebuild the table from its stored log, and send every page the whole state."""
        self._table = self._replay()
        self._listing = results.listing_of(self._table.state)
        for subscriber in self.broadcast.subscribers:
            self.broadcast.add(subscriber)

    def _refuse_all(self, refusal: Callable[[], Refused] = storage_away) -> None:
        replies = [*self._open, *(reply for _, reply in self._jobs)]
        self._open, self._jobs, self._answers = set(), [], []
        for reply in replies:
            reply(refusal())

    def _set_timer(self, moment: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if moment is not None and not self.closed:
            # Add a millisecond: event loops round, and a timer that fires early must be set again.
            delay = moment - time.monotonic() + 0.001
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)
