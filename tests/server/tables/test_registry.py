"""The registry, its rooms and their keepers, with no HTTP in between."""

import asyncio
import gc
import json
import sqlite3
import threading
import time
import weakref

import pytest

from emerald_skulls.server.settings import Settings
from emerald_skulls.server.socket.messages import read_command
from emerald_skulls.server.tables.registry import IDLE_AFTER, Registry
from emerald_skulls.server.tables.retention import DAY, Retention, forget_old_tables
from emerald_skulls.server.tables.subscriber import Visitor
from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.sqlite import SqliteStore
from emerald_skulls.table.clocks import Timeouts
from emerald_skulls.table.commands import NewTable
from emerald_skulls.table.presence import SCRIPT_LINGERS
from emerald_skulls.table.refusal import NotFound, Unavailable

ADA = "the hash of a token"
START = read_command({"id": "start", "do": "start"})


@pytest.fixture
async def registry(tmp_path):
    settings = Settings(timeouts=Timeouts(bot_delay=0), retention=Retention(idle_tables=50))
    registry = Registry(SqliteStore(tmp_path / "tables.db"), settings)
    yield registry
    await registry.close()


async def new_room(registry, **wish):
    return await registry.room(await registry.open_table(NewTable(name="Ada", **wish), ADA))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def seqs_told(visitor):
    return [json.loads(text)["seq"] for text in visitor.unsent]


async def test_ten_thousand_abandoned_tables_leave_memory_and_come_back(registry):
    watched = await new_room(registry)
    watched.enter(Visitor(ADA))
    abandoned = weakref.WeakSet()
    first = (await new_room(registry)).code
    for _ in range(20):
        abandoned.update(await asyncio.gather(*(new_room(registry) for _ in range(500))))
        await registry.let_idle_rooms_go(time.monotonic())
        assert len(registry.rooms) == 50 + 1

    await registry.let_idle_rooms_go(time.monotonic() + IDLE_AFTER)
    await asyncio.sleep(0)
    gc.collect()
    assert (list(registry.rooms.values()), len(abandoned)) == ([watched], 0)
    assert await (await registry.room(first)).command(ADA, START) == 2


async def test_bots_wait_in_an_empty_room_and_play_on_when_someone_comes(registry, monkeypatch):
    assert SCRIPT_LINGERS < IDLE_AFTER
    monkeypatch.setattr("emerald_skulls.table.presence.SCRIPT_LINGERS", 0)
    asked, choose = [], registry.pools.choose
    monkeypatch.setattr(registry.pools, "choose", lambda *go: asked.append(go) or choose(*go))
    room = await new_room(registry, bots=["casual"])
    await room.command(ADA, read_command({"id": 1, "do": "configure", "first": "p2"}))
    seq = await room.command(ADA, START)
    await registry.store.load(room.code)
    assert asked == []

    room.enter(visitor := Visitor(None))
    await until(lambda: max(seqs_told(visitor), default=0) > seq)


async def test_old_tables_are_deleted_unless_in_use(registry, monkeypatch):
    lobby, game, in_use = [await new_room(registry) for _ in range(3)]
    await game.command(ADA, START)
    in_use.enter(Visitor(ADA))

    async def kept_after(days):
        await registry.let_idle_rooms_go(time.monotonic() + IDLE_AFTER)
        later = time.time() + days * DAY
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: later)
            await forget_old_tables(registry.store, Retention(), registry.rooms)
        return [bool(await registry.store.load(room.code)) for room in (lobby, game, in_use)]

    assert await kept_after(6.9) == [True, True, True]
    assert await kept_after(7.1) == [False, True, True]
    assert await kept_after(365.1) == [False, False, True]
    with pytest.raises(NotFound):
        await registry.room(game.code)


@pytest.mark.parametrize("days", ["0", "inf", "nan"])
async def test_tables_can_be_kept_for_ever(database, days):
    store = open_store(database)
    await store.append(Write("A", 0, ["opened"], started=False))
    await forget_old_tables(store, Retention(lobby_days=float(days)), ())
    assert await store.load("A")
    await store.close()


async def test_a_commit_that_only_seemed_to_fail_is_found_and_counts_once(registry, monkeypatch):
    room, commit = await new_room(registry), registry.store._commit

    def commit_and_fail(*group):
        commit(*group)
        raise sqlite3.OperationalError("disk I/O error")

    room.enter(visitor := Visitor(ADA))
    with monkeypatch.context() as patch:
        patch.setattr(registry.store, "_commit", commit_and_fail)
        with pytest.raises(Unavailable):
            await room.command(ADA, START)
    await until(lambda: seqs_told(visitor)[-1] == 2)
    assert await room.command(ADA, START) == 2
    assert len(await registry.store.load(room.code)) == 2


async def test_a_write_under_way_is_neither_shown_early_nor_lost_by_a_stop(registry, monkeypatch):
    room, commit = await new_room(registry), registry.store._commit
    began, may_end = threading.Event(), threading.Event()

    def slow_commit(*group):
        began.set()
        may_end.wait(60)
        return commit(*group)

    monkeypatch.setattr(registry.store, "_commit", slow_commit)
    starting = asyncio.create_task(room.command(ADA, START))
    await until(began.is_set)
    looking = asyncio.create_task(room.look(ADA))
    await asyncio.sleep(0)
    room.keeper.close()
    reopening = asyncio.create_task(registry.room(room.code))
    await asyncio.sleep(0)
    assert (starting.done(), looking.done()) == (False, False)

    may_end.set()
    assert await starting == 2
    with pytest.raises(Unavailable):
        await looking
    assert (await (await reopening).look(ADA))["seq"] == 2


async def test_a_bet_that_waits_for_rivals_is_answered_when_the_room_closes(registry):
    room = await new_room(registry)
    for name in ("Bo", "Cy"):
        await room.join(name, name)
    room.enter(slow := Visitor("Cy"))
    slow.round_trips.append(0.3)
    await room.command(ADA, read_command({"id": 1, "do": "configure", "first": "p1"}))
    await room.command(ADA, START)
    await room.command(ADA, read_command({"id": 2, "do": "buy", "dice": 3}))
    answers = []
    bet = read_command({"id": 3, "do": "bet", "on": "final_jewel"})
    room.send(Visitor("Bo"), bet, answers.append)
    await room.keeper.finished()
    assert answers == []
    room.keeper.close()
    assert [answer.code for answer in answers] == ["storage_away"]


async def test_a_join_or_a_new_token_asked_for_twice_happens_once(registry):
    room = await new_room(registry)
    assert [await room.join("Bo", "Bo's") for _ in range(2)] == [1, 1]
    for _ in range(2):
        await room.replace_token(ADA, 0, "Ada's next")
    assert (await room.look("Ada's next"))["seq"] == 3
