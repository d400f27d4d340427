"""Old databases open whole, and newer ones are left alone."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from emerald_skulls import Game
from emerald_skulls.store import sqlite
from emerald_skulls.store.log import CannotOpen
from emerald_skulls.store.opening import is_postgres, open_store
from emerald_skulls.store.postgres import schema
from emerald_skulls.table.dice.audit import verify
from tests.postgres import ask
from tests.server.client import Seat
from tests.servers import running_server
from tests.store.stored.make import gist

STORED = Path(__file__).parent / "stored"

# A release in which the standard rules pay ten times as much.
CHANGED_RULES = """
from emerald_skulls.cli import main
from emerald_skulls.rules.ruleset import loading
pay = loading._shipped("standard")["pay"]
pay.update({row: [10 * gears for gears in pay[row]] for row in ("low", "high")})
main()
"""


def owner_of_schema(database):
    return schema if is_postgres(database) else sqlite


def sql(database, query):
    if is_postgres(database):
        return ask(database, query)
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(query).fetchall()


def version_of(database):
    query = "SELECT number FROM version" if is_postgres(database) else "PRAGMA user_version"
    return sql(database, query)[0][0]


def restore(database, version):
    """Returns what the stored tables held."""
    if is_postgres(database):
        name = f"postgres-{version}"
        ask(database, (STORED / f"{name}.sql").read_text("utf-8"))
    else:
        name = f"sqlite-{version}"
        shutil.copyfile(STORED / f"{name}.sqlite", database)
    return json.loads((STORED / f"{name}.json").read_text("utf-8"))


def check_opens_whole(database, tables, folder, **options):
    with (
        running_server(
            folder, "--db", database, "--keep-games", 0, "--keep-lobbies", 0, **options
        ) as server,
        server.client() as http,
    ):
        # From version 2 on, the finished game is a profile's.
        if key := tables["finished"].pop("key", None):
            (game,) = http.get("/api/profiles/me/games", headers={"X-Profile-Key": key}).json()[
                "games"
            ]
            assert game["result"]["winners"] == tables["finished"]["summary"]["winners"]
        seats = {
            name: Seat(http, table.pop("code"), table.pop("token"))
            for name, table in tables.items()
        }
        assert {name: gist(seat) for name, seat in seats.items()} == tables
        record = seats["finished"].record()
        assert (
            seats["running"].do("bet", on="grim_grin", id="sent before") == tables["running"]["seq"]
        )
        assert seats["running"].do("pass") == tables["running"]["seq"] + 1
        assert seats["lobby"].do("add_bot", level="random") == tables["lobby"]["seq"] + 1
        pays = [
            seat.look()["view"]["rules"]["levels"][0]["low"]
            for seat in (Seat.host(http), seats["running"], seats["finished"])
        ]
    verify(record)
    assert Game.from_record(record).summary() == tables["finished"]["summary"]
    return pays


def test_a_database_of_each_version_so_far_opens_whole(database, tmp_path):
    newest = len(owner_of_schema(database).MIGRATIONS)
    for version in range(1, newest + 1):
        if is_postgres(database):
            ask(database, "DROP SCHEMA IF EXISTS emerald_skulls CASCADE")
        else:
            database = str(tmp_path / f"{version}.db")
        check_opens_whole(database, restore(database, version), tmp_path)
        assert version_of(database) == newest


def test_games_keep_their_rules_when_a_release_changes_the_shipped_ones(tmp_path):
    database, program = str(tmp_path / "old.db"), [sys.executable, "-c", CHANGED_RULES]
    new, running, finished = check_opens_whole(
        database, restore(database, 1), tmp_path, program=program
    )
    assert new == 10 * running == 10 * finished > 0


def add_migration(monkeypatch, database, statements):
    module = owner_of_schema(database)
    monkeypatch.setattr(module, "MIGRATIONS", (*module.MIGRATIONS, statements))
    return len(module.MIGRATIONS)


async def test_a_migration_runs_once_and_keeps_the_tables(database, monkeypatch):
    finished = restore(database, 1)["finished"]
    version = add_migration(monkeypatch, database, "ALTER TABLE tables ADD COLUMN note text;")
    for _ in range(2):
        store = open_store(database)
        assert len(await store.load(finished["code"])) == finished["seq"]
        await store.close()
    assert version_of(database) == version
    assert sql(database, "SELECT note FROM tables") == [(None,)] * 3


async def test_a_migration_that_fails_half_way_changes_nothing(database, monkeypatch):
    restore(database, 1)
    await open_store(database).close()
    version = add_migration(monkeypatch, database, "DELETE FROM entries; SELECT no_such_column;")
    with pytest.raises(CannotOpen, match="no_such_column"):
        open_store(database)
    assert version_of(database) == version - 1
    assert sql(database, "SELECT 1 FROM entries")


async def test_a_newer_database_is_refused_untouched(database, monkeypatch):
    def contents():
        if is_postgres(database):
            # A row's xmin changes whenever it is written.
            return [ask(database, f"SELECT xmin, * FROM {name}") for name in ("version", "tables")]
        return Path(database).read_bytes()

    restore(database, 1)
    with monkeypatch.context() as later_release:
        add_migration(later_release, database, "CREATE TABLE novelty (what text);")
        await open_store(database).close()
    before = contents()
    with pytest.raises(CannotOpen, match="newer release: upgrade"):
        open_store(database)
    assert contents() == before
