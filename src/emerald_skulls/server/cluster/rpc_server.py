"""Lets the clients of other processes in to the tables that this one owns."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from ...store.log import StoreAway
from ...store.postgres.lease import Lease
from ...table.refusal import Refused
from ...table.table import Answer
from ..socket.messages import read_command
from ..tables.actor import storage_away
from ..tables.registry import AnyRoom
from ..tables.subscriber import PINGS_COUNTED, Visitor
from .rpc_results import pack

log = logging.getLogger(__name__)


class Peer:
    """Another process, and the pages that it has sent here."""

    def __init__(self, address: str, lease: Lease) -> None:
        self.address, self.lease = address, lease
        self.visitors: dict[int, FarVisitor] = {}
        self.round_trips: deque[float] = deque(maxlen=PINGS_COUNTED)

    def send(self, *letter: object) -> None:
        self.lease.send(self.address, list(letter))


class FarVisitor(Visitor):
    def __init__(self, token: str | None, peer: Peer, number: int) -> None:
        super().__init__(token)
        self.letters: asyncio.Queue[list[Any]] = asyncio.Queue()
        self.own_round_trip = 0.0
        self._peer, self._number = peer, number

    @property
    def round_trip(self) -> float:
        """The way between the two processes slows a bet as much as the page's own line does."""
        return self.own_round_trip + min(self._peer.round_trips, default=0)

    def tell(self, text: str, n: int | None = None) -> None:
        if self.dismissed:
            return
        match self._peer.lease.last_unsent(self._peer.address):
            # One update travels once, however many of a process's pages it is for.
            case ["tell", numbers, same, _] if same is text:
                numbers.append(self._number)
            case _:
                self._peer.send("tell", [self._number], text, n)

    def reply(self, order: int, answer: Answer) -> None:
        self._peer.send("reply", self._number, order, pack(answer))

    def dismiss(self) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._peer.send("dismiss", self._number)
            self.letters.put_nowait(["leave"])


class RpcServer:
    def __init__(self, lease: Lease, find: Callable[[str], Awaitable[AnyRoom]]) -> None:
        self.closed = False
        """Once it is, callers get no refusals. They ask the next owner instead."""
        self._lease, self._find = lease, find
        self._peers: dict[str, Peer] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def peers(self) -> set[str]:
        return set(self._peers)

    def hear(self, sender: str, letter: list[Any]) -> None:
        if self.closed:
            return
        peer = self._peers.get(sender) or self._peers.setdefault(sender, Peer(sender, self._lease))
        match letter:
            case ["call", number, code, method, *args]:
                self._start(self._answer(peer, number, code, method, args))
            case ["enter", number, code, token]:
                peer.visitors[number] = FarVisitor(token, peer, number)
                self._start(self._attend(peer, number, code))
            case ["pong", sent_at, round_trips]:
                peer.round_trips.append(time.monotonic() - sent_at)
                for number, seconds in round_trips:
                    if number in peer.visitors:
                        peer.visitors[number].own_round_trip = seconds
            case [kind, number, *details] if number in peer.visitors:
                peer.visitors[number].letters.put_nowait([kind, *details])

    def ping(self) -> None:
        for peer in self._peers.values():
            if peer.visitors:
                peer.send("ping", time.monotonic())

    def part_from(self, addresses: set[str]) -> None:
        for address in addresses & self._peers.keys():
            for visitor in self._peers.pop(address).visitors.values():
                visitor.dismiss()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _answer(
        self, peer: Peer, number: int, code: str, method: str, args: list[Any]
    ) -> None:
        try:
            if method == "command":
                args[1] = read_command(args[1])
            answer = await getattr(await self._find(code), method)(*args)
        except Refused as refusal:
            answer = refusal
        except StoreAway:
            answer = storage_away()
        except Exception:
            log.exception("can't answer another process", extra={"table": code})
            answer = storage_away()
        if not (self.closed and isinstance(answer, Refused)):
            peer.send("answer", number, pack(answer))

    async def _attend(self, peer: Peer, number: int, code: str) -> None:
        visitor = peer.visitors[number]
        try:
            with suppress(Refused, StoreAway):
                await _converse(await self._find(code), visitor)
        finally:
            visitor.dismiss()
            del peer.visitors[number]


async def _converse(room: AnyRoom, visitor: FarVisitor) -> None:
    room.enter(visitor)
    try:
        while True:
            match await visitor.letters.get():
                case ["order", order, fields]:
                    room.send(visitor, read_command(fields), partial(visitor.reply, order))
                case ["sync"]:
                    room.enter(visitor)
                case ["react", reaction]:
                    room.react(visitor, reaction)
                case ["leave"]:
                    return
    finally:
        room.leave(visitor)
