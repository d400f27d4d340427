"""All the tables: opens new ones, loads stored ones into memory, and evicts idle ones."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count

from ...bots import LEVELS
from ...evaluation.solo.par import par
from ...store.entries import Damaged
from ...store.log import Conflict, StatementFailed, Store, StoreAway, Write
from ...table.commands import NewTable
from ...table.facts import Fact, Opened, Owner, from_stored
from ...table.handlers import seating, setup
from ...table.journal import Journal
from ...table.receipts import Receipt
from ...table.state import TableState
from ...table.table import TableConfig
from ..jobs.pools import Pools
from ..limits.rates import LONGEST_LOG, scaled
from ..refusals import no_such_table
from ..settings import Settings
from . import results
from .codes import derived_code, hashed, key_fingerprint, new_code, read_code, seat_token
from .handle import TableHandle
from .local import LocalTable
from .retention import Sweeper
from .store_faults import faults_reported, report

IDLE_AFTER = 60.0
EVICT_EVERY = 1.0
DELETE_OLD_EVERY = 3600.0
CODES_TRIED = 20


class Registry:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.pools = Pools()
        self.tables: dict[str, LocalTable] = {}
        self._settings = settings
        self._config = TableConfig(
            LEVELS, settings.timeouts, par, scaled(LONGEST_LOG, settings.limits), time.time
        )
        self._used_at: dict[str, float] = {}
        self._fetching: dict[str, asyncio.Task[TableHandle]] = {}
        self._tables_opened = count()

    async def find(self, typed_code: str) -> TableHandle:
        """The table with this code, loaded if need be. Raises `NotFound` or `StoreAway`."""
        code = read_code(typed_code)
        table = self.tables.get(code)
        if table and not table.actor.closed:
            self._used_at[code] = time.monotonic()
            return table
        if code not in self._fetching:
            self._fetching[code] = asyncio.create_task(self._fetch_once(code))
        return await asyncio.shield(self._fetching[code])

    async def check(self) -> None:
        """Raise `StoreAway` unless tables can be played now."""
        await self.store.check()

    async def open_table(self, request: NewTable, token: str, owner: Owner | None = None) -> str:
        return await self._open(
            request.language,
            lambda state: setup.initial_facts(state, request, token, LEVELS, owner),
        )

    async def open_table_for(
        self,
        people: Sequence[tuple[str, Owner]],
        language: str,
        then: Callable[[TableState], Iterable[Fact]],
        seed: str | None = None,
    ) -> str:
        """Open a table with a seat for each name and profile. The first is its host.

        `then` gives the facts that follow the seats, such as the settings and the start.
        Without a `seed`, the dice get a new one.
        """

        def first_facts(state: TableState) -> Iterable[Fact]:
            for name, owner in people:
                yield from seating.reserve(state, name, owner)
            yield from then(state)

        return await self._open(language, first_facts, seed)

    async def open_table_once(
        self, request: NewTable, retry_key: str, owner: Owner | None = None
    ) -> tuple[str, bool]:
        """As `open_once`, with the opener's token derived from the key."""

        def first_facts(state: TableState) -> Iterable[Fact]:
            token = hashed(seat_token(retry_key, state.code))
            return setup.initial_facts(state, request, token, LEVELS, owner)

        return await self.open_once(retry_key, request.language, first_facts)

    async def open_once(
        self, retry_key: str, language: str, first_facts: Callable[[TableState], Iterable[Fact]]
    ) -> tuple[str, bool]:
        """Open a table unless this key has. Returns its code, and whether it is new.

        The key decides which codes are tried, so retries meet at one code, where the store takes
        only the first. That holds across restarts and processes, with no index of keys.
        """
        seed, fingerprint = self._new_seed(), key_fingerprint(retry_key)
        for attempt in range(CODES_TRIED):
            opened = Opened(derived_code(retry_key, attempt), seed, language)
            if await self._store_new(opened, first_facts, ("opener", fingerprint)):
                return opened.code, True
            with suppress(Damaged):
                if any(fingerprint in entry for entry in (await self.store.load(opened.code))[:1]):
                    return opened.code, False
        raise _no_free_code()

    async def rematch(self, table: TableHandle, token: str | None) -> str:
        """The code of the table's rematch, which is opened if need be.

        The table stores a key first, so neither two processes nor a crash leave a spare lobby.
        """
        plan = await table.plan_rematch(token)
        if plan["code"]:
            return plan["code"]
        facts = plan["facts"]
        code, _ = await self.open_once(
            plan["key"], plan["language"], lambda _: map(from_stored, facts)
        )
        return await table.link_rematch(code)

    async def evict_idle(self, now: float) -> None:
        """Drop tables with no page from memory after `IDLE_AFTER`, or sooner if there are many."""
        idle = []
        for code, table in self.tables.items():
            if table.actor.broadcast.subscribers or table.actor.busy or code in self._fetching:
                self._used_at[code] = now
            else:
                idle.append(code)
        idle.sort(key=self._used_at.__getitem__, reverse=True)
        leaving = [
            code
            for rank, code in enumerate(idle)
            if rank >= self._settings.retention.idle_tables
            or now - self._used_at[code] >= IDLE_AFTER
        ]
        for code in leaving:
            self.tables.pop(code).actor.close()
            del self._used_at[code]
        if leaving:
            await self._on_evicted(leaving)

    async def run_cleanup(self) -> None:
        """Evict idle tables from memory and delete old ones from the store, until cancelled."""

        async def evict() -> None:
            while True:
                await asyncio.sleep(EVICT_EVERY)
                await self.evict_idle(time.monotonic())

        async def delete_old() -> None:
            sweeper = Sweeper(self.store, self._settings.retention)
            while True:
                await sweeper.sweep(self.tables)
                await asyncio.sleep(DELETE_OLD_EVERY)

        await asyncio.gather(evict(), delete_old())

    async def close(self) -> None:
        await self._close_tables()
        self.pools.close()
        await self.store.close()

    async def _close_tables(self) -> None:
        actors = [table.actor for table in self.tables.values()]
        for actor in actors:
            actor.close()
        for actor in actors:
            await actor.finished()

    async def _on_evicted(self, codes: list[str]) -> None:
        """Called when tables leave memory. A cluster releases them here."""

    async def _fetch_once(self, code: str) -> TableHandle:
        try:
            if code in self.tables:
                await self.tables[code].actor.finished()
            with faults_reported(code):
                return await self._fetch(code)
        finally:
            del self._fetching[code]

    async def _fetch(self, code: str) -> TableHandle:
        stored = await self.store.load(code)
        if not stored:
            raise no_such_table()
        table = self.tables[code] = LocalTable(code, stored, self.store, self._config, self.pools)
        self._used_at[code] = time.monotonic()
        return table

    async def _open(
        self,
        language: str,
        first_facts: Callable[[TableState], Iterable[Fact]],
        seed: str | None = None,
    ) -> str:
        """Store a new table under a free code, and return the code."""
        seed = seed or self._new_seed()
        for _ in range(CODES_TRIED):
            opened = Opened(new_code(), seed, language)
            if await self._store_new(opened, first_facts):
                return opened.code
        raise _no_free_code()

    async def _store_new(
        self,
        opened: Opened,
        first_facts: Callable[[TableState], Iterable[Fact]],
        receipt: Receipt | None = None,
    ) -> bool:
        """Store a table's first entry. Returns False if its code is taken, or can't be used."""
        journal = Journal()
        with journal.entry(receipt):
            journal.write([opened])
            journal.write(first_facts(journal.state))
        entries, _ = journal.drain()
        listing = results.listing_of(journal.state)
        statements = list(results.statements(results.NOTHING_LISTED, listing, journal, time.time()))
        started = journal.state.game is not None
        try:
            await self.store.append(Write(opened.code, 0, entries, started, statements))
        except Conflict:
            return False
        except Damaged as fault:
            report("a new table's code leads to a damaged page", opened.code, fault)
            return False
        except StoreAway as fault:
            # A second daily table for one profile is meant to fail.
            if not (journal.state.daily and isinstance(fault, StatementFailed)):
                report("can't store a new table", None, fault)
            raise
        return True

    def _new_seed(self) -> str:
        if self._settings.dice_seed is None:
            return secrets.token_hex(32)
        return sha256(
            f"{self._settings.dice_seed} {next(self._tables_opened)}".encode()
        ).hexdigest()


def _no_free_code() -> StoreAway:
    fault = StoreAway(f"the database refused {CODES_TRIED} new codes in a row")
    report("can't store a new table", None, fault)
    return fault
