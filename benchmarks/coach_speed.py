"""Hints and reviews as a page gets them, from a real server on loopback with the graph cached.

Run `python -m benchmarks.coach_speed`. It ends by itself, in about two minutes.
"""

import json
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles

import httpx

from emerald_skulls import Game
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.cache import load_graph
from tests.server.client import Seat
from tests.servers import running_server

HINTS = 300
REVIEWS = 4
BURST = 20
COMMANDS = 500
MEASURE = "?measure=win_chance"
HINT_TARGET_MS = 150
REVIEW_TARGETS_S = {2: 3, 4: 3, 8: 6}
"""By the number of players."""


def milliseconds(answer: httpx.Response) -> float:
    return answer.raise_for_status().elapsed.total_seconds() * 1000


def show(what: str, times: list[float]) -> None:
    slow = quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"{what:42} {len(times):5}: median {median(times):6.1f} ms, "
        f"99% {slow:6.1f} ms, worst {max(times):6.1f} ms",
        flush=True,
    )


def start_table(http: httpx.Client, players: int) -> list[Seat]:
    host = Seat.host(http, "0", pace="relaxed")
    seats = [host, *(host.invite(str(number)) for number in range(1, players))]
    host.do("configure", hints=True)
    host.do("start")
    return seats


def time_hints(http: httpx.Client, players: int) -> None:
    """Players who follow every hint. The baseline is a plain look at the same table."""
    hints, looks = [], []
    while len(hints) < HINTS:
        seats = start_table(http, players)
        while seat := next((seat for seat in seats if seat.look()["legal"]), None):
            command = seat.look()["legal"][0]
            if command["do"] != "roll":
                hint = seat.post(f"hint{MEASURE}")
                hints.append(milliseconds(hint))
                looks.append(milliseconds(http.get(seat.path)))
                command = hint.json()["options"][0]["command"]
            seat.do(**command)
    show(f"hint, {players} at the table (target {HINT_TARGET_MS} ms)", hints)
    show("  baseline: a look at the table", looks)


def record_of(players: int, seed: int) -> bytes:
    bots = [make_bot("casual", seed * players + seat) for seat in range(players)]
    return json.dumps(play_out(Game(list("ABCDEFGH"[:players])), bots, seed).to_record()).encode()


def upload(http: httpx.Client, route: str, record: bytes) -> httpx.Response:
    return http.post(route, content=record, headers={"Content-Type": "application/json"})


def time_reviews(http: httpx.Client, players: int) -> None:
    """The very first also starts the worker. The baseline only replays the record."""
    records = [record_of(players, seed) for seed in range(REVIEWS)]
    routes = {
        f"review of {players} (target {REVIEW_TARGETS_S[players]} s)": f"/api/reviews{MEASURE}",
        "  baseline: frames": "/api/frames",
    }
    for what, route in routes.items():
        show(what, [milliseconds(upload(http, route, each)) for each in records])


def live_commands(http: httpx.Client, going_on: Callable[[list[float]], bool]) -> list[float]:
    chance, times, seats = Random(1), [], []
    while going_on(times):
        legal = [(seat, command) for seat in seats for command in seat.look()["legal"]]
        if legal:
            seat, command = chance.choice(legal)
            times.append(milliseconds(seat.send(**command)))
        else:
            seats = start_table(http, 2)
    return times


def time_a_burst(http: httpx.Client) -> None:
    records = [record_of(4, seed) for seed in range(REVIEWS, REVIEWS + BURST)]
    show("a live table's command, alone", live_commands(http, lambda times: len(times) < COMMANDS))
    with ThreadPoolExecutor(BURST) as senders:
        burst = [senders.submit(upload, http, f"/api/reviews{MEASURE}", each) for each in records]
        during = live_commands(http, lambda _: not all(each.done() for each in burst))
    show(f"the same during a burst of {BURST} reviews", during)
    print("  the burst's answers:", dict(Counter(each.result().status_code for each in burst)))


def main() -> None:
    load_graph(load_rules())
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), "--limits", 0) as server,
        server.client() as http,
    ):
        for players in (1, 2, 4):
            time_hints(http, players)
        for players in REVIEW_TARGETS_S:
            time_reviews(http, players)
        time_a_burst(http)


if __name__ == "__main__":
    main()
