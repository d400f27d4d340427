"""All that can be asked of a table that this process owns. Every token here is a hash."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from ...store.log import Store
from ...table.commands import Command
from ...table.handlers import hints, seating, setup
from ...table.refusal import Refused
from ...table.state import Fact, TableState
from ...table.table import Answer, Reply, Table, TableConfig, seated
from ...table.views import table as view
from ...table.views.types import TableRecord
from ..jobs.pools import Pools
from .actor import Job, TableActor, storage_away
from .bot_driver import BotDriver
from .subscriber import Visitor

T = TypeVar("T")


class Room:
    """Asking twice changes no more than asking once, so a call can follow a table that moves."""

    def __init__(
        self, code: str, stored: list[str], store: Store, config: TableConfig, pools: Pools
    ) -> None:
        self.code = code
        self.keeper = TableActor(code, stored, store, config, self._at_rest)
        self._prompter = BotDriver(self.keeper, pools)

    def enter(self, visitor: Visitor) -> None:
        """Also for a visitor who is here already, and wants the whole state again."""
        self.keeper.broadcast.admit(visitor)
        self.keeper.wake()
        if self.keeper.closed:
            visitor.dismiss()

    def leave(self, visitor: Visitor) -> None:
        self.keeper.broadcast.see_out(visitor)
        self.keeper.presence.note_departure(visitor)
        self.keeper.wake()

    def react(self, visitor: Visitor, reaction: str) -> None:
        self.keeper.broadcast.react(visitor, reaction)

    def send(self, visitor: Visitor, command: Command, reply: Reply) -> None:
        """A page's command. It doesn't wait, so that the page's next message is timed truly."""
        arrived = time.monotonic()
        self.keeper.change(
            lambda table, _, held: table.submit(visitor.token, command, arrived, held), reply
        )

    async def command(self, token: str | None, command: Command) -> int:
        def submit(table: Table, now: float, reply: Reply) -> None:
            table.presence.note_request(table.state.bearer(token), now)
            table.submit(token, command, now, reply)

        return await self._change(submit)

    async def look(self, token: str | None) -> dict[str, Any]:
        def describe(table: Table) -> dict[str, Any]:
            state, now = table.state, time.monotonic()
            player = seated(state, token) if token else None
            table.presence.note_request(player, now)
            self.keeper.wake()
            shown = view.table_view(table, now)
            return {
                "seq": state.seq,
                "summary": state.game.summary() if state.game else None,
                "legal": view.legal_for(state, player) if player else [],
                "seat": state.seat_of(player) if player else None,
                "view": shown,
            }

        return await self._read(describe)

    async def is_seated(self, token: str | None) -> bool:
        return await self._read(lambda table: table.state.bearer(token) is not None)

    async def record(self) -> TableRecord:
        return await self._read(lambda table: view.record(table.state))

    async def hint(self, token: str | None, seat: int | None) -> dict[str, Any]:
        """Note that a seat has a hint. Gives the `seat`, and the `record` to work it out from."""
        asked: dict[str, Any] = {}

        def note(table: Table) -> Iterator[Fact]:
            asked["seat"] = table.seat_played_by(seated(table.state, token), seat)
            yield from hints.ask(table.state, asked["seat"])
            asked["record"] = view.record(table.state)

        await self._change(
            lambda table, now, reply: table.carry_out(lambda: note(table), now, reply)
        )
        return asked

    async def join(self, name: str, token: str) -> int:
        """Returns the new player's seat."""
        seat = 0

        def sit_down(state: TableState) -> Iterator[Fact]:
            nonlocal seat
            if not state.bearer(token):
                yield from seating.join(state, name, token)
            seat = state.seat_of(seated(state, token))

        def submit(table: Table, now: float, reply: Reply) -> None:
            table.carry_out(lambda: sit_down(table.state), now, reply)
            table.presence.note_request(table.state.bearer(token), now)

        await self._change(submit)
        return seat

    async def replace_token(self, host: str | None, seat: int, token: str) -> None:
        def replace(state: TableState) -> Iterator[Fact]:
            if not state.bearer(token):
                yield from seating.replace_token(state, seated(state, host), seat, token)

        await self._decide(replace)

    async def plan_rematch(self, token: str | None) -> dict[str, Any]:
        """The next table's `code`, or if there is none yet, its `language` and `facts`."""

        def plan(table: Table) -> dict[str, Any]:
            state = table.state
            seated(state, token)
            facts = setup.rematch_facts(state)
            return {"code": state.rematch, "language": state.language, "facts": facts}

        return await self._read(plan)

    async def link_rematch(self, code: str) -> str:
        """Returns the code that was linked first, if two players asked at once."""
        await self._decide(
            lambda state: [] if state.rematch else [{"fact": "rematch_opened", "code": code}]
        )
        return await self._read(lambda table: table.state.rematch or code)

    def _at_rest(self, table: Table, now: float) -> float | None:
        return self._prompter.prompt(table, now)

    async def _decide(self, decide: Callable[[TableState], Iterable[Fact]]) -> int:
        return await self._change(
            lambda table, now, reply: table.carry_out(lambda: decide(table.state), now, reply)
        )

    async def _change(self, job: Job) -> int:
        answered: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self.keeper.change(job, answered.set_result)
        answer = await asyncio.shield(answered)
        if isinstance(answer, Refused):
            raise answer
        return answer

    async def _read(self, reader: Callable[[Table], T]) -> T:
        answered: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def read(table: Table) -> None:
            try:
                if self.keeper.closed:
                    raise storage_away()
                answered.set_result(reader(table))
            except Exception as fault:
                answered.set_exception(fault)

        self.keeper.read(read)
        return await asyncio.shield(answered)
