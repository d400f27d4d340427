"""Speaks for this process's clients at the tables that other processes own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ...table.commands import BaseCommand, Command
from ...table.refusal import Refused
from ...table.table import Reply
from ..tables.actor import storage_away
from ..tables.subscriber import Visitor
from .rpc_results import unpack

Send = Callable[[str, list[Any]], None]
"""Posts a letter to a process."""

GIVE_UP_AFTER = 15.0


class OwnerGone(Exception):
    """The table must be looked for again."""


@dataclass
class Visit:
    number: int
    owner: str
    visitor: Visitor
    round_trip_told: float = 0
    replies: dict[int, Reply] = field(default_factory=dict)


class RpcClient:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._closed = False
        self._numbers = count()
        self._visits: dict[Visitor, Visit] = {}
        self._by_number: dict[int, Visit] = {}
        self._calls: dict[int, tuple[str, asyncio.Future[Any]]] = {}

    def peers(self) -> set[str]:
        called = {owner for owner, _ in self._calls.values()}
        return called | {visit.owner for visit in self._visits.values()}

    async def call(self, owner: str, code: str, method: str, *args: object) -> Any:
        if self._closed:
            raise OwnerGone
        number, answered = next(self._numbers), asyncio.get_running_loop().create_future()
        self._calls[number] = owner, answered
        self._send(owner, ["call", number, code, method, *args])
        try:
            answer = await answered
        finally:
            del self._calls[number]
        if isinstance(answer, Refused | OwnerGone):
            raise answer
        return answer

    def enter(self, owner: str, code: str, visitor: Visitor) -> None:
        if visit := self._visits.get(visitor):
            self._send(owner, ["sync", visit.number])
        elif self._closed or visitor.dismissed:
            visitor.dismiss()
        else:
            visit = Visit(next(self._numbers), owner, visitor)
            self._visits[visitor] = self._by_number[visit.number] = visit
            self._send(owner, ["enter", visit.number, code, visitor.token])

    def leave(self, visitor: Visitor) -> None:
        if visit := self._visits.pop(visitor, None):
            del self._by_number[visit.number]
            self._send(visit.owner, ["leave", visit.number])

    def react(self, visitor: Visitor, reaction: str) -> None:
        if visit := self._visits.get(visitor):
            self._send(visit.owner, ["react", visit.number, reaction])

    def order(self, visitor: Visitor, command: Command, reply: Reply) -> None:
        """A page that is dismissed before its answer comes sends the command again."""
        if visit := self._visits.get(visitor):
            number = next(self._numbers)
            visit.replies[number] = reply
            self._send(visit.owner, ["order", visit.number, number, _fields(command)])

    def hear(self, sender: str, letter: list[Any]) -> None:
        match letter:
            case ["tell", numbers, text, n]:
                for visit in filter(None, map(self._by_number.get, numbers)):
                    visit.visitor.tell(text, n)
            case ["reply", number, order, answer] if number in self._by_number:
                self._by_number[number].replies.pop(order)(unpack(answer))
            case ["dismiss", number] if number in self._by_number:
                self._dismiss(self._by_number[number].visitor)
            case ["answer", number, answer] if number in self._calls:
                self._answer(number, unpack(answer))
            case ["ping", sent_at]:
                self._send(sender, ["pong", sent_at, self._new_round_trips(sender)])

    def part_from(self, owners: set[str]) -> None:
        for visit in list(self._visits.values()):
            if visit.owner in owners:
                self._dismiss(visit.visitor)
        for number, (owner, _) in self._calls.items():
            if owner in owners:
                self._answer(number, OwnerGone())

    def close(self) -> None:
        self._closed = True
        self.part_from(self.peers())

    def _dismiss(self, visitor: Visitor) -> None:
        visitor.dismiss()
        self.leave(visitor)

    def _answer(self, number: int, answer: object) -> None:
        _, answered = self._calls[number]
        if not answered.done():
            answered.set_result(answer)

    def _new_round_trips(self, owner: str) -> list[tuple[int, float]]:
        changed = [
            visit
            for visit in self._visits.values()
            if visit.owner == owner and visit.visitor.round_trip != visit.round_trip_told
        ]
        for visit in changed:
            visit.round_trip_told = visit.visitor.round_trip
        return [(visit.number, visit.round_trip_told) for visit in changed]


class RemoteTable:
    """Stands in for the `Room` of a table that another process owns."""

    def __init__(
        self, code: str, owner: str, rpc_client: RpcClient, find: Callable[[str], Awaitable[object]]
    ) -> None:
        """`find` looks a table up anew."""
        self.code = code
        self._owner, self._rpc_client, self._find = owner, rpc_client, find

    def enter(self, visitor: Visitor) -> None:
        self._rpc_client.enter(self._owner, self.code, visitor)

    def leave(self, visitor: Visitor) -> None:
        self._rpc_client.leave(visitor)

    def react(self, visitor: Visitor, reaction: str) -> None:
        self._rpc_client.react(visitor, reaction)

    def send(self, visitor: Visitor, command: Command, reply: Reply) -> None:
        self._rpc_client.order(visitor, command, reply)

    async def command(self, token: str | None, command: Command) -> int:
        return int(await self._call("command", token, command))

    async def look(self, token: str | None) -> dict[str, Any]:
        return dict(await self._call("look", token))

    async def is_seated(self, token: str | None) -> bool:
        return bool(await self._call("is_seated", token))

    async def record(self) -> dict[str, Any]:
        return dict(await self._call("record"))

    async def hint(self, token: str | None, seat: int | None) -> dict[str, Any]:
        return dict(await self._call("hint", token, seat))

    async def join(self, name: str, token: str) -> int:
        return int(await self._call("join", name, token))

    async def replace_token(self, host: str | None, seat: int, token: str) -> None:
        await self._call("replace_token", host, seat, token)

    async def plan_rematch(self, token: str | None) -> dict[str, Any]:
        return dict(await self._call("plan_rematch", token))

    async def link_rematch(self, code: str) -> str:
        return str(await self._call("link_rematch", code))

    async def _call(self, method: str, *args: Any) -> Any:
        """Follows the table, if its owner dies or hands it over meanwhile."""
        plain = [_fields(arg) if isinstance(arg, BaseCommand) else arg for arg in args]
        try:
            async with asyncio.timeout(GIVE_UP_AFTER):
                with suppress(OwnerGone):
                    return await self._rpc_client.call(self._owner, self.code, method, *plain)
                return await getattr(await self._find(self.code), method)(*args)
        except TimeoutError:
            raise storage_away() from None


def _fields(command: BaseCommand) -> dict[str, Any]:
    # `configure` changes only the settings that were given.
    return command.model_dump(exclude_unset=True)
