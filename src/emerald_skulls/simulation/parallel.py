"""Plays a match on several cores."""

import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import closing

from ..workers import Workers
from .match import Match
from .tally import Tally

BATCH_SECONDS = 0.2
LARGEST_BATCH = 200


def simulate(match: Match, games: int, cores: int) -> Generator[Tally, None, None]:
    """Play the games in batches, and yield the running tally after each batch.

    Raises the `BotError` of the first game that has one, or `WorkerLost`.
    """
    total = Tally()
    batches: deque[Future[tuple[Tally, float]]] = deque()
    handed_out, size = 0, 1
    # Fix the hash seed, so that a bot that iterates over a set plays alike in every worker.
    with closing(Workers(cores, environment={"PYTHONHASHSEED": "0"})) as workers:
        while total.games < games:
            while handed_out < games and len(batches) < 3 * cores:
                numbers = range(handed_out, min(handed_out + size, games))
                batches.append(workers.submit(_play_batch, match, numbers))
                handed_out = numbers.stop
            tally, seconds = batches.popleft().result()
            fits = int(tally.games * BATCH_SECONDS / max(seconds, 1e-3))
            size = max(1, min(fits, LARGEST_BATCH))
            total += tally
            yield total


def _play_batch(match: Match, numbers: range) -> tuple[Tally, float]:
    tally, start = Tally(), time.perf_counter()
    for number in numbers:
        tally.add_game(match.play(number))
    return tally, time.perf_counter() - start
