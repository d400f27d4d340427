"""A page's WebSocket: the route that lets it in, and the connection that serves it."""

import asyncio
import secrets
import time
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...store.log import StoreAway
from ...table.refusal import BadInput, NotAllowed, Refused, TooMuch, Unavailable
from ...table.table import Answer
from ..api.error_handlers import counted
from ..community.daily_access import check_may_see
from ..limits.caller import Caller
from ..refusals import storage_away
from ..tables.broadcast import Subscriber
from ..tables.codes import hashed
from ..tables.handle import TableHandle
from .messages import (
    CommandEnvelope,
    CommandId,
    Hello,
    Pong,
    React,
    Received,
    Status,
    Sync,
    encode,
    read_command,
    read_message,
)

router = APIRouter()

HELLO_WITHIN = 10.0
SOCKET_COSTS = 10
"""In requests: a new socket is sent the whole state, and everyone else an update."""

CLOSE_RECONNECT, CLOSE_TRY_LATER, CLOSE_FINAL = 1012, 1013, 4000

DEAD_AFTER = 20.0
PING_WHEN_QUIET = 2.0
PING_AT_LEAST_EVERY = 8.0
QUICK_PINGS = 3
MOST_UNANSWERED = 16
FLOOD_PAUSE = 0.02
STATUS_FLOOD_PAUSE = 0.5


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    """Serve one socket, and close it with a code that tells the page whether to reconnect."""
    await socket.accept()
    caller = Caller(socket)
    # Starlette raises RuntimeError for a socket that is closed already.
    with suppress(WebSocketDisconnect, RuntimeError), ExitStack() as until_closed:
        try:
            until_closed.enter_context(caller.limits.socket_from(caller.address))
            await _serve(socket, code, caller)
        except (StoreAway, Unavailable):
            await socket.send_text(_refused(socket, None, storage_away()))
            await socket.close(CLOSE_RECONNECT)
        except TimeoutError:
            await socket.close(CLOSE_RECONNECT)
        except Refused as refusal:
            await socket.send_text(_refused(socket, None, refusal))
            await socket.close(CLOSE_TRY_LATER if isinstance(refusal, TooMuch) else CLOSE_FINAL)
        else:
            await socket.close(CLOSE_RECONNECT)


async def _serve(socket: WebSocket, code: str, caller: Caller) -> None:
    """Check the limits, the origin and the `hello`, then run the connection until it ends."""
    limits = caller.limits
    await limits.request(caller.address, SOCKET_COSTS)
    _check_origin(socket)
    async with asyncio.timeout(HELLO_WITHIN):
        hello = read_message(await _receive(socket))
    if not isinstance(hello, Hello):
        raise BadInput("bad_request", "the first message must be `hello`")
    table = await caller.find_table(code)
    token = hashed(hello.token) if hello.token else None
    await check_may_see(socket, table, token)
    seated = token is not None and limits.is_crowded(table.code) and await table.is_seated(token)
    with ExitStack() as counted_while_open:
        counted_while_open.enter_context(
            limits.socket_at(caller.address, table.code, token, seated)
        )
        if caller.metrics:
            counted_while_open.enter_context(caller.metrics.sockets.track_inprogress())
        subscriber = Subscriber(token)
        subscriber.set_status(hello.reading, hello.newcomer, hello.own_bets)
        await Connection(socket, caller, table, subscriber).run()


def _check_origin(socket: WebSocket) -> None:
    """Refuse another site's page, which could use a user's browser. Scripts send no origin.

    A tunnel that rewrites `Host` passes the original on in `X-Forwarded-Host`. That needs no
    trusted proxy, because a page cannot add a header to a socket's request.
    """
    origin = socket.headers.get("origin")
    address = socket.app.state.settings.address or ""
    forwarded = socket.headers.get("x-forwarded-host", "").split(",")
    hosts = [socket.headers.get("host", ""), urlsplit(address).netloc, *forwarded]
    ours = {host.strip().lower() for host in hosts} - {""}
    if origin is not None and origin.lower().partition("://")[2] not in ours:
        raise NotAllowed("wrong_origin", "this page is not from this server")


