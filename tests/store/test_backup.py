import asyncio
import resource
import subprocess
from itertools import count

import pytest

from emerald_skulls.store.backup import CannotBackUp, back_up
from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store
from tests.servers import PROGRAM


@pytest.fixture
async def live(tmp_path):
    store = open_store(str(tmp_path / "live.db"))
    await store.append(Write("A", 0, ["x" * 200_000], started=True))
    yield store
    await store.close()


def backup(*arguments, **options):
    command = [*PROGRAM, "backup", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


async def test_a_copy_taken_under_writes_holds_all_that_was_stored_before(live, tmp_path):
    copying = asyncio.create_task(
        asyncio.to_thread(backup, tmp_path / "副本 #1.db", "--db", tmp_path / "live.db")
    )
    entries = await live.load("A")
    for after in count(1, 2):
        entries += [f"{after}", "its twin"]
        await live.append(Write("A", after, entries[-2:], started=True))
        if copying.done():
            break
    assert copying.result().stdout.startswith("Copied 1 table to")
    assert [path.name for path in tmp_path.glob("*副本*")] == ["副本 #1.db"]

    copy = open_store(str(tmp_path / "副本 #1.db"))
    copied = await copy.load("A")
    await copy.close()
    assert copied == entries[: len(copied)]
    assert copied[-1] == "its twin"


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("live.db", "live.db", "the database itself"),
        ("live.db", "live.db-journal", "the database itself"),
        ("live.db", "link", "the database itself"),
        ("live.db", "notes", "exists already"),
        ("live.db", "crashed", "crashed-wal exists already"),
        ("live.db", "nowhere/copy.db", "No such file"),
        ("missing.db", "copy.db", "no database at"),
        ("notes", "copy.db", "not a database"),
        ("crashed-wal", "copy.db", "not an Emerald Skulls database"),
    ],
)
def test_a_refused_backup_changes_no_file(live, tmp_path, source, target, reason):
    def files():
        return {path: path.stat().st_size for path in tmp_path.iterdir()}

    (tmp_path / "link").symlink_to(tmp_path / "live.db")
    (tmp_path / "notes").write_text("Not a database. " * 100)
    (tmp_path / "crashed-wal").touch()
    before = files()
    with pytest.raises(CannotBackUp, match=reason):
        back_up(tmp_path / source, tmp_path / target)
    assert files() == before


def test_a_full_disk_leaves_no_half_copy(live, tmp_path):
    (tmp_path / "copies").mkdir()
    ran = backup(
        *(tmp_path / "copies/copy.db", "--db", tmp_path / "live.db"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
    )
    assert (ran.returncode, ran.stderr.startswith("error: can't copy")) == (1, True)
    assert list((tmp_path / "copies").iterdir()) == []


def test_for_postgres_it_names_the_right_tool(tmp_path):
    ran = backup(tmp_path / "copy", "--db", "postgresql://ada:hunter2@127.0.0.1/skulls")
    assert (ran.returncode, "pg_dump" in ran.stderr, "hunter2" in ran.stderr) == (1, True, False)
