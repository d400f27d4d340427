"""One process's right to own tables, for as long as it keeps in touch with the database."""

import asyncio
import secrets
import time
from contextlib import suppress
from typing import Protocol

import psycopg

from ..log import DatabaseThread, StoreAway
from .connection import Row, connect, rows
from .notify import EVERYONE, Inbox, Outbox, PeerMessage

LASTS = 5.0
RENEWED_EVERY = 1.0

TAKE = "INSERT INTO leases VALUES (%(id)s, now() + make_interval(secs => %(lasts)s))"
# Deleting a lease frees its tables. So whoever can still renew theirs has lost none.
RENEW = """
    WITH renewed AS (
        UPDATE leases SET until = now() + make_interval(secs => %(lasts)s) WHERE id = %(id)s
        RETURNING id
    ), lapsed AS (
        DELETE FROM leases WHERE id IN (
            SELECT id FROM leases WHERE until < now() AND id <> %(id)s FOR UPDATE SKIP LOCKED
        )
        RETURNING id
    )
    TABLE renewed UNION (SELECT id FROM leases WHERE id <> %(id)s EXCEPT TABLE lapsed)
"""
GIVE_UP = "DELETE FROM leases WHERE id = %(id)s"
SEND = "SELECT count(pg_notify(a, b)) FROM unnest(%(to)s::text[], %(pieces)s::text[]) AS t (a, b)"


class LeaseHolder(Protocol):
    """What a lease reports to: messages, renewals and its end."""

    def receive(self, sender: str, message: PeerMessage) -> None: ...

    def peers(self) -> set[str]:
        """The other leases that it exchanges messages with."""

    def renewed(self, gone: set[str]) -> None:
        """Called after each renewal. `gone` are those of its peers that have ended."""

    def ended(self, why: str) -> None: ...


class Lease:
    """A row in `leases`, renewed every second. Its `id` is also its address for messages.

    It ends at the first fault and is never resumed, so between two live leases no message is lost
    or out of order.
    """

    def __init__(self, holder: LeaseHolder) -> None:
        self.id = f"lease_{secrets.token_hex(8)}"
        self._holder = holder
        self._thread = DatabaseThread(psycopg.Error)
        self._db: psycopg.Connection[Row] | None = None
        self._inbox, self._outbox = Inbox(self._deliver, self._end), Outbox(self.id)
        self._until = 0.0
        self._ended = False
        self._renew_now = asyncio.Event()
        self._renewing: asyncio.Task[None] | None = None
        self._sending: asyncio.Task[None] | None = None

    async def begin(self, conninfo: str, former: str | None) -> None:
        """Take the lease. `former`, this process's last, is deleted to free its tables at once."""

        def take() -> None:
            self._db = connect(conninfo)
            # No move is stored here, and a slow disk should not cost a process its tables.
            self._db.execute("SET synchronous_commit = off")
            self._inbox.listen(connect(conninfo), self.id)
            rows(self._db, GIVE_UP, id=former)
            rows(self._db, TAKE, id=self.id, lasts=LASTS)

        self._until = time.monotonic() + LASTS
        try:
            await self._thread.run(take)
            await self._renew()
        except StoreAway:
            self._close()
            raise
        self._renewing = asyncio.create_task(self._keep_renewing())

    def lasts(self) -> bool:
        """Whether the lease holds, by our own clock, which runs out before the database's does."""
        if time.monotonic() >= self._until:
            self._end("it was not renewed in time")
        return not self._ended

    def send(self, to: str, message: PeerMessage) -> None:
        if self._ended:
            return
        self._outbox.waiting[to].append(message)
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all_waiting())

    def last_unsent(self, to: str) -> PeerMessage | None:
        """The newest message that waits for this address. The caller may still add to it."""
        messages = self._outbox.waiting.get(to)
        return messages[-1] if messages else None

    async def give_up(self) -> None:
        """Free all its tables at once, and tell the other processes so."""
        if self._renewing:
            self._renewing.cancel()
        with suppress(StoreAway):
            await self._query(GIVE_UP, id=self.id)
        self.send(EVERYONE, ["given_up"])
        if self._sending:
            await self._sending
        self._close()

    async def _keep_renewing(self) -> None:
        while self.lasts():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._renew_now.wait(), RENEWED_EVERY)
            self._renew_now.clear()
            try:
                await self._renew()
            except StoreAway as fault:
                self._end(str(fault))

    async def _renew(self) -> None:
        peers, asked_at = self._holder.peers(), time.monotonic()
        lasting = {id for (id,) in await self._query(RENEW, id=self.id, lasts=LASTS)}
        if self.id not in lasting:
            raise StoreAway("another process found that it had lapsed")
        # The renewal counts when this message returns, so a process that can't receive lapses too.
        self.send(self.id, ["renewed", asked_at])
        self._holder.renewed(peers - lasting)

    async def _send_all_waiting(self) -> None:
        try:
            while pieces := list(self._outbox.take()):
                to, texts = map(list, zip(*pieces, strict=True))
                await self._query(SEND, to=to, pieces=texts)
        except StoreAway as fault:
            self._end(str(fault))

    def _deliver(self, sender: str, messages: list[PeerMessage]) -> None:
        if not self.lasts():
            return
        for message in messages:
            match message:
                case ["renewed", asked_at]:
                    self._until = asked_at + LASTS
                case ["given_up"]:
                    self._renew_now.set()
                case _:
                    self._holder.receive(sender, message)

    async def _query(self, query: str, **values: object) -> list[Row]:
        db = self._db
        if db is None or not self.lasts():
            raise StoreAway("the lease has ended")
        return await self._thread.run(lambda: rows(db, query, **values))

    def _end(self, why: str) -> None:
        if not self._ended:
            self._close()
            self._holder.ended(why)

    def _close(self) -> None:
        def close() -> None:
            if self._db:
                self._db.close()

        if not self._ended:
            self._ended = True
            self._inbox.close()
            self._thread.finish_with(close)
