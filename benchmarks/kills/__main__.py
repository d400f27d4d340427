"""Kills servers at random moments under play, and checks that nothing is lost or doubled.

python -m benchmarks.kills [--kills 100] [--store sqlite] [--store postgres]
"""

import argparse
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.postgres import running_postgres

from .run import fault_run


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--store", action="append", choices=["sqlite", "postgres"])
    options = parser.parse_args()
    for store in options.store or ["sqlite", "postgres"]:
        with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
            postgres = running.enter_context(running_postgres()) if store == "postgres" else None
            outcome = fault_run(Path(folder), options.kills, postgres and postgres.new_database())
        print(
            f"{store}: {options.kills} kills, {outcome.acknowledged} commands acknowledged "
            f"({outcome.resent} after resending), none lost or doubled; {outcome.games} games "
            f"replayed and verified, each with one result; {outcome.nights} club nights of "
            f"{outcome.deals} deals ({outcome.deals_resent} after resending), all scored right. "
            f"Play resumed after {statistics.median(outcome.pauses):.1f} s "
            f"(median), {max(outcome.pauses):.1f} s at worst.",
            flush=True,
        )


if __name__ == "__main__":
    main()
