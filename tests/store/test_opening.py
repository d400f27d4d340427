import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from emerald_skulls.store.log import CannotOpen
from emerald_skulls.store.opening import open_store


def refusal(db):
    with pytest.raises(CannotOpen) as refused:
        open_store(str(db))
    assert "\n" not in str(refused.value)
    return str(refused.value)


async def test_one_sqlite_file_has_one_server_by_whatever_name(tmp_path):
    store = open_store(str(tmp_path / "tables.db"))
    (tmp_path / "link.db").symlink_to(tmp_path / "tables.db")
    for name in ("tables.db", "link.db"):
        assert "another server is using" in refusal(tmp_path / name)
    await store.close()
    await open_store(str(tmp_path / "link.db")).close()


def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert "another program's database" in refusal(tmp_path / "other.db")
    assert "not a database" in refusal(tmp_path / "notes.txt")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("postgresql://ada:hunter2@127.0.0.1:{port}/skulls", "Connection refused"),
        ("postgres://127.0.0.1:{port}/skulls?password=hunter2", "Connection refused"),
        ("postgresql://ada:hunter2%zz@127.0.0.1:{port}/skulls", "%25"),
        ("postgresql://ada:a@hunter2@127.0.0.1:{port}/skulls", "%40"),
        ("postgresql://ada:hunter2/a@127.0.0.1:{port}/skulls", "%2F"),
        ("postgresql://ada:hunter2@[::1:{port}/skulls", "should read"),
        ("postgresql+psycopg://ada:hunter2@127.0.0.1:{port}/skulls", "begins with postgresql://"),
        ("host=127.0.0.1 password=hunter2", "begins with postgresql://"),
    ],
)
def test_a_url_that_does_not_work_gets_advice_without_its_password(url, advice):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        message = refusal(url.format(port=deaf.getsockname()[1]))
    assert advice in message
    assert "hunter2" not in message


def test_without_the_driver_the_extra_is_named(postgres):
    program = (
        "import sys; sys.modules['psycopg'] = None; from emerald_skulls.cli import main; main()"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, "serve", "--port", "0", "--db", postgres.url()],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (ran.returncode, len(ran.stderr.splitlines())) == (1, 1), ran.stderr
    assert "`postgres` extra" in ran.stderr


async def test_processes_that_start_together_on_an_empty_database_all_start(postgres):
    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(open_store, [postgres.new_database()] * 4))
    for store in stores:
        assert await store.load("A") == []
        await store.close()
