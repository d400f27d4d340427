"""Runs the real server with two probes, which write each bot action's figures to files."""

import pickle
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from emerald_skulls.server.jobs.pools import _choose_move
from emerald_skulls.server.tables.bot_driver import BotDriver
from emerald_skulls.table.timing.bot_timing import BotAction
from emerald_skulls.workers import Workers

CPU, LATENESS = "cpu.txt", "lateness.txt"

_submit, _play = Workers.submit, BotDriver._play


def serve() -> None:
    # Not at the top: workers import this module, and the command line would add 8 MB to each.
    from emerald_skulls.cli import main

    with patch.object(Workers, "submit", _submit_timed), patch.object(BotDriver, "_play", _late):
        main()


def read(path: Path, since: float) -> list[float]:
    """The figures that were noted after this moment."""
    if not path.exists():
        return []
    lines = (map(float, line.split()) for line in path.read_text("utf-8").splitlines())
    return [figure for moment, figure in lines if moment >= since]


def choose_timed(arguments: bytes) -> object:
    """In a worker: a bot's move, with the CPU time of unpickling the game and of deciding."""
    before = time.process_time()
    move = _choose_move(*pickle.loads(arguments))
    _note(CPU, time.process_time() - before)
    return move


def _submit_timed(workers: Workers, function: Any, *args: object, **options: Any) -> Any:
    if function is _choose_move:
        return _submit(workers, choose_timed, pickle.dumps(args))
    return _submit(workers, function, *args, **options)


async def _late(driver: BotDriver, go: BotAction, *rest: Any) -> None:
    await _play(driver, go, *rest)
    # A read waits until the move is stored and sent to the pages.
    driver._actor.read(lambda _: _note(LATENESS, time.monotonic() - go.due))


def _note(name: str, figure: float) -> None:
    with Path(name).open("a", encoding="utf-8") as file:
        file.write(f"{time.monotonic()} {figure}\n")
