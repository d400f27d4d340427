"""The hosting page's nightly backup and its steps to restore one, with systemd imitated."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.nginx import from_the_page
from tests.servers import PROGRAM

# DynamicUser picks from 61184 to 65519. Only root can be another user, so others stay themselves.
USER = 61234 if os.geteuid() == 0 else os.geteuid()

# Stores its argument as a table, as the unit's user, and prints which of two tables it can read.
SERVICE = f"""
import asyncio, os, sys
from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store

async def serve(path, code):
    os.setuid({USER})
    store = open_store(path)
    await store.append(Write(code, 0, ["entry"], started=True))
    print(*[name for name in ("early", "late") if await store.load(name)], flush=True)
    os._exit(0)  # As in a crash, which leaves the journal behind.

asyncio.run(serve(*sys.argv[1:]))
"""


@pytest.fixture
def var():
    """A /var as systemd lays it out for the unit. Pytest's own folders are closed to others."""
    with tempfile.TemporaryDirectory() as name:
        var = Path(name)
        var.chmod(0o755)
        (var / "backups").mkdir()
        state = var / "lib/private/emerald-skulls"
        state.mkdir(parents=True)
        os.chown(state, USER, -1)
        (var / "lib/emerald-skulls").symlink_to("private/emerald-skulls")
        yield var


def service(var, code):
    command = [sys.executable, "-c", SERVICE, var / "lib/emerald-skulls/tables.db", code]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def shell(script):
    return subprocess.run(["sh", "-c", script], stdout=subprocess.PIPE, text=True, check=True)


def test_the_nightly_backup_is_restored_by_the_documented_steps(var):
    assert service(var, "early").stdout == "early\n"
    changes = {"/opt/emerald-skulls/bin/emerald-skulls": " ".join(PROGRAM), "/var/": f"{var}/"}
    shell(from_the_page("cron", changes | {"\\%": "%"}).partition(" root ")[2])
    (copy,) = (var / "backups").iterdir()
    assert service(var, "late").stdout == "early late\n"

    changes = {"skulls-2026-01-31.db": copy.name, "/var/": f"{var}/", "systemctl": "echo"}
    steps = shell(from_the_page("bash", changes))
    assert steps.stdout == "stop emerald-skulls\nstart emerald-skulls\n"
    restored = service(var, "later")
    assert restored.stdout == "early\n", restored.stderr
    assert list((var / "backups").glob("skulls-replaced-*/tables.db-wal"))


@pytest.mark.parametrize("name", ["tables.db", "tables.db-wal"])
def test_a_file_that_the_server_may_not_write_is_named(var, name):
    service(var, "early")
    (var / "lib/emerald-skulls" / name).chmod(0o400)
    assert f"{name}; check its owner and permissions" in service(var, "late").stderr
