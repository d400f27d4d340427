"""A season's stored standings stay equal to rating all its games afresh, on both databases."""

import pytest

from emerald_skulls.community.ratings import after_games
from emerald_skulls.server.community.clubs import standings
from emerald_skulls.store.community import club_games, clubs, profiles
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.statements import Statement

GAMES = [{1: 1, 2: 2}, {2: 1, 3: 2, 1: 3}, {3: 1, 1: 2}]


@pytest.fixture
async def store(database):
    store = open_store(database)
    await profiles.add(store, "ada", "Ada", 0, "key", 0)
    await clubs.found(store, "den", "secret", "Den", "ada", 0, most_clubs=1)
    yield store
    await store.close()


async def add_game(store, number):
    game = f"game{number}"
    sql = "INSERT INTO club_games VALUES (?, 'den', 1, ?, FALSE, FALSE)"
    places = [
        Statement("INSERT INTO club_places VALUES (?, ?, ?, ?)", (game, seat, member, place))
        for seat, (member, place) in enumerate(GAMES[number].items())
    ]
    await store.transact([Statement(sql, (game, 1_800_000_000.1 + number / 3)), *places])


async def read(store):
    return (await standings.season_standings(store, "den", 1)).members


async def test_each_game_is_rated_once_however_often_the_table_is_read(store, monkeypatch):
    rated = []

    def counting(before, games):
        rated.extend(games)
        return after_games(before, games)

    monkeypatch.setattr(standings, "after_games", counting)
    for number in range(len(GAMES)):
        await add_game(store, number)
        assert await read(store) == await read(store) == after_games({}, GAMES[: number + 1])
    assert rated == GAMES


async def test_a_game_whose_commit_was_overtaken_is_not_missed(store):
    for number in (0, 2, 1):
        await add_game(store, number)
        latest = await read(store)
    assert latest == await read(store) == after_games({}, GAMES)


async def test_standings_from_before_another_processes_strike_are_not_kept(store):
    await add_game(store, 0)
    await add_game(store, 1)
    await read(store)
    stale = await club_games.read_season(store, "den", 1)
    await club_games.strike(store, "den", 1, "game0", struck=True)
    await club_games.store_standings(store, "den", 1, stale.strikes, stale.covered)
    assert await read(store) == after_games({}, GAMES[1:2])


async def test_a_full_club_takes_nobody_until_someone_leaves(store):
    for name in ("bo", "cy"):
        await profiles.add(store, name, name, 0, f"key of {name}", 0)
    limits = {"most_members": 2, "most_clubs": 1}
    assert await clubs.join(store, "den", "bo", 1, **limits)
    assert not await clubs.join(store, "den", "cy", 2, **limits)
    await clubs.end_membership(store, "den", "bo", removed=False)
    assert await clubs.join(store, "den", "cy", 3, **limits)


async def test_a_club_is_forgotten_when_it_is_unused_or_has_nobody_left(store):
    async def kept():
        return await store.query(Statement("SELECT id FROM clubs ORDER BY id"))

    await add_game(store, 0)
    await clubs.found(store, "lair", "secret", "Lair", "ada", 20, most_clubs=2)
    await clubs.forget_unused(store, before=10)
    assert await kept() == [("lair",)]
    assert await store.query(Statement("SELECT * FROM club_places")) == []
    await profiles.delete(store, "ada")
    await clubs.forget_unused(store, before=10)
    assert await kept() == []
