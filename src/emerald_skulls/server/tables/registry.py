"""All the tables: opens new ones, brings stored ones into memory, and lets idle ones go."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import count

from ...bots import LEVELS
from ...evaluation.solo.par import par
from ...store.log import Conflict, Store, Write
from ...table.commands import NewTable
from ...table.handlers import setup
from ...table.journal import Journal
from ...table.state import Fact, TableState
from ...table.table import TableConfig
from ..cluster.rpc_client import RemoteTable
from ..jobs.pools import Pools
from ..limits.rates import LONGEST_LOG, scaled
from ..settings import Settings
from .codes import new_code, no_such_table, read_code
from .local import Room
from .retention import forget_old_tables

AnyRoom = Room | RemoteTable

IDLE_AFTER = 60.0
SWEEP_MEMORY_EVERY = 1.0
SWEEP_STORE_EVERY = 3600.0


class Registry:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.pools = Pools()
        self.rooms: dict[str, Room] = {}
        self._settings = settings
        self._config = TableConfig(
            LEVELS, settings.timeouts, par, scaled(LONGEST_LOG, settings.limits)
        )
        self._wanted_at: dict[str, float] = {}
        self._fetching: dict[str, asyncio.Task[AnyRoom]] = {}
        self._tables_opened = count()

    async def room(self, typed_code: str) -> AnyRoom:
        code = read_code(typed_code)
        room = self.rooms.get(code)
        if room and not room.keeper.closed:
            self._wanted_at[code] = time.monotonic()
            return room
        if code not in self._fetching:
            self._fetching[code] = asyncio.create_task(self._fetch_once(code))
        return await asyncio.shield(self._fetching[code])

    async def check(self) -> None:
        """Raise `StoreAway` unless tables can be played now."""
        await self.store.check()

    async def open_table(self, wish: NewTable, token: str) -> str:
        return await self._open(
            wish.language, lambda state: setup.furnish(state, wish, token, LEVELS)
        )

    async def rematch(self, room: AnyRoom, token: str | None) -> str:
        plan = await room.plan_rematch(token)
        code = plan["code"] or await self._open(plan["language"], lambda _: plan["facts"])
        return await room.link_rematch(code)

    async def let_idle_rooms_go(self, now: float) -> None:
        """A room with no page leaves after a while, and sooner if there are too many such."""
        idle = []
        for code, room in self.rooms.items():
            if room.keeper.broadcast.visitors or room.keeper.busy or code in self._fetching:
                self._wanted_at[code] = now
            else:
                idle.append(code)
        idle.sort(key=self._wanted_at.__getitem__, reverse=True)
        leaving = [
            code
            for rank, code in enumerate(idle)
            if rank >= self._settings.retention.idle_tables
            or now - self._wanted_at[code] >= IDLE_AFTER
        ]
        for code in leaving:
            self.rooms.pop(code).keeper.close()
            del self._wanted_at[code]
        if leaving:
            await self._left_memory(leaving)

    async def keep_house(self) -> None:
        async def sweep_memory() -> None:
            while True:
                await asyncio.sleep(SWEEP_MEMORY_EVERY)
                await self.let_idle_rooms_go(time.monotonic())

        async def sweep_store() -> None:
            while True:
                await forget_old_tables(self.store, self._settings.retention, self.rooms)
                await asyncio.sleep(SWEEP_STORE_EVERY)

        await asyncio.gather(sweep_memory(), sweep_store())

    async def close(self) -> None:
        await self._close_rooms()
        self.pools.close()
        await self.store.close()

    async def _close_rooms(self) -> None:
        keepers = [room.keeper for room in self.rooms.values()]
        for keeper in keepers:
            keeper.close()
        for keeper in keepers:
            await keeper.finished()

    async def _left_memory(self, codes: list[str]) -> None:
        """Nobody else is waiting for them, when this is the only process."""

    async def _fetch_once(self, code: str) -> AnyRoom:
        try:
            if code in self.rooms:
                await self.rooms[code].keeper.finished()
            return await self._fetch(code)
        finally:
            del self._fetching[code]

    async def _fetch(self, code: str) -> AnyRoom:
        stored = await self.store.load(code)
        if not stored:
            raise no_such_table()
        room = self.rooms[code] = Room(code, stored, self.store, self._config, self.pools)
        self._wanted_at[code] = time.monotonic()
        return room

    async def _open(self, language: str, furnish: Callable[[TableState], Iterable[Fact]]) -> str:
        seed = self._new_seed()
        while True:
            code, journal = new_code(), Journal()
            with journal.entry():
                journal.write(
                    [{"fact": "opened", "code": code, "seed": seed, "language": language}]
                )
                journal.write(furnish(journal.state))
            entries, _ = journal.take_news()
            try:
                await self.store.append(Write(code, 0, entries, started=False))
            except Conflict:
                continue
            return code

    def _new_seed(self) -> str:
        if self._settings.dice_seed is None:
            return secrets.token_hex(32)
        return sha256(
            f"{self._settings.dice_seed} {next(self._tables_opened)}".encode()
        ).hexdigest()
