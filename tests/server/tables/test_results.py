"""A game's result is stored once, with its last move, and outlives its log."""

import time
from itertools import count

import pytest
from pydantic import TypeAdapter

from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables import results
from emerald_skulls.server.tables.codes import hashed
from emerald_skulls.server.tables.registry import Registry
from emerald_skulls.store.community import games, profiles
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.statements import Statement
from emerald_skulls.table.commands import Command, NewTable
from emerald_skulls.table.facts import OpenedFor
from emerald_skulls.table.handlers import setup
from emerald_skulls.table.refusal import Refused
from tests.store.test_versions import restore

COMMAND = TypeAdapter(Command)
SMALL = {"pace": "relaxed", "rules": {"pot": 6}}
ids = count()


def owner(profile):
    return {"profile": profile, "goblin": 0}


async def with_two_profiles(database):
    store = open_store(database)
    for name in ("ada", "bo"):
        await profiles.add(store, name, name.title(), 0, f"key of {name}", time.time())
    return Registry(store, Settings())


@pytest.fixture
async def registry(database):
    registry = await with_two_profiles(database)
    yield registry
    await registry.close()


async def select(registry, sql):
    return await registry.store.query(Statement(sql))


async def do(table, token, **command):
    await table.command(token, COMMAND.validate_python({"id": next(ids), **command}))


async def two_at_a_table(registry, ada="ada", bo="bo"):
    code = await registry.open_table(NewTable(name="Ada", **SMALL), "a", ada and owner(ada))
    table = await registry.find(code)
    await table.join("Bo", "b", bo and owner(bo))
    await do(table, "a", do="start")
    return table


async def play_out(table, tokens="ab"):
    """Each seat sends its first legal command until the game is over. Returns the summary."""
    while True:
        for token in tokens:
            seen = await table.look(token)
            if seen["summary"]["over"]:
                return seen["summary"]
            if seen["legal"]:
                await do(table, token, **seen["legal"][0])


async def test_a_result_is_stored_once_and_outlives_its_log(registry):
    table = await two_at_a_table(registry)
    assert await select(registry, "SELECT 1 FROM results") == []
    summary = await play_out(table)
    await registry.rematch(table, "a")
    query = "SELECT profile, gears, rated_place = 1, counted FROM results ORDER BY seat"
    expected = [
        (profile, summary["gears"][seat], seat in summary["winners"], "played")
        for seat, profile in enumerate(["ada", "bo"])
    ]
    assert await select(registry, query) == expected
    assert await registry.store.forget(time.time() + 1, time.time() + 1) == 2
    assert await select(registry, query) == expected
    assert await select(registry, "SELECT 1 FROM seats UNION SELECT 1 FROM listings") == []


async def test_the_last_move_is_stored_only_with_its_result(registry, monkeypatch):
    def first_facts(state):
        yield OpenedFor({"kind": "daily", "day": "2026-12-25", "ends_at": 0})
        yield from setup.configure(state, dict(SMALL))
        yield from setup.start(state)

    table = await registry.find(
        await registry.open_table_for([("Ada", owner("ada"))], "en", first_facts)
    )
    await table.add_device("ada", "a")
    with monkeypatch.context() as broken:
        broken.setitem(results.AT_THE_END, "daily", lambda *_: [Statement("SELECT no_such")])
        with pytest.raises(Refused, match="can't save"):
            await play_out(table, "a")
    assert not (await table.look("a"))["summary"]["over"]
    assert await select(registry, "SELECT 1 FROM results") == []
    monkeypatch.setitem(results.AT_THE_END, "daily", lambda *_: [])
    await play_out(table, "a")
    assert await select(registry, "SELECT profile FROM results") == [("ada",)]


async def test_a_seat_tied_after_the_end_gets_its_result_but_no_rating(registry):
    table = await two_at_a_table(registry, bo=None)
    await play_out(table)
    for _ in range(2):
        assert await table.tie("b", owner("bo"))
    query = "SELECT profile, rated_place IS NULL FROM results ORDER BY seat"
    assert await select(registry, query) == [("ada", False), ("bo", True)]


async def test_the_running_totals_count_each_game_once_whenever_its_seats_are_tied(registry):
    winners = []
    for tied in (("ada", "bo"), ("ada", None), (None, None)):
        table = await two_at_a_table(registry, *tied)
        winners.append((await play_out(table))["winners"])
        for token, profile in (("b", "bo"), ("a", "ada")) * 2:
            assert await table.tie(token, owner(profile))

    for seat, (profile, friend) in enumerate([("ada", "bo"), ("bo", "ada")]):
        won, lost, tied = (winners.count(each) for each in ([seat], [1 - seat], [0, 1]))
        assert tuple(await games.totals(registry.store, profile)) == (3, won + tied, 0, 0)
        (record,) = await games.against_friends(registry.store, profile, 9)
        assert tuple(record) == (friend, friend.title(), 0, won, lost, tied)


async def test_a_game_of_the_first_release_gets_its_result_and_its_date(database):
    finished = restore(database, 1)["finished"]
    registry = await with_two_profiles(database)
    ((written_at,),) = await registry.store.query(
        Statement("SELECT written_at FROM tables WHERE code = ?", [finished["code"]])
    )
    table = await registry.find(finished["code"])
    assert await table.tie(hashed(finished["token"]), owner("ada"))
    rows = await select(registry, "SELECT profile, gears, ended_at FROM results ORDER BY seat")
    await registry.close()
    first, second = finished["summary"]["gears"]
    assert rows == [("ada", first, written_at), (None, second, written_at)]
