"""The registry, its tables and their actors, with no HTTP in between."""

import asyncio
import gc
import json
import sqlite3
import threading
import time
import weakref
from contextlib import suppress

import pytest
from fastapi import WebSocketDisconnect

from emerald_skulls.server.settings import Settings
from emerald_skulls.server.socket.connection import Connection
from emerald_skulls.server.socket.messages import read_command
from emerald_skulls.server.tables.broadcast import Subscriber
from emerald_skulls.server.tables.registry import IDLE_AFTER, Registry
from emerald_skulls.server.tables.retention import DAY, Retention, forget_old_tables
from emerald_skulls.store.log import StoreAway, Write
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.sqlite import SqliteStore
from emerald_skulls.table.commands import NewTable
from emerald_skulls.table.refusal import NotFound, Refused, Unavailable
from emerald_skulls.table.timing.clocks import Timeouts
from emerald_skulls.table.timing.presence import SCRIPT_PRESENCE_SECONDS

ADA = "the hash of a token"
START = read_command({"id": "start", "do": "start"})


@pytest.fixture
async def registry(tmp_path):
    settings = Settings(timeouts=Timeouts(bot_delay=0), retention=Retention(idle_tables=50))
    registry = Registry(SqliteStore(tmp_path / "tables.db"), settings)
    yield registry
    await registry.close()


async def new_table(registry, **options):
    return await registry.find(await registry.open_table(NewTable(name="Ada", **options), ADA))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def seqs_pushed(subscriber):
    return [json.loads(text)["seq"] for text in subscriber.unsent]


