"""A page's WebSocket, from after its hello to its end."""

import asyncio
import secrets
import time
from functools import partial
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from ...table.commands import Configure
from ...table.refusal import BadInput, Refused, TooMuch
from ...table.table import Answer
from ..api.error_handlers import counted
from ..limits.caller import Caller
from ..tables.registry import AnyRoom
from ..tables.subscriber import Visitor, encode
from .messages import Hello, Order, Pong, React, Sync, read_command, read_message

DEAD_AFTER = 20.0
PING_WHEN_QUIET = 2.0
PING_AT_LEAST_EVERY = 8.0
QUICK_PINGS = 3
MOST_UNANSWERED = 16
DEAF_AFTER_TOO_MUCH = 0.02

CommandId = str | int | None


class Connection:
    def __init__(self, socket: WebSocket, caller: Caller, room: AnyRoom, visitor: Visitor) -> None:
        self._socket, self._caller, self._room, self._visitor = socket, caller, room, visitor
        self._pings: dict[int, float] = {}
        self._heard_at = self._spoke_at = self._pinged_at = time.monotonic()
        self._may_order = asyncio.Semaphore(MOST_UNANSWERED)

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
            text = await receive(self._socket)
            self._heard_at = time.monotonic()
            message = None
            try:
                message = read_message(text)
                await self._hear(message)
            except Refused as refusal:
                await self._turn_down(message, refusal)

    async def _hear(self, message: object) -> None:
        limits, address, token = self._caller.limits, self._caller.address, self._visitor.token
        match message:
            case Order():
                limits.command(address, token, self._heard_at)
                await self._hear_command(message.command)
            case Pong() if message.nonce in self._pings:
                self._visitor.round_trips.append(self._heard_at - self._pings.pop(message.nonce))
                if len(self._visitor.round_trips) < QUICK_PINGS:
                    self._ping()
            case Pong():
                # Too late, or made up. Either way it does nothing, so it must not come cheap.
                await asyncio.sleep(DEAF_AFTER_TOO_MUCH)
            case Sync():
                limits.sync(address, token, self._room.code)
                self._room.enter(self._visitor)
            case React():
                limits.reaction(address, token, self._room.code)
                self._room.react(self._visitor, message.reaction)
            case Hello():
                raise BadInput("bad_request", "`hello` comes only once")

    async def _hear_command(self, fields: dict[str, Any]) -> None:
        command = read_command(fields)
        if type(command) is Configure:
            await self._caller.bring_rules(command.rules)
        await self._may_order.acquire()
        reply = partial(self._answer, command.id, self._heard_at)
        self._room.send(self._visitor, command, reply)

    def _answer(self, command_id: CommandId, arrived: float, answer: Answer) -> None:
        self._may_order.release()
        self._caller.answered(self._visitor.token, answer, arrived)
        if isinstance(answer, Refused):
            self._refuse(command_id, answer)
        else:
            self._visitor.tell(encode("ack", id=command_id, seq=answer))

    async def _turn_down(self, message: object, refusal: Refused) -> None:
        """For what never reached the table. While we don't listen, a flood backs up unread."""
        caller, token = self._caller, self._visitor.token
        named = message.command.get("id") if isinstance(message, Order) else None
        self._refuse(named if isinstance(named, str | int) else None, refusal)
        if isinstance(refusal, TooMuch) or caller.limits.is_flooding(caller.address, token):
            await asyncio.sleep(DEAF_AFTER_TOO_MUCH)
        else:
            caller.limits.command_was_refused(caller.address, token)
            await asyncio.sleep(0)

    def _refuse(self, command_id: CommandId, refusal: Refused) -> None:
        self._visitor.tell(encode("refused", id=command_id, **counted(self._socket, refusal)))


async def receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(event.get("code", 1000))
    text: str | bytes = event.get("text") or event.get("bytes") or ""
    return text
