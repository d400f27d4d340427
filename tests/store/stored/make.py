"""Adds a stored database of the present schema version, for each store, to this folder.

Run `python -m tests.store.stored.make` once for each new version. The old files never change.
"""

import json
import random
import subprocess
import tempfile
from pathlib import Path

from emerald_skulls.store import sqlite
from emerald_skulls.store.backup import back_up
from emerald_skulls.store.postgres import schema
from tests.postgres import programs, running_postgres
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server

HERE = Path(__file__).parent


def fill(folder, db):
    """Returns what a later release must find there."""
    with (
        running_server(folder, "--db", db) as server,
        server.client() as http,
    ):
        lobby = Seat.host(http, "小明", bots=["casual"], rules="literal")
        lobby.invite("Bo")

        running = Seat.host(http, pace="relaxed")
        gambler = running.invite("Bo")
        running.do("entropy", value="0123456789abcdef")
        running.start_first()
        running.do("buy", dice=3)
        gambler.do("bet", on="grim_grin", id="sent before")

        key = http.post("/api/profiles", json={"name": "Ada"}).json()["key"]
        http.headers["X-Profile-Key"] = key
        finished = Seat.host(http, pace="relaxed", rules={"pot": 10})
        del http.headers["X-Profile-Key"]
        play_to_the_end([finished, finished.invite("Bo")], random.Random(1))

        tables = {"lobby": lobby, "running": gambler, "finished": finished}
        expected = {
            name: {"code": seat.code, "token": seat.token, **gist(seat)}
            for name, seat in tables.items()
        }
        expected["finished"]["key"] = key
        server.process.terminate()
        server.process.wait()
    return expected


def gist(seat):
    seen = seat.look()
    return {
        **{key: seen[key] for key in ("seq", "seat", "summary", "legal")},
        "players": [player["name"] for player in seen["view"]["room"]["players"]],
        "moves": seat.record()["moves"] if seen["summary"] else [],
    }


def save(name, expected):
    with (HERE / f"{name}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(expected), file=file)


def make_sqlite(folder):
    name = f"sqlite-{len(sqlite.MIGRATIONS)}"
    if not (HERE / f"{name}.json").exists():
        save(name, fill(folder, folder / "tables.db"))
        back_up(folder / "tables.db", HERE / f"{name}.sqlite")


def make_postgres(folder):
    name = f"postgres-{len(schema.MIGRATIONS)}"
    if (HERE / f"{name}.json").exists():
        return
    with running_postgres() as postgres:
        url = postgres.new_database()
        save(name, fill(folder, url))
        options = ["--schema=emerald_skulls", "--inserts", "--no-owner"]
        dump = subprocess.check_output([programs() / "pg_dump", *options, url], text=True)
    # Comments, settings and psql's own commands differ from one PostgreSQL to the next.
    lines = [line for line in dump.splitlines() if not line.startswith(("--", "\\", "SET "))]
    (HERE / f"{name}.sql").write_text("\n".join(filter(None, lines)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make_sqlite(Path(scratch))
        make_postgres(Path(scratch))
