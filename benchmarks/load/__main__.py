"""One server process under load, beside a bare relay under the same load.

Run `python -m benchmarks.load [TABLES ...] [--seconds N]`. It stays on loopback and ends by itself.
"""

import argparse
import asyncio
import gc
import resource
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import httpx
import psutil
import uvloop

from tests.servers import running_server

from .parties import GameParty, Party, RelayParty

WARM_UP = 5
RELAY = [sys.executable, str(Path(__file__).with_name("relay.py"))]
GAME_FLAGS = ["--stand-in-after", 3600]


class Figures(NamedTuple):
    commands_a_second: float
    cpu_each: float
    median: float
    slowest_percent: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.commands_a_second:5.0f} commands/s  {self.cpu_each * 1e6:5.0f} µs CPU each  "
            f"median {self.median * 1e3:5.1f} ms  "
            f"99th percentile {self.slowest_percent * 1e3:6.1f} ms  {self.megabytes:4.0f} MB"
        )


async def keep_playing(party: Party, first: float, end: float, timings: list[float]) -> None:
    due = first
    while due < end and time.monotonic() < end:
        await asyncio.sleep(due - time.monotonic())
        timings.append(await party.time_a_command())
        due += 1


async def measure(url: str, pid: int, kind: type[Party], tables: int, seconds: int) -> Figures:
    parties = [kind(url, number) for number in range(tables)]
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        for party in parties:
            await party.sit_down(http)
    # Keep the load generator's garbage collection from showing up as the server's delay.
    gc.collect()
    gc.disable()
    server, timings, start = psutil.Process(pid), [], time.monotonic() + 1
    end = start + WARM_UP + seconds
    async with asyncio.timeout(WARM_UP + seconds + 60), asyncio.TaskGroup() as playing:
        for party in parties:
            playing.create_task(keep_playing(party, start + party.number / tables, end, timings))
        await asyncio.sleep(1 + WARM_UP)
        timings.clear()
        cpu_before = sum(server.cpu_times()[:2])
    cpu = sum(server.cpu_times()[:2]) - cpu_before
    gc.enable()
    megabytes = server.memory_info().rss / 1e6
    slowest_percent = quantiles(timings, n=100)[-1]
    return Figures(
        len(timings) / seconds, cpu / len(timings), median(timings), slowest_percent, megabytes
    )


def run(
    kind: type[Party], tables: int, seconds: int, *flags: object, **options: list[str]
) -> Figures:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder), *flags, **options) as server,
    ):
        return uvloop.run(measure(server.url, server.process.pid, kind, tables, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[50, 150, 500])
    parser.add_argument("--seconds", type=int, default=30, help="how long to measure")
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for tables in asked.tables:
        relay = run(RelayParty, tables, asked.seconds, program=RELAY)
        print(f"{tables:5} tables  relay {relay}", flush=True)
        game = run(GameParty, tables, asked.seconds, "--limits", 100, *GAME_FLAGS)
        print(
            f"{'':12}  game  {game}  {game.cpu_each / relay.cpu_each:.1f} × the relay's CPU",
            flush=True,
        )


if __name__ == "__main__":
    main()