class Connection:
    """A socket after its `hello`. Three loops read, write and ping, until any of them ends."""

    def __init__(
        self, socket: WebSocket, caller: Caller, table: TableHandle, subscriber: Subscriber
    ) -> None:
        self._socket, self._caller = socket, caller
        self._table, self._subscriber = table, subscriber
        self._pings: dict[int, float] = {}
        self._received_at = self._sent_at = self._pinged_at = time.monotonic()
        self._unanswered = asyncio.Semaphore(MOST_UNANSWERED)

    async def run(self) -> None:
        self._table.subscribe(self._subscriber)
        parts = [
            asyncio.create_task(part())
            for part in (self._read_loop, self._write_loop, self._ping_loop)
        ]
        try:
            await asyncio.wait(parts, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*(part for part in parts if part.done()))
        finally:
            # Empty the list. A failed task's traceback leads back here, and that cycle would keep
            # the table in memory until a full collection.
            while parts:
                parts.pop().cancel()
            self._table.unsubscribe(self._subscriber)

    async def _write_loop(self) -> None:
        subscriber = self._subscriber
        while not subscriber.disconnected:
            await subscriber.wakeup.wait()
            subscriber.wakeup.clear()
            while subscriber.unsent:
                await self._socket.send_text(subscriber.unsent.popleft())
            self._sent_at = time.monotonic()

    async def _ping_loop(self) -> None:
        """Ping to keep a quiet socket open and measure its round trip. Return once it is dead."""
        self._ping()
        while (
            not self._subscriber.disconnected and time.monotonic() - self._received_at < DEAD_AFTER
        ):
            due = min(self._sent_at + PING_WHEN_QUIET, self._pinged_at + PING_AT_LEAST_EVERY)
            wait = due - time.monotonic()
            if wait <= 0:
                self._ping()
            await asyncio.sleep(wait if wait > 0 else PING_WHEN_QUIET)

    def _ping(self) -> None:
        # The nonce is random, so that a page can't answer early to fake its round trip.
        nonce = secrets.randbits(32)
        self._pings[nonce] = self._pinged_at = time.monotonic()
        if len(self._pings) > QUICK_PINGS:
            del self._pings[next(iter(self._pings))]
        self._subscriber.push(
            encode({"type": "ping", "nonce": nonce, "n": self._subscriber.last_update})
        )

    async def _read_loop(self) -> None:
        while True:
            text = await _receive(self._socket)
            self._received_at = time.monotonic()
            message = None
            try:
                message = read_message(text)
                await self._handle(message)
            except Refused as refusal:
                await self._reject(message, refusal)

    async def _handle(self, message: Received) -> None:
        limits, address, token = self._caller.limits, self._caller.address, self._subscriber.token
        match message:
            case CommandEnvelope():
                limits.command(address, token, self._received_at)
                await self._handle_command(message.command)
            case Pong() if message.nonce in self._pings:
                self._subscriber.round_trips.append(
                    self._received_at - self._pings.pop(message.nonce)
                )
                if len(self._subscriber.round_trips) < QUICK_PINGS:
                    self._ping()
            case Pong():
                # A late or made-up pong. No rate limit counts these, so pause to slow a flood.
                await asyncio.sleep(FLOOD_PAUSE)
            case Sync():
                limits.sync(address, token, self._table.code)
                self._table.subscribe(self._subscriber)
            case Status():
                await self._handle_status(message)
            case React():
                limits.reaction(address, token, self._table.code)
                self._table.react(self._subscriber, message.reaction)
            case Hello():
                raise BadInput("bad_request", "`hello` comes only once")

    async def _handle_status(self, status: Status) -> None:
        """Past the limit a status is delayed, since refusing it could leave the game waiting."""
        try:
            limits = self._caller.limits
            limits.command(self._caller.address, self._subscriber.token, self._received_at)
        except TooMuch:
            await asyncio.sleep(STATUS_FLOOD_PAUSE)
        self._subscriber.set_status(status.reading, status.newcomer, status.own_bets)
        self._table.status_changed(self._subscriber)

    async def _handle_command(self, fields: dict[str, Any]) -> None:
        command = read_command(fields)
        await self._caller.admit(command)
        await self._unanswered.acquire()
        reply = partial(self._answer, command.id, self._received_at)
        self._table.send(self._subscriber, command, reply)

    def _answer(self, command_id: CommandId, arrived: float, answer: Answer) -> None:
        self._unanswered.release()
        self._caller.answered(self._subscriber.token, answer, arrived)
        if isinstance(answer, Refused):
            self._refuse(command_id, answer)
        else:
            self._subscriber.push(encode({"type": "ack", "id": command_id, "seq": answer}))

    async def _reject(self, message: Received | None, refusal: Refused) -> None:
        """Refuse a message that never reached the table, and charge its sender.

        A flooding sender also gets a pause in reading, so the flood backs up in their own buffers.
        """
        caller, token = self._caller, self._subscriber.token
        named = message.command.get("id") if isinstance(message, CommandEnvelope) else None
        self._refuse(named if isinstance(named, str | int) else None, refusal)
        if isinstance(refusal, TooMuch) or caller.limits.is_flooding(caller.address, token):
            await asyncio.sleep(FLOOD_PAUSE)
        else:
            caller.limits.command_was_refused(caller.address, token)
            await asyncio.sleep(0)

    def _refuse(self, command_id: CommandId | None, refusal: Refused) -> None:
        self._subscriber.push(_refused(self._socket, command_id, refusal))


def _refused(socket: WebSocket, command_id: CommandId | None, refusal: Refused) -> str:
    return encode({"type": "refused", "id": command_id, **counted(socket, refusal)})


async def _receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event.get("code", 1000))
    text: str | bytes = event.get("text") or event.get("bytes") or ""
    return text
