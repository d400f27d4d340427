"""Serves other processes' requests and sockets at the tables that this process owns."""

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
from ..refusals import storage_away
from ..socket.messages import read_command
from ..tables.broadcast import PINGS_COUNTED, Subscriber
from ..tables.handle import TableHandle
from .rpc_messages import FromOwner, FromPage, ToOwner, pack

log = logging.getLogger(__name__)


class Peer:
    """Another process, and those of its pages that watch tables here."""

    def __init__(self, address: str, lease: Lease) -> None:
        self.address, self.lease = address, lease
        self.subscribers: dict[int, RemoteSubscriber] = {}
        self.round_trips: deque[float] = deque(maxlen=PINGS_COUNTED)

    def send(self, message: FromOwner) -> None:
        self.lease.send(self.address, message)


class RemoteSubscriber(Subscriber):
    """A page whose socket is at another process. What is pushed to it goes to that process."""

    def __init__(self, token: str | None, peer: Peer, number: int) -> None:
        super().__init__(token)
        self.messages: asyncio.Queue[FromPage] = asyncio.Queue()
        self.own_round_trip = 0.0
        self._peer, self._number = peer, number

    @property
    def round_trip(self) -> float:
        """The page's round trip plus that between the processes, since both delay a bet."""
        return self.own_round_trip + min(self._peer.round_trips, default=0)

    def push(self, text: str, n: int | None = None) -> None:
        if self.disconnected:
            return
        match self._peer.lease.last_unsent(self._peer.address):
            # One update travels once, however many of a process's pages it is for.
            case ["tell", numbers, same, _] if same is text:
                numbers.append(self._number)
            case _:
                self._peer.send(("tell", [self._number], text, n))

    def reply(self, command_number: int, answer: Answer) -> None:
        self._peer.send(("reply", self._number, command_number, pack(answer)))

    def disconnect(self) -> None:
        if not self.disconnected:
            self.disconnected = True
            self._peer.send(("dismiss", self._number))
            self.messages.put_nowait(("leave", self._number))


class RpcServer:
    def __init__(self, lease: Lease, find: Callable[[str], Awaitable[TableHandle]]) -> None:
        self.closed = False
        """Set at shutdown. Refusals are then withheld, so that callers ask the next owner."""
        self._lease, self._find = lease, find
        self._peers: dict[str, Peer] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def peers(self) -> set[str]:
        return set(self._peers)

    def receive(self, sender: str, message: ToOwner) -> None:
        if self.closed:
            return
        peer = self._peers.get(sender) or self._peers.setdefault(sender, Peer(sender, self._lease))
        match message:
            case ["call", number, code, method, *args]:
                self._start(self._answer(peer, number, code, method, args))
            case ["enter", number, code, token]:
                peer.subscribers[number] = RemoteSubscriber(token, peer, number)
                self._start(self._serve_subscriber(peer, number, code))
            case ["pong", sent_at, round_trips]:
                peer.round_trips.append(time.monotonic() - sent_at)
                for number, seconds in round_trips:
                    if number in peer.subscribers:
                        peer.subscribers[number].own_round_trip = seconds
            case [_, number, *_] if number in peer.subscribers:
                peer.subscribers[number].messages.put_nowait(message)

    def ping(self) -> None:
        for peer in self._peers.values():
            if peer.subscribers:
                peer.send(("ping", time.monotonic()))

    def drop_peers(self, addresses: set[str]) -> None:
        for address in addresses & self._peers.keys():
            for subscriber in self._peers.pop(address).subscribers.values():
                subscriber.disconnect()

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
            peer.send(("answer", number, pack(answer)))

    async def _serve_subscriber(self, peer: Peer, number: int, code: str) -> None:
        subscriber = peer.subscribers[number]
        try:
            with suppress(Refused, StoreAway):
                await _relay(await self._find(code), subscriber)
        finally:
            subscriber.disconnect()
            del peer.subscribers[number]


async def _relay(table: TableHandle, subscriber: RemoteSubscriber) -> None:
    """Subscribe a remote page, and pass its messages to the table in order until it leaves."""
    table.subscribe(subscriber)
    try:
        while True:
            match await subscriber.messages.get():
                case ["order", _, command_number, fields]:
                    table.send(
                        subscriber, read_command(fields), partial(subscriber.reply, command_number)
                    )
                case ["sync", _]:
                    table.subscribe(subscriber)
                case ["own_bets", _, own_bets]:
                    subscriber.status = subscriber.status._replace(own_bets=own_bets)
                case ["status", _, reading, newcomer]:
                    subscriber.set_status(reading, newcomer, subscriber.status.own_bets)
                    table.status_changed(subscriber)
                case ["react", _, reaction]:
                    table.react(subscriber, reaction)
                case ["leave", _]:
                    return
    finally:
        table.unsubscribe(subscriber)
