"""A clock that is set ahead deletes nothing, until the server has run for long enough."""

from types import SimpleNamespace

import pytest

from emerald_skulls.server.tables import retention
from emerald_skulls.server.tables.retention import DAY, WAIT_AFTER_GAP, Retention, Sweeper
from emerald_skulls.store import log
from emerald_skulls.store.log import Write
from emerald_skulls.store.opening import open_store
from tests.servers import running_server, wait_until
from tests.store.test_versions import restore, sql


class Clock:
    def __init__(self):
        self.date, self.running = 2e9, 0.0

    def run_for(self, seconds):
        self.date += seconds
        self.running += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    time = SimpleNamespace(time=lambda: clock.date, monotonic=lambda: clock.running)
    for module in (retention, log):
        monkeypatch.setattr(module, "time", time)
    return clock


@pytest.fixture
async def store(database, clock):
    store = open_store(database)
    await store.append(Write("game", 0, ["entry"], started=True))
    yield store
    await store.close()


async def kept(store, sweeper):
    await sweeper.sweep(())
    return bool(await store.load("game"))


async def test_after_a_long_gap_deleting_waits_for_a_day_of_running(store, clock, caplog):
    clock.date += 366 * DAY
    sweeper = Sweeper(store, Retention())
    assert await kept(store, sweeper)
    clock.run_for(WAIT_AFTER_GAP - 1)
    assert await kept(store, sweeper)
    clock.run_for(1)
    assert not await kept(store, sweeper)
    (line,) = caplog.messages
    assert "366 days" in line
    assert "24 more hours" in line


async def test_a_move_and_a_restart_under_the_wrong_clock_do_not_end_the_doubt(store, clock):
    clock.date += 366 * DAY
    await store.append(Write("new", 0, ["entry"], started=False))
    assert await kept(store, Sweeper(store, Retention()))


async def test_a_clock_that_jumps_under_an_idle_server_starts_the_wait_again(store, clock):
    sweeper = Sweeper(store, Retention())
    for _ in range(2):
        clock.run_for(10 * DAY)
        await sweeper.sweep(())
    clock.date += 366 * DAY
    assert await kept(store, sweeper)


async def test_a_server_in_steady_use_deletes_at_once(store, clock, caplog):
    for number in range(61):
        clock.run_for(6 * DAY)
        await store.append(Write(str(number), 0, ["entry"], started=True))
    assert not await kept(store, Sweeper(store, Retention()))
    assert not any("clock" in line for line in caplog.messages)


def test_a_server_that_starts_a_year_late_says_so_and_keeps_its_games(database, tmp_path):
    restore(database, 1)
    sql(database, "UPDATE tables SET written_at = 1e9")
    with running_server(tmp_path, "--db", database) as server:
        wait_until(lambda: "the clock may be wrong" in server.output)
    assert sql(database, "SELECT count(*) FROM tables") == [(3,)]