@pytest.fixture
def no_cycle_collector():
    """As in a server, where old objects in a cycle wait long for a full collection."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_cycle_collector")
async def test_ten_thousand_abandoned_tables_leave_memory_and_come_back(registry):
    watched = await new_table(registry)
    watched.subscribe(Subscriber(ADA))
    abandoned = weakref.WeakSet()
    first = (await new_table(registry)).code
    for _ in range(20):
        abandoned.update(await asyncio.gather(*(new_table(registry) for _ in range(500))))
        await registry.evict_idle(time.monotonic())
        assert len(registry.tables) == 50 + 1

    await registry.evict_idle(time.monotonic() + IDLE_AFTER)
    await asyncio.sleep(0)
    assert (list(registry.tables.values()), len(abandoned)) == ([watched], 0)
    assert await (await registry.find(first)).command(ADA, START) == 2


class SocketThatHangsUp:
    async def receive(self):
        return {"type": "websocket.disconnect"}

    async def send_text(self, text):
        pass


@pytest.mark.usefixtures("no_cycle_collector")
async def test_a_page_that_has_left_does_not_keep_its_table_in_memory(registry):
    table = await new_table(registry)
    with suppress(WebSocketDisconnect):
        await Connection(SocketThatHangsUp(), None, table, Subscriber(ADA)).run()
    await table.actor.finished()
    actor = weakref.ref(table.actor)
    del table
    await registry.evict_idle(time.monotonic() + IDLE_AFTER)
    await until(lambda: actor() is None)


async def test_bots_wait_at_an_empty_table_and_play_on_when_someone_comes(registry, monkeypatch):
    assert SCRIPT_PRESENCE_SECONDS < IDLE_AFTER
    monkeypatch.setattr("emerald_skulls.table.timing.presence.SCRIPT_PRESENCE_SECONDS", 0)
    asked, choose = [], registry.pools.choose
    monkeypatch.setattr(registry.pools, "choose", lambda *go: asked.append(go) or choose(*go))
    table = await new_table(registry, bots=["casual"])
    await table.command(ADA, read_command({"id": 1, "do": "configure", "first": "p2"}))
    seq = await table.command(ADA, START)
    await registry.store.load(table.code)
    assert asked == []

    table.subscribe(subscriber := Subscriber(None))
    await until(lambda: max(seqs_pushed(subscriber), default=0) > seq)


async def test_old_tables_are_deleted_unless_in_use(registry, monkeypatch):
    lobby, game, in_use = [await new_table(registry) for _ in range(3)]
    await game.command(ADA, START)
    in_use.subscribe(Subscriber(ADA))

    async def kept_after(days):
        await registry.evict_idle(time.monotonic() + IDLE_AFTER)
        later = time.time() + days * DAY
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: later)
            await forget_old_tables(registry.store, Retention(), registry.tables)
        return [bool(await registry.store.load(table.code)) for table in (lobby, game, in_use)]

    assert await kept_after(6.9) == [True, True, True]
    assert await kept_after(7.1) == [False, True, True]
    assert await kept_after(365.1) == [False, False, True]
    with pytest.raises(NotFound):
        await registry.find(game.code)


@pytest.mark.parametrize("days", ["0", "inf", "nan"])
async def test_tables_can_be_kept_for_ever(database, days):
    store = open_store(database)
    await store.append(Write("A", 0, ["opened"], started=False))
    await forget_old_tables(store, Retention(lobby_days=float(days)), ())
    assert await store.load("A")
    await store.close()


async def test_a_commit_that_only_seemed_to_fail_is_found_and_counts_once(registry, monkeypatch):
    table, commit = await new_table(registry), registry.store._commit

    def commit_and_fail(*group):
        commit(*group)
        raise sqlite3.OperationalError("disk I/O error")

    table.subscribe(subscriber := Subscriber(ADA))
    with monkeypatch.context() as patch:
        patch.setattr(registry.store, "_commit", commit_and_fail)
        with pytest.raises(Unavailable):
            await table.command(ADA, START)
    await until(lambda: seqs_pushed(subscriber)[-1] == 2)
    assert await table.command(ADA, START) == 2
    assert len(await registry.store.load(table.code)) == 2


async def test_a_write_under_way_is_neither_shown_early_nor_lost_by_a_stop(registry, monkeypatch):
    table, commit = await new_table(registry), registry.store._commit
    began, may_end = threading.Event(), threading.Event()

    def slow_commit(*group):
        began.set()
        may_end.wait(60)
        return commit(*group)

    monkeypatch.setattr(registry.store, "_commit", slow_commit)
    starting = asyncio.create_task(table.command(ADA, START))
    await until(began.is_set)
    looking = asyncio.create_task(table.look(ADA))
    await asyncio.sleep(0)
    table.actor.close()
    reopening = asyncio.create_task(registry.find(table.code))
    await asyncio.sleep(0)
    assert (starting.done(), looking.done()) == (False, False)

    may_end.set()
    assert await starting == 2
    with pytest.raises(Unavailable):
        await looking
    assert (await (await reopening).look(ADA))["seq"] == 2


async def test_a_bet_that_waits_for_rivals_is_answered_when_the_table_closes(registry):
    table = await new_table(registry)
    for name in ("Bo", "Cy"):
        await table.join(name, name)
    table.subscribe(slow := Subscriber("Cy"))
    slow.round_trips.append(0.3)
    await table.command(ADA, read_command({"id": 1, "do": "configure", "first": "p1"}))
    await table.command(ADA, START)
    await table.command(ADA, read_command({"id": 2, "do": "buy", "dice": 3}))
    answers = []
    bet = read_command({"id": 3, "do": "bet", "on": "final_jewel"})
    table.send(Subscriber("Bo"), bet, answers.append)
    await table.actor.finished()
    assert answers == []
    table.actor.close()
    assert [answer.code for answer in answers] == ["storage_away"]


async def test_a_join_or_a_new_token_asked_for_twice_happens_once(registry):
    table = await new_table(registry)
    assert [await table.join("Bo", "Bo's") for _ in range(2)] == [1, 1]
    for _ in range(2):
        await table.replace_token(ADA, 0, "Ada's next")
    assert (await table.look("Ada's next"))["seq"] == 3


async def test_opening_a_table_gives_up_when_every_code_is_refused(registry, monkeypatch, caplog):
    tried = []

    def refuse(writes, now):
        tried.extend(writes)
        assert len(tried) < 100
        return [False] * len(writes)

    monkeypatch.setattr(registry.store, "_commit", refuse)
    with pytest.raises(StoreAway, match="in a row"):
        await new_table(registry)
    assert "can't store a new table" in caplog.messages


async def test_damage_under_a_table_in_memory_is_named_and_closes_it(registry, monkeypatch, caplog):
    table = await new_table(registry)

    def corrupt(*_):
        fault = sqlite3.DatabaseError("database disk image is malformed")
        fault.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise fault

    for method in ("_commit", "_read"):
        monkeypatch.setattr(registry.store, method, corrupt)
    with pytest.raises(Refused) as refused:
        await table.command(ADA, START)
    assert refused.value.code == "table_damaged"
    await until(lambda: table.actor.closed)
    logged = {(record.table, record.fault) for record in caplog.records}
    assert logged == {(table.code, "database disk image is malformed")}
