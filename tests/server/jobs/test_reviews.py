"""How reviews share their worker. A header gives each caller an address."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache

import httpx
import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.coach.review import review
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.server.jobs.pools import Pools
from emerald_skulls.server.jobs.reviews import MOVES_PER_SLICE, Reviewer
from tests.servers import running_server, wait_until


@cache
def record(turns):
    game = Game(["Ada", "Bo", "Cy"], load_rules({"pot": 100_000}))
    return play_out(game, [make_bot("random", 1)] * 3, seed=1, max_turns=turns).to_record()


def file(turns, name="Ada"):
    return json.dumps(record(turns)).replace("Ada", name).encode()


def upload(http, content, address):
    """A streamed review, to be entered."""
    headers = {"X-Forwarded-For": address}
    return http.stream("POST", "/api/reviews?stream=true", content=content, headers=headers)


def progress_of(http, content):
    """How far this file's review has got, asked without waiting for it."""
    with upload(http, content, "192.0.2.99") as answer:
        return json.loads(next(answer.iter_lines())).get("progress", "done")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--trusted-proxy", "127.0.0.1", "--limits", 0
    with running_server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server


def test_a_review_in_slices_is_the_whole_review(http):
    assert len(record(30)["moves"]) > 2 * MOVES_PER_SLICE
    expected = {**review(Game.from_record(record(30))), "guessed_encoding": None}
    assert http.post("/api/reviews", content=file(30)).json() == expected


def test_each_measure_has_its_own_review(http):
    game = Game.from_record(record(2))
    for measure in ("win_chance", "gears"):
        answer = http.post("/api/reviews", params={"measure": measure}, content=file(2))
        assert answer.json() == {**review(game, measure=measure), "guessed_encoding": None}
    refused = http.post("/api/reviews?measure=luck", content=file(2))
    assert refused.is_client_error
    assert "measure" in refused.text


def test_a_strangers_many_long_uploads_neither_shut_out_nor_hold_up_a_neighbour(http):
    with ExitStack() as waiting:
        for number in range(20):
            waiting.enter_context(upload(http, file(200, f"No{number}"), "192.0.2.1"))
        with upload(http, file(1), "192.0.2.2") as answer:
            assert "review" in json.loads(list(answer.iter_lines())[-1])
        assert progress_of(http, file(200, "No0")) != "done"


@pytest.mark.parametrize("query", ["", "?stream=true"])
def test_a_review_is_dropped_when_its_caller_hangs_up(server, http, query):
    abandoned = file(200, f"Gone{len(query)}")
    address = httpx.URL(server.url)
    head = f"POST /api/reviews{query} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(abandoned)}"
    with socket.create_connection((address.host, address.port)) as line:
        line.sendall(f"{head}\r\n\r\n".encode() + abandoned)
        assert wait_until(lambda: progress_of(http, abandoned), 120) != "done"
    # Only a review that starts afresh has no progress to report.
    wait_until(lambda: progress_of(http, abandoned) is None)


async def test_a_review_goes_on_while_anyone_waits_for_it_and_is_then_remembered():
    with closing(Pools()) as pools:
        reviewer = Reviewer(pools)
        with reviewer.job_for(file(1), "patient") as job:
            with reviewer.job_for(file(1), "hasty") as same:
                assert same is job
            await asyncio.wait([job.task])
        with reviewer.job_for(file(1), "late") as remembered:
            assert remembered.result == job.task.result()


def test_a_stop_during_a_review_is_a_clear_refusal(tmp_path):
    long = file(200)
    with running_server(tmp_path) as server, server.client() as http, ThreadPoolExecutor() as pool:
        plain = pool.submit(http.post, "/api/reviews", content=long)
        wait_until(lambda: progress_of(http, long), 120)
        with upload(http, long, "192.0.2.1") as streamed:
            server.process.terminate()
            assert json.loads(list(streamed.iter_lines())[-1])["error"] == "server_stopping"
        answer = plain.result()
        assert (answer.status_code, answer.json()["error"]) == (503, "server_stopping")
        assert server.process.wait(30) == 0
