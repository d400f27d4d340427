"""The same SQL on both databases: queries, transactions, and statements that a write carries."""

import asyncio

import pytest

from emerald_skulls.store.log import Conflict, StatementFailed, Write
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.statements import Statement, marks


@pytest.fixture
async def store(database):
    store = open_store(database)
    await store.transact([Statement("CREATE TABLE notes (what TEXT PRIMARY KEY, size INTEGER)")])
    yield store
    await store.close()


def note(what, size=1):
    return Statement("INSERT INTO notes VALUES (?, ?)", [what, size])


async def notes(store):
    return sorted(what for (what,) in await store.query(Statement("SELECT what FROM notes")))


async def test_values_stay_values(store):
    texts = ["'; DROP TABLE notes; --", "100% ? %s %(value_0)s {check} \\", "小明"]
    await store.transact([note(text, size) for size, text in enumerate(texts, 2)])
    assert await notes(store) == sorted(texts)
    query = f"SELECT avg(size), sum(size % 2) FROM notes WHERE what IN ({marks(texts)})"
    ((mean, odd),) = await store.query(Statement(query, texts))
    assert (mean, type(mean), odd) == (3, float, 1)


async def test_a_transaction_counts_the_rows_of_each_statement(store):
    statements = [
        note("a"),
        note("b"),
        Statement("WITH step AS (SELECT 2 AS n) UPDATE notes SET size = (SELECT n FROM step)"),
        Statement("SELECT * FROM notes"),
        Statement("INSERT INTO notes VALUES (?, 1) ON CONFLICT DO NOTHING", ["a"]),
    ]
    assert await store.transact(statements) == [1, 1, 2, 0, 0]


async def test_a_transaction_that_fails_stores_nothing(store):
    with pytest.raises(StatementFailed):
        await store.transact([note("a"), note("b"), note("a")])
    assert await notes(store) == []


async def test_statements_commit_exactly_when_their_write_does(store):
    await store.append(Write("TAKEN", 0, ["first"], False))
    writes = [
        Write("PLAIN", 0, ["one"], False),
        Write("SOUND", 0, ["two"], False, [note("sound")]),
        Write("TAKEN", 0, ["three"], False, [note("conflicting")]),
        Write("WRONG", 0, ["four"], False, [note("wrong"), note("wrong")]),
        Write("SOUND", 0, ["again"], False, [note("resent")]),
    ]
    outcomes = await asyncio.gather(*map(store.append, writes), return_exceptions=True)
    kinds = [outcome and type(outcome) for outcome in outcomes]
    assert kinds == [None, None, Conflict, StatementFailed, Conflict]
    assert await notes(store) == ["sound"]
    logs = [await store.load(code) for code in ("PLAIN", "SOUND", "TAKEN", "WRONG")]
    assert logs == [["one"], ["two"], ["first"], []]
