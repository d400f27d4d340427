"""A registry whose tables are spread over several processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ...store.log import Store, StoreAway
from ...store.postgres.lease import Lease
from ...store.postgres.log import PostgresStore
from ...store.postgres.notify import Letter
from ..settings import Settings
from ..tables.codes import no_such_table
from ..tables.local import Room
from ..tables.registry import AnyRoom, Registry
from .rpc_client import RemoteTable, RpcClient
from .rpc_server import RpcServer

log = logging.getLogger(__name__)

FOR_THE_ENVOY = frozenset({"tell", "reply", "dismiss", "answer", "ping"})


class Term:
    """All that lasts as long as one lease."""

    def __init__(self, rooms: dict[str, Room], find: Callable[[str], Awaitable[AnyRoom]]) -> None:
        self.lease = Lease(self)
        self.rpc_client = RpcClient(self.lease.send)
        self.rpc_server = RpcServer(self.lease, find)
        self._rooms = rooms

    def hear(self, sender: str, letter: Letter) -> None:
        (self.rpc_client if letter[0] in FOR_THE_ENVOY else self.rpc_server).hear(sender, letter)

    def peers(self) -> set[str]:
        return self.rpc_client.peers() | self.rpc_server.peers()

    def renewed(self, gone: set[str]) -> None:
        self.rpc_client.part_from(gone)
        self.rpc_server.part_from(gone)
        self.rpc_server.ping()

    def ended(self, why: str) -> None:
        """Any table may have a new owner by now, so none can be shown any longer."""
        log.warning("lost the lease", extra={"lease": self.lease.id, "fault": why})
        for room in self._rooms.values():
            room.keeper.close()
        self.rpc_client.close()
        self.rpc_server.part_from(self.peers())


class ClusterRegistry(Registry):
    """A table belongs to the first process that is asked for it, until it goes idle there."""

    store: PostgresStore

    def __init__(self, store: Store, settings: Settings) -> None:
        assert isinstance(store, PostgresStore)
        super().__init__(store, settings)
        self._term: Term | None = None
        self._beginning: asyncio.Task[Term] | None = None
        self._closing = False

    async def room(self, typed_code: str) -> AnyRoom:
        await self._present_term()
        return await super().room(typed_code)

    async def check(self) -> None:
        await self._present_term()
        await super().check()

    async def close(self) -> None:
        self._closing = True
        if self._term:
            self._term.rpc_server.closed = True
            await self._close_rooms()
            await self._term.lease.give_up()
        await super().close()

    async def _fetch(self, code: str) -> AnyRoom:
        term = await self._present_term()
        owner = await self.store.claim(code)
        if owner is None:
            raise no_such_table()
        if owner == term.lease.id:
            room = await super()._fetch(code)
        else:
            room = RemoteTable(code, owner, term.rpc_client, self.room)
        if self._closing or not term.lease.lasts():
            if isinstance(room, Room):
                room.keeper.close()
            raise StoreAway("the lease has ended")
        return room

    async def _left_memory(self, codes: list[str]) -> None:
        # If this fails they stay ours, and come back here when they are asked for.
        with suppress(StoreAway):
            await self.store.release(codes)

    async def _present_term(self) -> Term:
        if self._closing:
            raise StoreAway("the server is stopping")
        if self._term and self._term.lease.lasts():
            return self._term
        if self._beginning is None or self._beginning.done():
            self._beginning = asyncio.create_task(self._begin_term())
        return await asyncio.shield(self._beginning)

    async def _begin_term(self) -> Term:
        term = Term(self.rooms, self.room)
        await term.lease.begin(self.store.conninfo, former=self.store.lease)
        self._term, self.store.lease = term, term.lease.id
        log.info("took a lease", extra={"lease": term.lease.id})
        return term
