"""A page's WebSocket, from its hello to its end."""

import asyncio
import secrets
import time
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ..store.log import StoreAway
from ..table.refusal import BadInput, NotAllowed, Refused, Unavailable
from ..table.table import Answer
from .codes import hashed
from .messages import COMMAND, MESSAGE, Hello, Order, Pong, React, Sync
from .refusals import malformed
from .room import Room
from .visitor import Visitor, encode

router = APIRouter()

HELLO_WITHIN = 10.0
DEAD_AFTER = 20.0
PING_WHEN_QUIET = 2.0
PING_AT_LEAST_EVERY = 8.0
QUICK_PINGS = 3

CALL_AGAIN, FOR_GOOD = 1012, 4000


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    await socket.accept()
    # Starlette raises RuntimeError for a socket that is closed already.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(await _converse(socket, code))


async def _converse(socket: WebSocket, code: str) -> int:
    """Returns the close code."""
    try:
        _check_origin(socket)
        async with asyncio.timeout(HELLO_WITHIN):
            hello = _read(await _receive(socket))
        if not isinstance(hello, Hello):
            raise BadInput("bad_request", "the first message must be `hello`")
        room = await socket.app.state.hall.room(code)
    except (StoreAway, Unavailable, TimeoutError):
        return CALL_AGAIN
    except Refused as refusal:
        await socket.send_text(encode("refused", id=None, **refusal.to_dict()))
        return FOR_GOOD
    await Conversation(socket, room, Visitor(hashed(hello.token) if hello.token else None)).run()
    return CALL_AGAIN


class Conversation:
    def __init__(self, socket: WebSocket, room: Room, visitor: Visitor) -> None:
        self._socket, self._room, self._visitor = socket, room, visitor
        self._pings: dict[int, float] = {}
        self._heard_at = self._spoke_at = self._pinged_at = time.monotonic()

    async def run(self) -> None:
        self._room.enter(self._visitor)
        parts = [asyncio.create_task(part()) for part in (self._listen, self._speak, self._watch)]
        try:
            ended, _ = await asyncio.wait(parts, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*ended)
        finally:
            for part in parts:
                part.cancel()
            self._room.leave(self._visitor)

    async def _speak(self) -> None:
        visitor = self._visitor
        while not visitor.dismissed:
            await visitor.news.wait()
            visitor.news.clear()
            while visitor.unsent:
                await self._socket.send_text(visitor.unsent.popleft())
            self._spoke_at = time.monotonic()

    async def _watch(self) -> None:
        """Keep a quiet line alive and its round trip known, and end once it is dead."""
        self._ping()
        while not self._visitor.dismissed and time.monotonic() - self._heard_at < DEAD_AFTER:
            due = min(self._spoke_at + PING_WHEN_QUIET, self._pinged_at + PING_AT_LEAST_EVERY)
            wait = due - time.monotonic()
            if wait <= 0:
                self._ping()
            await asyncio.sleep(wait if wait > 0 else PING_WHEN_QUIET)

    def _ping(self) -> None:
        # A nonce that can't be guessed can't be answered early.
        nonce = secrets.randbits(32)
        self._pings[nonce] = self._pinged_at = time.monotonic()
        if len(self._pings) > QUICK_PINGS:
            del self._pings[next(iter(self._pings))]
        self._visitor.tell(encode("ping", nonce=nonce, n=self._visitor.told))

    async def _listen(self) -> None:
        while True:
            text = await _receive(self._socket)
            self._heard_at = time.monotonic()
            try:
                self._hear(_read(text))
            except Refused as refusal:
                self._answer(None, refusal)

    def _hear(self, message: object) -> None:
        match message:
            case Order():
                self._hear_command(message.command)
            case Pong() if message.nonce in self._pings:
                self._visitor.round_trips.append(self._heard_at - self._pings.pop(message.nonce))
                if len(self._visitor.round_trips) < QUICK_PINGS:
                    self._ping()
            case Sync():
                self._room.enter(self._visitor)
            case React():
                self._room.react(self._visitor, message.reaction)
            case Hello():
                raise BadInput("bad_request", "`hello` comes only once")

    def _hear_command(self, fields: dict[str, Any]) -> None:
        try:
            command = COMMAND.validate_python(fields)
        except ValidationError as error:
            named = fields.get("id")
            self._answer(named if isinstance(named, str | int) else None, malformed(error.errors()))
        else:
            self._room.send(self._visitor.token, command, partial(self._answer, command.id))

    def _answer(self, command_id: str | int | None, answer: Answer) -> None:
        if isinstance(answer, Refused):
            self._visitor.tell(encode("refused", id=command_id, **answer.to_dict()))
        else:
            self._visitor.tell(encode("ack", id=command_id, seq=answer))


async def _receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event.get("code", 1000))
    text: str | bytes = event.get("text") or event.get("bytes") or ""
    return text


def _read(text: str | bytes) -> object:
    try:
        return MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def _check_origin(socket: WebSocket) -> None:
    """Another site's page may not use a visitor's browser to reach us. Scripts send no origin."""
    origin = socket.headers.get("origin")
    address = socket.app.state.settings.address or ""
    ours = {socket.headers.get("host", "").lower(), urlsplit(address).netloc.lower()} - {""}
    if origin is not None and origin.lower().partition("://")[2] not in ours:
        raise NotAllowed("wrong_origin", "this page is not from this server")
