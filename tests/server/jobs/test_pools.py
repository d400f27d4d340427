import asyncio
import os
import subprocess
import sys
import time
from random import Random

import psutil
import pytest

from emerald_skulls import Move
from emerald_skulls.bots import make_bot
from emerald_skulls.server.jobs import pools as module
from emerald_skulls.server.jobs.fair_queue import PLACES_OF_ADDRESS, Priority, Ticket
from emerald_skulls.server.jobs.pools import Pools
from emerald_skulls.table.refusal import TooMuch
from tests.rules.shorthand import new_game, play
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until

TABLE = Ticket(Priority.TABLE, "club")
LOBBY = Ticket(Priority.BACKGROUND, "stranger")


@pytest.fixture
def pools():
    pool = Pools()
    yield pool
    pool.close()


def rolled():
    return play(new_game(), "buy 3; roll 1 2 s")


async def test_a_bot_answers_in_its_worker_as_it_would_here(pools):
    for seed in range(5):
        expected = make_bot("random", seed).choose(rolled(), 0)
        assert await pools.choose("random", rolled(), 0, seed) == expected


async def test_a_bot_that_raises_is_logged_and_a_simpler_one_answers(pools, caplog):
    answer = await pools.choose("no_such_level", rolled(), 0, seed=1)
    assert answer == make_bot("casual", 1).choose(rolled(), 0)
    assert "the no_such_level bot failed" in caplog.text


async def test_a_table_goes_on_even_if_no_worker_can_start(pools, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    assert await pools.choose("casual", rolled(), 0, seed=1) in rolled().legal_moves(0)


@pytest.mark.parametrize("answer", [None, Move(0, "stop")])
def test_an_illegal_answer_counts_as_a_failure(monkeypatch, answer):
    monkeypatch.setattr("emerald_skulls.bots.random.RandomBot.choose", lambda *_: answer)
    with pytest.raises(ValueError, match="not a legal move"):
        module._choose_move("random", rolled(), 0, seed=1)


async def test_a_burst_of_long_work_is_bounded_and_delays_no_bot_or_hint(pools):
    burst = [
        asyncio.create_task(pools.long.run_upload("stranger", 0, time.sleep, 300))
        for _ in range(PLACES_OF_ADDRESS)
    ]
    assert await pools.choose("casual", rolled(), 0, seed=1)
    assert await pools.advise("club", rolled().rules, abs, -1) == 1
    with pytest.raises(TooMuch):
        await pools.long.run_upload("stranger", 0, abs, -1)
    assert not any(task.done() for task in burst)
    for task in burst:
        task.cancel()


def test_workers_start_only_for_bots_and_a_game_outlasts_their_death(tmp_path):
    with (
        running_server(tmp_path) as server,
        server.client() as http,
    ):
        workers = psutil.Process(server.process.pid).children
        assert http.get("/").status_code == 200
        assert workers() == []
        ada = Seat.host(http, bots=["casual"], pace="relaxed", rules={"pot": 20})
        ada.start_first()
        ada.do("buy", dice=3)
        wait_until(lambda: ada.look()["legal"])
        (worker,) = workers()
        worker.kill()
        wait_until(lambda: worker.num_threads() == 1)
        assert play_to_the_end([ada], Random(1))["over"]


async def test_a_first_build_holds_up_only_the_bots_that_need_it(pools, caplog):
    await pools.prepare(TABLE, rolled().rules)
    other = play(new_game(prices=[0], faces=[1, 1, 2, 2, 3, 3]), "buy 3; roll 1 2 3")
    # The builder is kept busy until the test kills it.
    builder = await pools._building.run(TABLE, os.getpid)
    busy = asyncio.create_task(pools._building.run(TABLE, time.sleep, 300))
    waiting = asyncio.create_task(pools.choose("expert", other, 0, seed=1))

    assert await pools.choose("casual", other, 0, seed=1)
    assert await pools.choose("expert", rolled(), 0, seed=1)
    assert not waiting.done()

    caplog.set_level("INFO", "emerald_skulls")
    psutil.Process(builder).kill()
    await asyncio.gather(busy, return_exceptions=True)
    assert await waiting == make_bot("expert", 1).choose(other, 0)
    assert "once for these rules: 100%" in caplog.text


def count_jobs(monkeypatch):
    """The function of each job that reaches a worker, with its arguments."""
    jobs, submit = [], module.Workers.submit

    def counting(workers, *job, **options):
        jobs.append(job)
        return submit(workers, *job, **options)

    monkeypatch.setattr(module.Workers, "submit", counting)
    return jobs


async def test_fifty_titles_cost_the_workers_nothing(pools, monkeypatch):
    await pools.prepare(TABLE, new_game(prices=[0]).rules)
    jobs = count_jobs(monkeypatch)
    titled = [new_game(title=f"No. {number}", prices=[0]).rules for number in range(50)]
    await asyncio.gather(*(pools.prepare(LOBBY, rules) for rules in titled))
    assert jobs == []


async def test_a_running_table_overtakes_lobbies_even_one_with_its_own_rules(pools, monkeypatch):
    jobs = count_jobs(monkeypatch)
    games = [new_game(prices=[0], room=[6, room, 2, 1, 1]) for room in range(1, 8)]
    lobbies = [asyncio.create_task(pools.prepare(LOBBY, game.rules)) for game in games]
    await asyncio.sleep(0)
    assert await pools.choose("master", games[-1], 0, seed=1, address="club")
    await asyncio.gather(*lobbies)
    begun = [job[1] for job in jobs if job[0] is module._load_if_cached]
    assert begun[:2] == [games[0].rules, games[-1].rules]
    built = [job[1] for job in jobs if job[0] is module._build]
    assert built.index(games[-1].rules) < built.index(games[-2].rules)


def test_the_jobs_modules_spare_each_worker_the_web_framework():
    script = (
        "import sys; from emerald_skulls.server.jobs import advice, frames, pools, reviews;"
        "sys.exit('starlette' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_page_that_may_ask_for_hints_gets_the_solver_ready(tmp_path):
    with running_server(tmp_path) as server, server.client() as http:
        ada = Seat.host(http, rules={"prices": [0], "faces": [1, 1, 2, 2, 4, 4]})
        ada.do("start")
        with ada.socket():
            wait_until(lambda: "once for these rules: 100%" in server.output, 60)


def test_the_build_begins_in_the_lobby(server, http):
    Seat.host(http, bots=["expert"], rules={"prices": [0], "faces": [1, 1, 1, 2, 2, 4]}).look()
    wait_until(lambda: "once for these rules: 100%" in server.output, 60)
