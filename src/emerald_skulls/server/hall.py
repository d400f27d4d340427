"""All the tables: opens new ones, brings stored ones into memory, and lets idle ones go."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import count

from ..bots import LEVELS
from ..bots.solo.par import par
from ..store.log import Conflict, Store, Write
from ..table import setup
from ..table.commands import NewTable
from ..table.journal import Journal
from ..table.state import Fact, TableState
from ..table.table import House
from .codes import new_code, no_such_table, read_code
from .room import Room
from .settings import Settings
from .thinkers import Thinkers

IDLE_AFTER = 60.0


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self.rooms: dict[str, Room] = {}
        self._settings = settings
        self._house = House(LEVELS, settings.patience, par)
        self._wanted_at: dict[str, float] = {}
        self._tables_opened = count()

    async def room(self, typed_code: str) -> Room:
        code = read_code(typed_code)
        if not self._is_open(code):
            stored = await self.store.load(code)
            if not stored:
                raise no_such_table()
            # Someone else may have brought it in while we were reading.
            if not self._is_open(code):
                self.rooms[code] = Room(code, stored, self.store, self._house, self.thinkers)
        self._wanted_at[code] = time.monotonic()
        return self.rooms[code]

    async def open_table(self, wish: NewTable, token: str) -> str:
        return await self._open(
            wish.language, lambda state: setup.furnish(state, wish, token, LEVELS)
        )

    async def rematch(self, room: Room, token: str | None) -> str:
        plan = await room.plan_rematch(token)
        code = plan["code"] or await self._open(plan["language"], lambda _: plan["facts"])
        return await room.link_rematch(code)

    def let_idle_rooms_go(self, now: float) -> None:
        for code, room in list(self.rooms.items()):
            if room.keeper.audience.visitors or room.keeper.busy:
                self._wanted_at[code] = now
            elif now - self._wanted_at[code] >= IDLE_AFTER:
                room.keeper.close()
                del self.rooms[code], self._wanted_at[code]

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(IDLE_AFTER / 4)
            self.let_idle_rooms_go(time.monotonic())

    async def close(self) -> None:
        for room in self.rooms.values():
            room.keeper.close()
        self.thinkers.close()
        await self.store.close()

    def _is_open(self, code: str) -> bool:
        return code in self.rooms and not self.rooms[code].keeper.closed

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
