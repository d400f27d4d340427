"""A table that this process owns."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from ...community.results import places
from ...store.log import Store
from ...table.commands import Command
from ...table.facts import Fact, Owner, PauseChanged, RematchAsked, RematchOpened, to_stored
from ...table.handlers import hints, seating, setup
from ...table.receipts import receipt_for
from ...table.refusal import Refused
from ...table.state import TableState
from ...table.table import Answer, Reply, Table, TableConfig, seated
from ...table.views import table as view
from ...table.views.overview import TableOverview, overview
from ...table.views.types import TableRecord
from ..jobs.pools import Pools
from ..limits.storage import StorageShares
from ..refusals import storage_away
from ..socket.messages import Reaction
from .actor import Job, TableActor
from .bot_driver import BotDriver
from .broadcast import Subscriber
from .codes import new_token
from .handle import HintInput, RematchPlan, TableSeen

T = TypeVar("T")


class LocalTable:
    """The `TableHandle` that turns each call into a job or a read on the table's actor."""

    def __init__(
        self, code: str, stored: list[str], store: Store, config: TableConfig, pools: Pools
    ) -> None:
        self.code = code
        self.actor = TableActor(code, stored, store, config, self._on_idle)
        self._bot_driver = BotDriver(self.actor, pools)
        self._storage: StorageShares | None = None
        self._size = sum(map(len, stored))

    def charge_to(self, address: str, storage: StorageShares) -> None:
        if self._storage is None:
            self._bot_driver.address, self._storage = address, storage

    def subscribe(self, subscriber: Subscriber) -> None:
        self.actor.broadcast.add(subscriber)
        self.actor.wake()
        if self.actor.closed:
            subscriber.disconnect()

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.actor.broadcast.remove(subscriber)
        self.actor.read(
            lambda table: table.presence.note_departure(
                table.state.player_with_token(subscriber.token)
            )
        )
        self.actor.wake()

    def status_changed(self, subscriber: Subscriber) -> None:
        self.actor.wake()

    def react(self, subscriber: Subscriber, reaction: Reaction) -> None:
        self.actor.broadcast.react(subscriber, reaction)

    def send(self, subscriber: Subscriber, command: Command, reply: Reply) -> None:
        arrived = time.monotonic()
        self.actor.change(
            lambda table, _, held: table.submit(subscriber.token, command, arrived, held), reply
        )

    async def command(self, token: str | None, command: Command) -> int:
        def submit(table: Table, now: float, reply: Reply) -> None:
            table.presence.note_request(table.state.player_with_token(token), now)
            table.submit(token, command, now, reply)

        return await self._change(submit)

    async def look(self, token: str | None) -> TableSeen:
        def attend(table: Table) -> TableSeen:
            player = seated(table.state, token) if token else None
            table.presence.note_request(player, time.monotonic())
            self.actor.wake()
            return _seen(table, token)

        return await self._read(attend)

    async def peek(self, token: str | None) -> TableSeen:
        return await self._read(lambda table: _seen(table, token))

    async def overview(self, token: str) -> TableOverview:
        return await self._read(lambda table: overview(table.state, seated(table.state, token)))

    async def is_seated(self, token: str | None) -> bool:
        return await self._read(lambda table: table.state.player_with_token(token) is not None)

    async def sealed_day(self) -> str | None:
        def read(table: Table) -> str | None:
            daily = table.state.daily
            return daily["day"] if daily and not table.day_is_over else None

        return await self._read(read)

    async def record(self) -> TableRecord:
        return await self._read(lambda table: view.record(table.state, table.day_is_over))

    async def hint(self, token: str | None, seat: int | None) -> HintInput:
        asked: list[HintInput] = []

        def note(table: Table) -> Iterator[Fact]:
            hinted = table.seat_played_by(seated(table.state, token), seat)
            yield from hints.ask(table.state, hinted)
            asked.append({"seat": hinted, "record": view.record(table.state)})

        await self._change(lambda table, now, reply: table.execute(lambda: note(table), now, reply))
        return asked[-1]

    async def join(self, name: str, token: str, owner: Owner | None = None) -> int:
        seat = 0

        def sit_down(state: TableState) -> Iterator[Fact]:
            nonlocal seat
            yield from seating.join(state, name, token, owner)
            seat = state.seat_of(seated(state, token))

        def submit(table: Table, now: float, reply: Reply) -> None:
            table.execute(lambda: sit_down(table.state), now, reply)
            table.presence.note_request(table.state.player_with_token(token), now)

        await self._change(submit)
        return seat

    async def add_device(self, profile: str, token: str) -> int | None:
        seat = None

        def submit(table: Table, now: float, reply: Reply) -> None:
            nonlocal seat
            state = table.state
            player = state.player_of_profile(profile)
            if player is None:
                reply(state.seq)
                return
            seat = state.seat_of(player)
            # The receipt counts the entry against the player's allowance.
            receipt = receipt_for(player.id, f"{token} {state.seq}")
            table.execute(lambda: seating.add_device(player, token), now, reply, receipt)

        await self._change(submit)
        return seat

    async def tie(self, token: str, owner: Owner) -> bool:
        await self._decide(lambda state: seating.tie(state, seated(state, token), owner))
        return await self._read(lambda table: seated(table.state, token).owner == owner["profile"])

    async def replace_token(self, host: str | None, seat: int, token: str) -> None:
        def replace(state: TableState) -> Iterator[Fact]:
            if not state.player_with_token(token):
                yield from seating.replace_token(state, seated(state, host), seat, token)

        def submit(table: Table, now: float, reply: Reply) -> None:
            # The receipt counts the entry against its sender's allowance.
            sender = table.state.player_with_token(host)
            receipt = receipt_for(sender.id, token) if sender else None
            table.execute(lambda: replace(table.state), now, reply, receipt)

        await self._change(submit)

    async def halt(self) -> list[int]:
        await self._decide(lambda state: [PauseChanged(True)] if state.stage == "playing" else [])
        return await self._read(lambda table: _places_so_far(table.state))

    async def plan_rematch(self, token: str | None) -> RematchPlan:
        plans: list[RematchPlan] = []

        def plan(state: TableState) -> Iterator[Fact]:
            seated(state, token)
            seating.check_not_daily(state)
            facts = [to_stored(fact) for fact in setup.rematch_facts(state)]
            code, key = state.rematch, state.rematch_key or new_token()
            plans.append({"code": code, "key": key, "language": state.language, "facts": facts})
            if not (code or state.rematch_key):
                yield RematchAsked(key)

        await self._decide(plan)
        return plans[-1]

    async def link_rematch(self, code: str) -> str:
        await self._decide(lambda state: [] if state.rematch else [RematchOpened(code)])
        return await self._read(lambda table: table.state.rematch or code)

    def _on_idle(self, table: Table, now: float) -> float | None:
        if self._storage and table.journal.size > self._size:
            self._storage.table_grew(self._bot_driver.address, table.journal.size - self._size)
            self._size = table.journal.size
        return self._bot_driver.drive(table, now)

    async def _decide(self, decide: Callable[[TableState], Iterable[Fact]]) -> int:
        return await self._change(
            lambda table, now, reply: table.execute(lambda: decide(table.state), now, reply)
        )

    async def _change(self, job: Job) -> int:
        answered: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self.actor.change(job, answered.set_result)
        answer = await asyncio.shield(answered)
        if isinstance(answer, Refused):
            raise answer
        return answer

    async def _read(self, reader: Callable[[Table], T]) -> T:
        answered: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def read(table: Table) -> None:
            try:
                if self.actor.closed:
                    raise storage_away()
                answered.set_result(reader(table))
            except Exception as fault:
                answered.set_exception(fault)

        self.actor.read(read)
        return await asyncio.shield(answered)


def _places_so_far(state: TableState) -> list[int]:
    game = state.game
    if game is None or game.over:
        return []
    gears = [-1 if player.bot else game.gears(seat) for seat, player in enumerate(state.players)]
    return places(gears, winners=[], solo=False)


def _seen(table: Table, token: str | None) -> TableSeen:
    state = table.state
    player = seated(state, token) if token else None
    return {
        "seq": state.seq,
        "summary": state.game.summary() if state.game else None,
        "legal": view.legal_for(state, player) if player else [],
        "seat": state.seat_of(player) if player else None,
        "view": view.table_view(table, time.monotonic()),
    }
