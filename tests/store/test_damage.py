"""Damage is named, with its table and cause, and stays at that table."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from emerald_skulls.store.entries import Damaged
from emerald_skulls.store.log import CannotOpen, StoreAway, Write
from emerald_skulls.store.opening import open_store
from tests.server.client import Seat
from tests.servers import running_server
from tests.store.test_backup import backup
from tests.store.test_versions import restore, sql

PAGE = 4096
CODES = [f"T{number:02}" for number in range(20)]
CHANGES = {
    "entry 1 does not match its checksum": "UPDATE entries SET body = replace(body, 'Ada', 'Adb')",
    "should have 2 entries, but has 1": "DELETE FROM entries WHERE seq = 2",
    "entry 2 is missing": "UPDATE entries SET seq = 3 WHERE seq = 2",
}


def zero_the_page(path, marker):
    data = bytearray(Path(path).read_bytes())
    start = data.index(marker) // PAGE * PAGE
    data[start : start + PAGE] = bytes(PAGE)
    Path(path).write_bytes(data)


@pytest.fixture
async def zeroed(tmp_path):
    """A database of `CODES`, in which a page in the middle of the first one's log is zeros."""
    path = str(tmp_path / "tables.db")
    store = open_store(path)
    for code in CODES:
        await store.append(Write(code, 0, [f"{code}/{n} " * 50 for n in range(60)], started=True))
    await store.close()
    zero_the_page(path, b"T00/30 " * 50)
    return path


@pytest.mark.parametrize("cause", CHANGES)
async def test_a_changed_log_is_found_though_it_still_parses(database, cause):
    store = open_store(database)
    await store.append(Write("A", 0, ['{"name":"Ada"}', '{"do":"start"}'], started=True))
    sql(database, CHANGES[cause])
    with pytest.raises(Damaged, match=cause):
        await store.load("A")
    await store.close()


async def test_a_stored_entry_is_still_the_json_that_the_first_release_reads(database):
    store = open_store(database)
    await store.append(Write("A", 0, ['{"facts":[]}'], started=False))
    await store.close()
    assert json.loads(sql(database, "SELECT body FROM entries")[0][0])["facts"] == []


async def test_a_zeroed_page_fails_neither_other_tables_nor_the_health_check(zeroed):
    store = open_store(zeroed)
    with pytest.raises(Damaged, match="malformed"):
        await store.load("T00")
    assert len(await store.load("T10")) == 60
    await store.check()
    assert await store.forget(0, time.time()) >= len(CODES) - 2
    with pytest.raises(Damaged):
        await store.load("T00")
    await store.close()


async def test_a_write_that_meets_damage_does_not_fail_those_in_its_commit(zeroed):
    zero_the_page(zeroed, b"T05/59 " * 50)
    store = open_store(zeroed)
    writes = [store.append(Write(code, 60, ["next"], started=True)) for code in ("T05", "T15")]
    damaged, sound = await asyncio.gather(*writes, return_exceptions=True)
    assert (type(damaged), sound) == (Damaged, None)
    assert (await store.load("T15"))[-1] == "next"
    await store.close()


async def test_the_health_check_fails_when_no_table_can_be_read(zeroed):
    with closing(sqlite3.connect(zeroed)) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables'").fetchone()
    with Path(zeroed).open("r+b") as file:
        file.seek((root - 1) * PAGE)
        file.write(bytes(PAGE))
    store = open_store(zeroed)
    with pytest.raises(StoreAway, match="malformed"):
        await store.check()
    await store.close()


async def test_backup_names_a_zeroed_page_and_keeps_the_sound_tables(zeroed, tmp_path):
    ran = backup(tmp_path / "copy", "--db", zeroed)
    assert (ran.returncode, ran.stdout, (tmp_path / "copy").exists()) == (1, "", False)
    assert "table T00: database disk image is malformed" in ran.stderr
    assert "T10" not in ran.stderr
    store = open_store(str(tmp_path / "copy.damaged"))
    assert len(await store.load("T10")) == 60
    await store.close()


@pytest.mark.parametrize(
    ("flipped", "cause"),
    [(b'"do":"bux"', "can't be replayed"), (b'"do":"bu\xff"', "is not text")],
)
def test_backup_finds_a_flipped_byte_in_a_released_database(tmp_path, flipped, cause):
    path = tmp_path / "tables.db"
    code = restore(str(path), 1)["running"]["code"]
    assert backup(tmp_path / "sound", "--db", path).stdout.startswith("Copied 3 tables")
    path.write_bytes(path.read_bytes().replace(b'"do":"buy"', flipped))
    ran = backup(tmp_path / "copy", "--db", path)
    assert ran.returncode == 1
    assert any(f"table {code}: " in line and cause in line for line in ran.stderr.splitlines())


def test_a_server_names_a_damaged_table_once_and_the_others_play_on(database, tmp_path):
    tables = restore(database, 1)
    code = tables["running"]["code"]
    sql(database, f"UPDATE entries SET body = replace(body, 'buy', 'bux') WHERE code = '{code}'")
    with running_server(tmp_path, "--db", database) as server, server.client() as http:
        for _ in range(2):
            answer = http.get(f"/api/tables/{code}")
            assert (answer.status_code, answer.json()["error"]) == (409, "table_damaged")
        with Seat(http, code, None).socket() as page:
            assert page.next("refused", "state")["error"] == "table_damaged"
        Seat(http, tables["lobby"]["code"], tables["lobby"]["token"]).do("start")
        assert http.get("/healthz").status_code == 200
    (line,) = [line for line in server.output.splitlines() if "damaged" in line]
    assert code in line
    assert "can't be replayed" in line
    assert sql(database, f"SELECT 1 FROM entries WHERE code = '{code}'")


def test_a_garbled_schema_is_called_damage_by_the_server_and_by_backup(tmp_path):
    path = tmp_path / "tables.db"
    restore(str(path), 1)
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE entries", b"CREATE \xd4ABLE entries"))
    with pytest.raises(CannotOpen, match="damaged"):
        open_store(str(path))
    assert backup(tmp_path / "copy", "--db", path).stderr.startswith(f"error: {path} is damaged")
