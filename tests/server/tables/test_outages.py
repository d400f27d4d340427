"""While nothing can be stored, moves are refused and nothing unsaved is shown."""

import os
import resource
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.postgres import ask, running_postgres
from tests.server.client import Seat
from tests.servers import running_server, wait_until


@contextmanager
def table_on(server):
    with server.client() as http:
        ada = Seat.host(http, pace="relaxed")
        ada.invite("Bo")
        ada.start_first()
        yield ada


def health(seat):
    return seat.http.get("/healthz").status_code


def assert_refused(answer):
    assert (answer.status_code, answer.json()["error"]) == (503, "storage_away")


def assert_play_resumes(ada, seq):
    wait_until(lambda: health(ada) == 200)
    assert ada.do("buy", dice=3, id="mine") == seq + 1
    assert [move["do"] for move in ada.record()["moves"]] == ["buy"]


@contextmanager
def full_disk(server):
    """Act as a full disk: the server's journal can't grow by a byte."""
    size = server.db.with_name("tables.db-wal").stat().st_size
    _, hard = before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, hard))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def locked_by_another_program(server):
    with closing(sqlite3.connect(server.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("outage", [full_disk, locked_by_another_program])
def test_play_resumes_after_sqlite_could_not_write(server, outage):
    with table_on(server) as ada, ada.socket() as page:
        seq = page.next("state")["seq"]
        with outage(server):
            assert page.command("buy", dice=3, id="mine")["error"] == "storage_away"
            assert_refused(ada.http.post("/api/tables", json={"name": "Cy"}))
            assert_refused(ada.http.get("/healthz"))
            assert (ada.look()["seq"], ada.record()["moves"]) == (seq, [])
            assert {message.get("seq", seq) for message in page.heard} == {seq}
        assert_play_resumes(ada, seq)
        page.next("update", where=lambda update: update["seq"] == seq + 1)


@contextmanager
def stopped(postgres, url):
    postgres.stop()
    yield
    postgres.start()


@contextmanager
def hanging(postgres, url):
    """Freeze the database. It runs the queries sent meanwhile later, after their timeouts."""
    query = "SELECT pid FROM pg_stat_activity WHERE application_name = 'emerald-skulls'"
    backends = [pid for (pid,) in ask(url, query)]
    try:
        for pid in backends:
            os.kill(pid, signal.SIGSTOP)
        yield
    finally:
        for pid in backends:
            os.kill(pid, signal.SIGCONT)


def test_play_resumes_after_postgres_was_away(tmp_path):
    with running_postgres() as postgres:
        url = postgres.new_database()
        with running_server(tmp_path, "--db", f"{url}&password=hunter2") as server:
            for outage in (stopped, hanging):
                with table_on(server) as ada:
                    seq = ada.look()["seq"]
                    with outage(postgres, url):
                        assert_refused(ada.send("buy", dice=3, id="mine"))
                        assert_refused(ada.http.get("/healthz"))
                        with ada.socket() as page:
                            assert page.next("refused", "state")["error"] == "storage_away"
                    assert_play_resumes(ada, seq)
    assert "lost the lease" in server.output
    assert "hunter2" not in server.output
