"""How long the whole `emerald-skulls odds` process takes, beside one that only prints its help.

Run `python -m benchmarks.odds_speed`. It uses a cache of its own.
"""

import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

CASES = {
    "first run, empty cache": (1, "--dice 5 --json"),
    "5 dice": (5, "--dice 5 --json"),
    "7 dice, 3 cubes, as a table": (5, "--dice 7 --cubes 3"),
    "7 dice, 24 cubes": (5, "--dice 7 --cubes 24 --json"),
    "baseline: --help": (5, "--help"),
}


def run(arguments: str, cache: str) -> tuple[float, float]:
    """Wall-clock and CPU seconds."""
    start, before = time.perf_counter(), os.times()
    subprocess.run(
        [sys.executable, "-m", "emerald_skulls", "odds", *arguments.split()],
        env=os.environ | {"EMERALD_SKULLS_CACHE": cache},
        capture_output=True,
        check=True,
    )
    wall, now = time.perf_counter() - start, os.times()
    cpu = now.children_user + now.children_system - before.children_user - before.children_system
    return wall, cpu


def main() -> None:
    print(f"{'median seconds':28}  wall   CPU")
    with TemporaryDirectory() as cache:
        for case, (runs, arguments) in CASES.items():
            wall, cpu = map(median, zip(*(run(arguments, cache) for _ in range(runs)), strict=True))
            print(f"{case:28}  {wall:4.2f}  {cpu:4.2f}")


if __name__ == "__main__":
    main()
