"""A busy club night, beside the same night with standard cards and no stranger.

Run `python -m benchmarks.club_night`. It stays on loopback and ends by itself.
"""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import fmean

import httpx
import numpy as np
import psutil

from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.cache import FOLDER_VARIABLE, load_graph
from tests.servers import Server, running_server

from . import club, probes, stranger

ROOT = Path(__file__).parents[2]
SERVE = f"import sys; sys.path.append({str(ROOT)!r}); from {probes.__name__} import serve; serve()"
FLAGS = ["--bot-delay", 1, "--trusted-proxy", "127.0.0.1"]
MEMORY_PERIODS = 4


def client(server: Server, address: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=server.url,
        headers={"X-Forwarded-For": address},
        limits=httpx.Limits(max_connections=None, keepalive_expiry=2),
        timeout=None,
        trust_env=False,
    )


def megabytes(server: psutil.Process) -> np.ndarray:
    """The RSS and the PSS of the server with its workers, and the PSS of the server alone.

    PSS counts shared pages once.
    """
    total = np.zeros(3)
    for process in (server, *server.children()):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            pss = getattr(memory, "pss", np.nan)
            total += memory.rss, pss, pss if process is server else 0
    return total / 1e6


def spread(seconds: list[float]) -> str:
    if not seconds:
        return "none"
    median, slowest_percent, slowest = np.percentile(seconds, [50, 99, 100])
    return (
        f"{len(seconds):5}  median {median:.3f} s  "
        f"99th percentile {slowest_percent:.3f} s  slowest {slowest:.3f} s"
    )


async def night(server: Server, options: argparse.Namespace, record: str | None) -> float:
    """Print a night's figures, and return a bot's CPU time. A `record` makes it the busy one."""
    process = psutil.Process(server.process.pid)
    async with (
        client(server, club.ADDRESS) as inside,
        client(server, stranger.ADDRESS) as outside,
        asyncio.TaskGroup() as group,
    ):
        members, other = club.Club(inside, standard_cards=not record), stranger.Stranger(outside)
        parts = [members.keep_asking_for_hints(), members.keep_asking_for_reviews()]
        for number in range(options.tables):
            parts.append(members.keep_a_table(number, options.warm_up * number / options.tables))
        tasks = list(map(group.create_task, parts))
        await asyncio.sleep(options.warm_up)

        # The stranger comes only now, so that the burst which the limits allow is measured too.
        if record:
            parts = [other.keep_uploading(record) for _ in range(stranger.UPLOADS_AT_ONCE)]
            tasks += map(group.create_task, [*parts, other.keep_opening_lobbies()])
        members.hints.clear()
        members.reviews.clear()
        start, cpu_before, memory = time.monotonic(), sum(process.cpu_times()[:2]), []
        for _ in range(options.seconds):
            await asyncio.sleep(1)
            memory.append(await asyncio.to_thread(megabytes, process))
        load = (sum(process.cpu_times()[:2]) - cpu_before) / (time.monotonic() - start)
        cpu = probes.read(server.db.with_name(probes.CPU), start)
        lateness = probes.read(server.db.with_name(probes.LATENESS), start)
        for task in tasks:
            task.cancel()

    if not cpu:
        sys.exit("No bot decided anything in that time. Try more --seconds.")
    peaks = [part.max(axis=0).round() for part in np.array_split(memory, MEMORY_PERIODS)]
    rss, pss, server_pss = np.transpose(peaks)
    print(f"  bots' decisions {len(cpu):5}  {fmean(cpu) * 1e3:.2f} ms of CPU each")
    print(f"  bots' lateness  {spread(lateness)}")
    print(f"  hints           {spread(members.hints)}")
    print(f"  reviews         {spread(members.reviews)}")
    print(f"  memory          RSS {rss}  PSS {pss} MB, the peak in each quarter")
    print(f"  server process  {load:.0%} of a core, PSS {server_pss} MB")
    print(f"  refused to club {dict(members.refusals)}")
    print(f"  stranger got    {dict(other.answers)}", flush=True)
    return fmean(cpu)


def run(title: str, options: argparse.Namespace, record: str | None = None) -> float:
    print(title, flush=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), *FLAGS, program=[sys.executable, "-c", SERVE]) as server,
    ):
        limit = options.warm_up + options.seconds + 60
        return asyncio.run(asyncio.wait_for(night(server, options, record), limit))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--warm-up", type=int, default=20, help="seconds over which tables start")
    parser.add_argument("--seconds", type=int, default=85, help="measured in each night")
    options = parser.parse_args()
    if options.seconds < MEMORY_PERIODS:
        parser.error(f"--seconds must be at least {MEMORY_PERIODS}")
    with tempfile.TemporaryDirectory() as cache:
        os.environ[FOLDER_VARIABLE] = cache
        load_graph(load_rules())
        record = stranger.longest_record()
        baseline = run("Standard cards, no stranger", options)
        busy = run("Random cards, and a stranger", options, record)
    print(f"A bot's decision takes {busy / baseline:.2f} × the baseline's CPU")


if __name__ == "__main__":
    main()
