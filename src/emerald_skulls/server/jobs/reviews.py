"""Runs reviews in a worker, and caches them. Everyone who asks about one game shares one job.

A review is done in slices of a few turns. Between slices other addresses get their turn, and a
review that nobody waits for is dropped.
"""

import asyncio
import pickle
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pydantic_core import to_json

from ... import files
from ...coach.types import AskedMeasure, Review
from ...rules.errors import BadRecord, IllegalMove
from ...rules.game import Game
from ...rules.problem import Problem
from ...table.refusal import Refused, Unavailable, bad_record
from ...table.views.frames import replay_json
from ...workers import Progress, WorkerLost
from .fair_queue import Priority, Ticket
from .pools import Pools

MOST_MOVES = 3000
MOVES_PER_SLICE = 100
BYTES_REMEMBERED = 8 << 20


class FileReview(Review):
    """A review, and the encoding of its file if that had to be guessed."""

    guessed_encoding: str | None


class Question(NamedTuple):
    """A record's file, in any encoding, and the measure in which to review it."""

    file: bytes
    measure: AskedMeasure | None = None


class Reviewed(NamedTuple):
    """A review and its replay as JSON, encoded by the worker to spare the event loop."""

    review: bytes
    replay: bytes


class _Slice(NamedTuple):
    """Some reviewed turns, pickled since only the worker reads them, and where to go on."""

    turns: bytes
    next_turn: int | None


class ReviewJob:
    """One review, running or done. Its task returns a refusal instead of raising it."""

    def __init__(
        self, pools: Pools, asked: Question, address: str, one_by_one: asyncio.Lock
    ) -> None:
        self.progress: float | None = None
        """None while it waits in the queue."""
        self.waiters = 0
        self._pool, self._ticket = pools.long, Ticket(Priority.BACKGROUND, address)
        self.task = asyncio.create_task(self._do(asked, one_by_one))

    @property
    def result(self) -> Reviewed | None:
        """The review, if it has succeeded."""
        task = self.task
        answer = task.done() and not task.cancelled() and not task.exception() and task.result()
        return answer if isinstance(answer, Reviewed) else None

    async def _do(self, asked: Question, one_by_one: asyncio.Lock) -> Reviewed | Refused:
        try:
            with self._pool.places.taken(self._ticket.address, len(asked.file)):
                async with one_by_one:
                    return await self._review(asked)
        except Refused as refusal:
            return refusal.with_traceback(None)
        except WorkerLost:
            return Unavailable("review_failed", "the review broke off; try again")

    async def _review(self, asked: Question) -> Reviewed:
        slices: list[bytes] = []
        turn: int | None = 0
        while turn is not None:
            done = await self._pool.run(self._ticket, _slice, asked, turn, progress=self._note)
            if not isinstance(done, _Slice):
                raise bad_record(done)
            slices.append(done.turns)
            turn = done.next_turn
        return await self._pool.run(self._ticket, _joined, asked, slices)

    def _note(self, progress: float) -> None:
        self.progress = progress


class Reviewer:
    def __init__(self, pools: Pools) -> None:
        self._pools = pools
        self._wanted: dict[Hashable, ReviewJob] = {}
        self._done: LRUCache[Hashable, ReviewJob] = LRUCache(BYTES_REMEMBERED, _bytes_held)
        self._one_by_one: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """By address. Its reviews finish one after another, and not all at the end."""

    @contextmanager
    def job_for(
        self, file: bytes, address: str, measure: AskedMeasure | None = None
    ) -> Iterator[ReviewJob]:
        """The running or cached job for a record's file and a measure, or else a new one.

        When the last caller leaves the block, an unfinished job is dropped.
        """
        key = sha256(file).digest(), measure or "gears"
        job = self._wanted.get(key) or self._done.get(key)
        if job is None:
            lock = self._one_by_one.setdefault(address, asyncio.Lock())
            job = ReviewJob(self._pools, Question(file, measure), address, lock)
        self._wanted[key] = job
        job.waiters += 1
        try:
            yield job
        finally:
            job.waiters -= 1
            if not job.waiters:
                del self._wanted[key]
                job.task.cancel()
                if job.result:
                    self._done[key] = job


def _bytes_held(job: ReviewJob) -> int:
    return min(sum(map(len, job.result or ())), BYTES_REMEMBERED)


@lru_cache(maxsize=2)
def _read(file: bytes) -> tuple[Game, str | None]:
    """A file's game, and its encoding if that was guessed. Each slice asks again."""
    text, guess = files.decode(file)
    record = files.parse_json(text)
    files.check_characters(record)
    return Game.from_record(record), guess


def _slice(
    asked: Question, first_turn: int, progress: Progress
) -> _Slice | BadRecord | IllegalMove:
    """Review a few turns in a worker. Returns the fault if the file is no good."""
    if not first_turn:
        progress(0)
    try:
        game, _ = _read(asked.file)
    except (BadRecord, IllegalMove) as fault:
        return fault
    if len(game.moves) > MOST_MOVES:
        return BadRecord(Problem("too_long_to_review", most=MOST_MOVES))

    # Only workers import the solver, so the server itself starts without NumPy.
    from ...coach.review.replay import ReviewedTurn, measure_of, review_turn, turns_of

    played, measure, moves = turns_of(game), measure_of(game, asked.measure), 0
    reviewed: list[ReviewedTurn] = []
    for number in range(first_turn, len(played)):
        if moves >= MOVES_PER_SLICE:
            return _Slice(pickle.dumps(reviewed), number)
        moves += len(played[number].moves)
        reviewed.append(review_turn(played[number], measure))
        progress((number + 1) / len(played))
    return _Slice(pickle.dumps(reviewed), None)


def _joined(asked: Question, slices: list[bytes]) -> Reviewed:
    from ...coach.review import summed_up

    game, guess = _read(asked.file)
    turns = [turn for each in slices for turn in pickle.loads(each)]
    reviewed: FileReview = {**summed_up(game, turns, asked.measure), "guessed_encoding": guess}
    return Reviewed(to_json(reviewed), replay_json(game.to_record(), legal=False))
