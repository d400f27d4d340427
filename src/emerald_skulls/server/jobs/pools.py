"""The worker processes for bots, hints and reviews, pooled so that quick work never waits."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from ...bots import QUICK_LEVELS, make_bot
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import Ruleset
from ...workers import Progress, Workers, cores
from ..refusals import too_busy

log = logging.getLogger(__name__)

T = TypeVar("T")

FALLBACK_LEVEL = "casual"
MOST_WORKERS = 4
RULESETS_REMEMBERED = 64


class Pool:
    """Some workers, and a limit of `max_waiting` on the requests that they have in hand."""

    def __init__(self, workers: int, time_limit: float, max_waiting: int = 0) -> None:
        self._workers = Workers(workers, time_limit)
        self._max_waiting = max_waiting
        self._requests = 0

    async def run(
        self, function: Callable[..., T], *args: object, progress: Progress | None = None
    ) -> T:
        """Run a job that anyone may ask for. Raises `TooMuch` when the queue is full."""
        if self._requests >= self._max_waiting:
            raise too_busy("the server has too much to work out")
        self._requests += 1
        try:
            return await self.run_unlimited(function, *args, progress=progress)
        finally:
            self._requests -= 1

    async def run_unlimited(
        self, function: Callable[..., T], *args: object, progress: Progress | None = None
    ) -> T:
        """Run a job that a table needs to go on. It needs no limit: a table asks one at a time."""
        loop = asyncio.get_running_loop()

        def relay(done: float) -> None:
            assert progress
            loop.call_soon_threadsafe(progress, done)

        job = self._workers.submit(function, *args, progress=relay if progress else None)
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._workers.close()


class Pools:
    """A pool each for quick bots, the solver, long jobs and builds. Processes start on demand."""

    def __init__(self) -> None:
        several = max(2, min(cores(), MOST_WORKERS))
        self._quick = Pool(several, time_limit=30)
        self._solving = Pool(several, time_limit=300, max_waiting=32)
        self._long = Pool(1, time_limit=600, max_waiting=16)
        self._building = Pool(1, time_limit=600)
        self._prepared: dict[Ruleset, asyncio.Task[None]] = {}
        self._closed = False

    def prepare(self, rules: Ruleset) -> asyncio.Task[None]:
        """Get the solver ready for these rules. Await it, shielded, before work that needs that."""
        task = self._prepared.pop(rules, None) or asyncio.create_task(self._prepare(rules))
        self._prepared[rules] = task
        if len(self._prepared) > RULESETS_REMEMBERED:
            del self._prepared[next(iter(self._prepared))]
        return task

    async def run(self, function: Callable[..., T], *args: object) -> T:
        """Work of a fraction of a second, such as a hint. Raises `TooMuch` or `WorkerLost`."""
        return await self._solving.run(function, *args)

    async def run_long(
        self, function: Callable[..., T], *args: object, progress: Progress | None = None
    ) -> T:
        """Work of seconds, such as a review. No table waits behind it.

        With `progress`, the function gets such a keyword, and its reports arrive on the event loop.
        """
        return await self._long.run(function, *args, progress=progress)

    async def choose(self, level: str, game: Game, seat: int, seed: int) -> Move | None:
        """A bot's move, or None for a pass. If the bot fails, a simpler one answers for it."""
        if seat == game.tumbler and game.phase == "hold":
            return Move(seat, "roll")
        for candidate in (level, FALLBACK_LEVEL):
            try:
                return await self._ask(candidate, game, seat, seed)
            except Exception:
                self._log_failure(f"the {candidate} bot failed in seat {seat}")
        return make_bot("random", seed).choose(game, seat)

    def close(self) -> None:
        self._closed = True
        for pool in (self._quick, self._solving, self._long, self._building):
            pool.close()

    async def _ask(self, level: str, game: Game, seat: int, seed: int) -> Move | None:
        if level in QUICK_LEVELS:
            return await self._quick.run_unlimited(_choose_move, level, game, seat, seed)
        await asyncio.shield(self.prepare(game.rules))
        return await self._solving.run_unlimited(_choose_move, level, game, seat, seed)

    async def _prepare(self, rules: Ruleset) -> None:
        try:
            # Try the cache first, so that cached rules never queue behind a build.
            if not await self._solving.run_unlimited(_load_if_cached, rules, progress=_show_build):
                await self._building.run_unlimited(_load, rules, progress=_show_build)
        except Exception:
            self._log_failure("can't prepare the solver")

    def _log_failure(self, message: str) -> None:
        # Stopping the server fails every job that is under way.
        if not self._closed:
            log.exception(message)


def _show_build(done: float) -> None:
    log.info("mapping a turn for the bots, once for these rules: %d%%", round(100 * done))


def _load_if_cached(rules: Ruleset, progress: Progress) -> bool:
    # Only workers import the solver, so the server itself starts without NumPy.
    from ...evaluation.cube_values import ruleset_values
    from ...solver.cache import is_cached

    if cached := is_cached(rules):
        _load(rules, progress)
        ruleset_values(rules)  # Now, so that the first bot or hint need not wait for it.
    return cached


def _load(rules: Ruleset, progress: Progress) -> None:
    from ...solver.cache import load_graph

    load_graph(rules, progress)


def _choose_move(level: str, game: Game, seat: int, seed: int) -> Move | None:
    move = make_bot(level, seed).choose(game, seat)
    passes = move is None and seat != game.tumbler
    # Fail on an illegal move here, or the table would refuse it and ask again for ever.
    if not passes and move not in game.legal_moves(seat):
        raise ValueError(f"{move} is not a legal move")
    return move
