"""The worker processes for bots, hints and reviews, pooled so that quick work never waits."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from ...bots import QUICK_LEVELS, make_bot
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import Ruleset
from ...solver.memory import limit_caches
from ...workers import NICENESS, Progress, WorkerLost, Workers, cores
from .fair_queue import FairQueue, Places, Priority, Ticket

log = logging.getLogger(__name__)

T = TypeVar("T")

FALLBACK_LEVEL = "casual"
MOST_WORKERS = 4
GRAPHS_REMEMBERED = 256
CACHE_MEGABYTES = 32
"""For each worker's caches together, besides its graphs."""
LONG_CACHE_MEGABYTES = 12
"""Less will do for reviews, which go through one turn at a time and never come back to it."""


class Pool:
    """Some workers and their queue. A request that anyone may make first takes one of `places`."""

    def __init__(
        self,
        workers: int,
        time_limit: float,
        niceness: int = NICENESS,
        cache_megabytes: int = CACHE_MEGABYTES,
    ) -> None:
        self.places = Places()
        self._queue = FairQueue(workers)
        self._workers = Workers(
            workers,
            time_limit,
            niceness=niceness,
            initializer=partial(limit_caches, cache_megabytes),
        )

    async def run(
        self,
        ticket: Ticket,
        function: Callable[..., T],
        *args: object,
        progress: Progress | None = None,
    ) -> T:
        """Run a job when its turn comes. If cancelled before that, it never runs.

        With `progress`, the function gets such a keyword, and its reports arrive on the event loop.
        Raises `WorkerLost`.
        """
        loop = asyncio.get_running_loop()

        def relay(done: float) -> None:
            assert progress
            loop.call_soon_threadsafe(progress, done)

        def release(job: Future[T]) -> None:
            # Only when the worker is free, which may be after the caller has gone.
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._queue.release, ticket)

        await self._queue.acquire(ticket)
        try:
            job = self._workers.submit(function, *args, progress=relay if progress else None)
        except RuntimeError:
            self._queue.release(ticket)
            raise WorkerLost("the pool is closed") from None
        job.add_done_callback(release)
        return await asyncio.wrap_future(job)

    async def run_upload(
        self, address: str, size: int, function: Callable[..., T], *args: object
    ) -> T:
        """Work on an upload of `size` bytes, in the background. Raises `TooMuch` too."""
        with self.places.taken(address, size):
            return await self.run(Ticket(Priority.BACKGROUND, address), function, *args)

    def close(self) -> None:
        self._workers.close()


class Pools:
    """A pool each for quick bots, the solver, long jobs and builds. Processes start on demand."""

    def __init__(self) -> None:
        several = max(2, min(cores(), MOST_WORKERS))
        self.solving = Pool(several, time_limit=300)
        """For work of a fraction of a second."""
        self.long = Pool(
            1, time_limit=600, niceness=3 * NICENESS, cache_megabytes=LONG_CACHE_MEGABYTES
        )
        """For work of seconds, such as a review or a lobby's graph. No table waits behind it."""
        self.stopping = asyncio.Event()
        """Set when the server begins to stop, so that requests give up waiting."""
        self._quick = Pool(several, time_limit=30)
        self._building = Pool(1, time_limit=600)
        self._ready: LRUCache[str, asyncio.Event] = LRUCache(GRAPHS_REMEMBERED)
        self._closed = False

    def is_prepared(self, rules: Ruleset) -> bool:
        ready = self._ready.get(rules.turn_key)
        return ready is not None and ready.is_set()

    async def prepare(self, ticket: Ticket, rules: Ruleset) -> None:
        """Wait until the solver's graph for these rules is cached.

        Each caller queues with its own ticket, and the first to be served does it for all. So a
        running table never waits at the priority of a lobby that asked earlier.
        """
        ready = self._ready.setdefault(rules.turn_key, asyncio.Event())
        if ready.is_set():
            return
        loading = asyncio.create_task(self._load_graph(ticket, rules, ready))
        try:
            await ready.wait()
        finally:
            loading.cancel()

    async def advise(
        self, address: str, rules: Ruleset, function: Callable[..., T], *args: object
    ) -> T:
        """Work out a hint or odds under these rules. Raises `TooMuch` or `WorkerLost`."""
        ticket = Ticket(Priority.HINT, address)
        with self.solving.places.taken(address):
            await self.prepare(ticket, rules)
            return await self.solving.run(ticket, function, *args)

    async def choose(
        self, level: str, game: Game, seat: int, seed: int, address: str = ""
    ) -> Move | None:
        """A bot's move, or None for a pass. If the bot fails, a simpler one answers for it."""
        if seat == game.tumbler and game.phase == "hold":
            return Move(seat, "roll")
        ticket = Ticket(Priority.TABLE, address)
        for candidate in (level, FALLBACK_LEVEL):
            try:
                return await self._ask(ticket, candidate, game, seat, seed)
            except Exception:
                self._log_failure(f"the {candidate} bot failed in seat {seat}")
        return make_bot("random", seed).choose(game, seat)

    def close(self) -> None:
        self._closed = True
        for pool in (self._quick, self.solving, self.long, self._building):
            pool.close()

    async def _ask(
        self, ticket: Ticket, level: str, game: Game, seat: int, seed: int
    ) -> Move | None:
        if level in QUICK_LEVELS:
            return await self._quick.run(ticket, _choose_move, level, game, seat, seed)
        await self.prepare(ticket, game.rules)
        return await self.solving.run(ticket, _choose_move, level, game, seat, seed)

    async def _load_graph(self, ticket: Ticket, rules: Ruleset, ready: asyncio.Event) -> None:
        try:
            # Try the cache first, so that cached rules never queue behind a build.
            if not await self.solving.run(ticket, _load_if_cached, rules, progress=_show_build):
                pool = self.long if ticket.priority is Priority.BACKGROUND else self._building
                await pool.run(ticket, _build, rules, progress=_show_build)
        except Exception:
            self._log_failure("can't prepare the solver")
        ready.set()

    def _log_failure(self, message: str) -> None:
        # Stopping the server fails every job that is under way.
        if not self._closed:
            log.exception(message)


def _show_build(done: float) -> None:
    log.info("mapping a turn for the bots, once for these rules: %d%%", round(100 * done))


def _load_if_cached(rules: Ruleset, progress: Progress) -> bool:
    # Only workers import the solver, so the server itself starts without NumPy.
    from ...evaluation.cube_values import ruleset_values
    from ...solver.cache import is_cached, load_graph

    if cached := is_cached(rules):
        load_graph(rules, progress)
        ruleset_values(rules)  # Now, so that the first bot or hint need not wait for it.
    return cached


def _build(rules: Ruleset, progress: Progress) -> None:
    from ...solver.cache import store_graph

    store_graph(rules, progress)


def _choose_move(level: str, game: Game, seat: int, seed: int) -> Move | None:
    move = make_bot(level, seed).choose(game, seat)
    passes = move is None and seat != game.tumbler
    # Fail on an illegal move here, or the table would refuse it and ask again for ever.
    if not passes and move not in game.legal_moves(seat):
        raise ValueError(f"{move} is not a legal move")
    return move
