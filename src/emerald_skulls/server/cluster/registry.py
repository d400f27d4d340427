"""A registry whose tables are spread over several processes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ...store.entries import Damaged
from ...store.log import Store, StoreAway
from ...store.postgres.lease import Lease
from ...store.postgres.log import PostgresStore
from ...store.postgres.notify import PeerMessage
from ..refusals import no_such_table
from ..settings import Settings
from ..tables.handle import TableHandle
from ..tables.local import LocalTable
from ..tables.registry import Registry
from .rpc_client import RemoteTable, RpcClient
from .rpc_messages import FROM_OWNER
from .rpc_server import RpcServer

log = logging.getLogger(__name__)


class Node:
    """This process as a member of the cluster: one lease, with its RPC client and server.

    When the lease ends, a new node takes this one's place.
    """

    def __init__(
        self, tables: dict[str, LocalTable], find: Callable[[str], Awaitable[TableHandle]]
    ) -> None:
        self.lease = Lease(self)
        self.rpc_client = RpcClient(self.lease.send)
        self.rpc_server = RpcServer(self.lease, find)
        self._tables = tables

    def receive(self, sender: str, message: PeerMessage) -> None:
        receiver = self.rpc_client if message[0] in FROM_OWNER else self.rpc_server
        receiver.receive(sender, message)

    def peers(self) -> set[str]:
        return self.rpc_client.peers() | self.rpc_server.peers()

    def renewed(self, gone: set[str]) -> None:
        self.rpc_client.drop_peers(gone)
        self.rpc_server.drop_peers(gone)
        self.rpc_server.ping()

    def ended(self, why: str) -> None:
        """Close every table and connection, since any table may have a new owner by now."""
        log.warning("lost the lease", extra={"lease": self.lease.id, "fault": why})
        for table in self._tables.values():
            table.actor.close()
        self.rpc_client.close()
        self.rpc_server.drop_peers(self.peers())


class ClusterRegistry(Registry):
    """Finds each table here or at its owner.

    A table belongs to the first process that is asked for it, until it goes idle there.
    """

    store: PostgresStore

    def __init__(self, store: Store, settings: Settings) -> None:
        assert isinstance(store, PostgresStore)
        super().__init__(store, settings)
        self._node: Node | None = None
        self._starting: asyncio.Task[Node] | None = None
        self._closing = False

    async def find(self, typed_code: str) -> TableHandle:
        await self._current_node()
        return await super().find(typed_code)

    async def check(self) -> None:
        await self._current_node()
        await super().check()

    async def close(self) -> None:
        self._closing = True
        if self._node:
            self._node.rpc_server.closed = True
            await self._close_tables()
            await self._node.lease.give_up()
        await super().close()

    async def _fetch(self, code: str) -> TableHandle:
        node = await self._current_node()
        owner = await self.store.claim(code)
        if owner is None:
            raise no_such_table()
        if owner == node.lease.id:
            table = await self._fetch_owned(code)
        else:
            table = RemoteTable(code, owner, node.rpc_client, self.find)
        if self._closing or not node.lease.lasts():
            if isinstance(table, LocalTable):
                table.actor.close()
            raise StoreAway("the lease has ended")
        return table

    async def _fetch_owned(self, code: str) -> TableHandle:
        try:
            return await super()._fetch(code)
        except Damaged:
            # With no owner, each process meets the damage itself, and can tell its own pages.
            await self._on_evicted([code])
            raise

    async def _on_evicted(self, codes: list[str]) -> None:
        # If releasing fails, we still own the tables, and load them again on request.
        with suppress(StoreAway, Damaged):
            await self.store.release(codes)

    async def _current_node(self) -> Node:
        if self._closing:
            raise StoreAway("the server is stopping")
        if self._node and self._node.lease.lasts():
            return self._node
        if self._starting is None or self._starting.done():
            self._starting = asyncio.create_task(self._start_node())
        return await asyncio.shield(self._starting)

    async def _start_node(self) -> Node:
        node = Node(self.tables, self.find)
        await node.lease.begin(self.store.conninfo, former=self.store.lease)
        self._node, self.store.lease = node, node.lease.id
        log.info("took a lease", extra={"lease": node.lease.id})
        return node
