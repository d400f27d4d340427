"""What every store does. Each test runs on SQLite and on PostgreSQL."""

import asyncio
import time

import pytest

from emerald_skulls.store.log import DELETED_AT_ONCE, Conflict, Write
from emerald_skulls.store.opening import open_store


@pytest.fixture
async def store(database):
    store = open_store(database)
    yield store
    await store.close()


def write(code, after, *entries, started=False):
    return Write(code, after, entries, started)


async def test_entries_come_back_in_order_after_reopening(database):
    store, entries = open_store(database), [str(number) for number in range(12)]
    await store.append(write("A", 0, *entries[:2]))
    await store.append(write("B", 0, "other"))
    await store.append(write("A", 2, *entries[2:]))
    await store.close()
    store = open_store(database)
    assert [await store.load(code) for code in "ABC"] == [entries, ["other"], []]
    await store.close()


@pytest.mark.parametrize("text", ["'); DROP TABLE tables; --", '{"a":"\\u0000\\""}', "%s 小明🎲"])
async def test_any_text_is_kept_as_it_is(store, text):
    await store.append(write(text, 0, text, text * 5000))
    assert await store.load(text) == [text, text * 5000]


@pytest.mark.parametrize(("code", "after"), [("A", 0), ("A", 1), ("A", 3), ("B", 2)])
async def test_a_write_must_follow_the_last_entry(store, code, after):
    await store.append(write("A", 0, "one", "two"))
    with pytest.raises(Conflict):
        await store.append(write(code, after, "astray"))
    assert [await store.load(code) for code in "AB"] == [["one", "two"], []]


@pytest.mark.parametrize("after", [0, 1])
async def test_of_two_rival_writes_one_is_stored_and_other_tables_are_not_hurt(store, after):
    before = ["one"][:after]
    if before:
        await store.append(write("A", 0, *before))
    writes = write("A", after, "first"), write("A", after, "second", "third"), write("B", 0, "b")
    answers = await asyncio.gather(*map(store.append, writes), return_exceptions=True)
    assert [isinstance(answer, Conflict) for answer in answers] == [False, True, False]
    assert [await store.load(code) for code in "AB"] == [[*before, "first"], ["b"]]


async def test_tables_that_write_at_once_share_a_transaction(store, monkeypatch):
    groups, commit = [], store._commit

    def counting(writes, now):
        groups.append(len(writes))
        return commit(writes, now)

    monkeypatch.setattr(store, "_commit", counting)
    await asyncio.gather(*(store.append(write(str(n), 0, "entry")) for n in range(100)))
    assert groups == [100]


async def test_a_table_waits_for_company_only_when_others_have_just_written(store, monkeypatch):
    monkeypatch.setattr("emerald_skulls.store.log.GATHER_FOR", 600)
    monkeypatch.setattr(store, "_last_began", -600)
    waits = []

    async def note_the_wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(asyncio, "sleep", note_the_wait)
    for after in range(3):
        await store.append(write("A", after, "entry"))
    assert waits == []
    await store.append(write("B", 0, "entry"))
    assert len(waits) == 1


async def test_closing_finishes_the_writes_that_wait(database):
    store = open_store(database)
    waiting = asyncio.create_task(store.append(write("A", 0, "last words")))
    await asyncio.sleep(0)
    await store.close()
    await waiting
    store = open_store(database)
    assert await store.load("A") == ["last words"]
    await store.close()


async def test_lobbies_and_games_are_forgotten_each_by_their_own_age(store):
    for code in ("lobby", "game", "revived", "in use"):
        await store.append(write(code, 0, "entry", started=code == "game"))
    then = time.time()
    await store.append(write("revived", 1, "entry"))

    assert await store.forget(then, 0, spared=["in use"]) == 1
    assert await store.load("lobby") == []
    assert await store.forget(0, then) == 1
    assert [len(await store.load(code)) for code in ("game", "revived", "in use")] == [0, 2, 1]


async def test_forgetting_goes_in_batches_and_frees_the_code(store):
    codes = [str(n) for n in range(DELETED_AT_ONCE + 1)]
    await asyncio.gather(*(store.append(write(code, 0, "old", "older")) for code in codes))
    assert [await store.forget(time.time(), 0) for _ in range(3)] == [DELETED_AT_ONCE, 1, 0]
    await store.append(write("0", 0, "new"))
    assert await store.load("0") == ["new"]
