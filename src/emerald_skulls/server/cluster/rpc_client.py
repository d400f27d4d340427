"""Passes this process's requests and sockets on to the processes that own their tables."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ...table.commands import BaseCommand, Command
from ...table.facts import Owner
from ...table.refusal import Refused
from ...table.table import Reply
from ...table.views.overview import TableOverview
from ...table.views.types import TableRecord
from ..limits.storage import StorageShares
from ..refusals import storage_away
from ..socket.messages import Reaction
from ..tables.broadcast import Subscriber
from ..tables.handle import HintInput, RematchPlan, TableHandle, TableSeen
from .rpc_messages import Call, CommandFields, FromOwner, ToOwner, unpack

P = ParamSpec("P")
T = TypeVar("T")

Send = Callable[[str, ToOwner], None]
"""Sends a message to the process with this address."""

GIVE_UP_AFTER = 15.0


class OwnerGone(Exception):
    """The table's owner has stopped or lost its lease, so the table must be looked up again."""


@dataclass
class Subscription:
    """A page here that watches a table elsewhere. Messages name it by `number`."""

    number: int
    owner: str
    subscriber: Subscriber
    round_trip_sent: float = 0
    replies: dict[int, Reply] = field(default_factory=dict)


class RpcClient:
    """Sends calls and subscriptions to other processes, and matches their answers by number."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._closed = False
        self._numbers = count()
        self._subscriptions: dict[Subscriber, Subscription] = {}
        self._by_number: dict[int, Subscription] = {}
        self._calls: dict[int, tuple[str, asyncio.Future[Any]]] = {}

    def peers(self) -> set[str]:
        called = {owner for owner, _ in self._calls.values()}
        return called | {subscription.owner for subscription in self._subscriptions.values()}

    async def call(self, owner: str, code: str, method: str, *args: object) -> Any:
        if self._closed:
            raise OwnerGone
        number, answered = next(self._numbers), asyncio.get_running_loop().create_future()
        self._calls[number] = owner, answered
        call: Call = ("call", number, code, method, *args)
        self._send(owner, call)
        try:
            answer = await answered
        finally:
            del self._calls[number]
        if isinstance(answer, Refused | OwnerGone):
            raise answer
        return answer

    def subscribe(self, owner: str, code: str, subscriber: Subscriber) -> None:
        if subscription := self._subscriptions.get(subscriber):
            self._send(owner, ("sync", subscription.number))
        elif self._closed or subscriber.disconnected:
            subscriber.disconnect()
        else:
            subscription = Subscription(next(self._numbers), owner, subscriber)
            self._subscriptions[subscriber] = self._by_number[subscription.number] = subscription
            self._send(owner, ("enter", subscription.number, code, subscriber.token))
            status = subscriber.status
            if status.reading or status.newcomer or status.own_bets:
                self.status_changed(subscriber)

    def status_changed(self, subscriber: Subscriber) -> None:
        if subscription := self._subscriptions.get(subscriber):
            reading, newcomer, own_bets, _ = subscriber.status
            self._send(subscription.owner, ("own_bets", subscription.number, own_bets))
            self._send(subscription.owner, ("status", subscription.number, reading, newcomer))

    def unsubscribe(self, subscriber: Subscriber) -> None:
        if subscription := self._subscriptions.pop(subscriber, None):
            del self._by_number[subscription.number]
            self._send(subscription.owner, ("leave", subscription.number))

    def react(self, subscriber: Subscriber, reaction: Reaction) -> None:
        if subscription := self._subscriptions.get(subscriber):
            self._send(subscription.owner, ("react", subscription.number, reaction))

    def send_command(self, subscriber: Subscriber, command: Command, reply: Reply) -> None:
        """Forward a command. A page that is disconnected before the answer sends it again."""
        if subscription := self._subscriptions.get(subscriber):
            number = next(self._numbers)
            subscription.replies[number] = reply
            self._send(subscription.owner, ("order", subscription.number, number, _fields(command)))

    def receive(self, sender: str, message: FromOwner) -> None:
        match message:
            case ["tell", numbers, text, n]:
                for subscription in filter(None, map(self._by_number.get, numbers)):
                    subscription.subscriber.push(text, n)
            case ["reply", number, command_number, answer] if number in self._by_number:
                self._by_number[number].replies.pop(command_number)(unpack(answer))
            case ["dismiss", number] if number in self._by_number:
                self._disconnect(self._by_number[number].subscriber)
            case ["answer", number, answer] if number in self._calls:
                self._answer(number, unpack(answer))
            case ["ping", sent_at]:
                self._send(sender, ("pong", sent_at, self._new_round_trips(sender)))

    def drop_peers(self, owners: set[str]) -> None:
        """Disconnect the pages and fail the calls that depend on these processes."""
        for subscription in list(self._subscriptions.values()):
            if subscription.owner in owners:
                self._disconnect(subscription.subscriber)
        for number, (owner, _) in self._calls.items():
            if owner in owners:
                self._answer(number, OwnerGone())

    def close(self) -> None:
        self._closed = True
        self.drop_peers(self.peers())

    def _disconnect(self, subscriber: Subscriber) -> None:
        subscriber.disconnect()
        self.unsubscribe(subscriber)

    def _answer(self, number: int, answer: object) -> None:
        _, answered = self._calls[number]
        if not answered.done():
            answered.set_result(answer)

    def _new_round_trips(self, owner: str) -> list[tuple[int, float]]:
        changed = [
            subscription
            for subscription in self._subscriptions.values()
            if subscription.owner == owner
            and subscription.subscriber.round_trip != subscription.round_trip_sent
        ]
        for subscription in changed:
            subscription.round_trip_sent = subscription.subscriber.round_trip
        return [(subscription.number, subscription.round_trip_sent) for subscription in changed]


class RemoteTable:
    """The `TableHandle` of a table that another process owns."""

    def __init__(
        self,
        code: str,
        owner: str,
        rpc_client: RpcClient,
        find: Callable[[str], Awaitable[TableHandle]],
    ) -> None:
        """`find` looks the table up again when its owner is gone."""
        self.code = code
        self._owner, self._rpc_client, self._find = owner, rpc_client, find

    def charge_to(self, address: str, storage: StorageShares) -> None:
        """Do nothing, since each process counts only the tables that it owns."""

    def subscribe(self, subscriber: Subscriber) -> None:
        self._rpc_client.subscribe(self._owner, self.code, subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._rpc_client.unsubscribe(subscriber)

    def status_changed(self, subscriber: Subscriber) -> None:
        self._rpc_client.status_changed(subscriber)

    def react(self, subscriber: Subscriber, reaction: Reaction) -> None:
        self._rpc_client.react(subscriber, reaction)

    def send(self, subscriber: Subscriber, command: Command, reply: Reply) -> None:
        self._rpc_client.send_command(subscriber, command, reply)

    async def command(self, token: str | None, command: Command) -> int:
        return await self._call(TableHandle.command, token, command)

    async def look(self, token: str | None) -> TableSeen:
        return await self._call(TableHandle.look, token)

    async def peek(self, token: str | None) -> TableSeen:
        return await self._call(TableHandle.peek, token)

    async def overview(self, token: str) -> TableOverview:
        return await self._call(TableHandle.overview, token)

    async def is_seated(self, token: str | None) -> bool:
        return await self._call(TableHandle.is_seated, token)

    async def sealed_day(self) -> str | None:
        # Read from the view, which an owner of any release can give.
        dice = (await self.peek(None))["view"]["dice"]
        return dice.get("day") if dice["seed"] is None else None

    async def record(self) -> TableRecord:
        return await self._call(TableHandle.record)

    async def hint(self, token: str | None, seat: int | None) -> HintInput:
        return await self._call(TableHandle.hint, token, seat)

    async def join(self, name: str, token: str, owner: Owner | None = None) -> int:
        return await self._call(TableHandle.join, name, token, owner)

    async def add_device(self, profile: str, token: str) -> int | None:
        return await self._call(TableHandle.add_device, profile, token)

    async def tie(self, token: str, owner: Owner) -> bool:
        return await self._call(TableHandle.tie, token, owner)

    async def replace_token(self, host: str | None, seat: int, token: str) -> None:
        await self._call(TableHandle.replace_token, host, seat, token)

    async def halt(self) -> list[int]:
        return await self._call(TableHandle.halt)

    async def plan_rematch(self, token: str | None) -> RematchPlan:
        return await self._call(TableHandle.plan_rematch, token)

    async def link_rematch(self, code: str) -> str:
        return await self._call(TableHandle.link_rematch, code)

    async def _call(
        self,
        method: Callable[Concatenate[TableHandle, P], Awaitable[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Call the owner. If it dies or hands the table over meanwhile, call the next owner."""
        assert not kwargs, "arguments travel by position"
        name = method.__name__
        plain = [_fields(arg) if isinstance(arg, BaseCommand) else arg for arg in args]
        try:
            async with asyncio.timeout(GIVE_UP_AFTER):
                with suppress(OwnerGone):
                    return cast(
                        "T", await self._rpc_client.call(self._owner, self.code, name, *plain)
                    )
                return cast("T", await getattr(await self._find(self.code), name)(*args))
        except TimeoutError:
            raise storage_away() from None


def _fields(command: BaseCommand) -> CommandFields:
    # Defaults are left out, since `configure` changes only the settings that were given.
    return command.model_dump(exclude_unset=True)
