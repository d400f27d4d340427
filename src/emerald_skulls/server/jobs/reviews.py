"""Runs reviews in a worker, and caches them. Everyone who asks about one game shares one job."""

import asyncio
from hashlib import sha256
from typing import NamedTuple

from pydantic_core import to_json

from ... import files
from ...coach.types import Review
from ...rules.errors import BadRecord, IllegalMove
from ...rules.game import Game
from ...table.refusal import BadInput, Refused, Unavailable
from ...table.views.frames import frames
from ...table.views.types import Replay
from ...workers import Progress, WorkerLost
from .pools import Pools

MOST_MOVES = 3000
REMEMBERED = 24


class FileReview(Review):
    """A review, and the encoding of its file if that had to be guessed."""

    guessed_encoding: str | None


class Reviewed(NamedTuple):
    """A review and its replay as JSON, encoded by the worker to spare the event loop."""

    review: bytes
    replay: bytes


class ReviewJob:
    """One review, running or done. Its task returns a refusal instead of raising it."""

    def __init__(self, pools: Pools, file: bytes) -> None:
        self.progress: float | None = None
        """None while it waits in the queue."""
        self.task: asyncio.Task[Reviewed | Refused] = asyncio.create_task(self._do(pools, file))

    @property
    def failed(self) -> bool:
        task = self.task
        return task.done() and (bool(task.exception()) or isinstance(task.result(), Refused))

    async def _do(self, pools: Pools, file: bytes) -> Reviewed | Refused:
        try:
            answer = await pools.run_long(_review, file, progress=self._note)
        except Refused as refusal:
            return refusal
        except WorkerLost:
            return Unavailable("review_failed", "the review broke off; try again")
        return BadInput("bad_record", answer, reason=answer) if isinstance(answer, str) else answer

    def _note(self, progress: float) -> None:
        self.progress = progress


class Reviewer:
    def __init__(self, pools: Pools) -> None:
        self._pools = pools
        self._jobs: dict[bytes, ReviewJob] = {}

    def job_for(self, file: bytes) -> ReviewJob:
        """The running or cached job for a record's file, in any encoding, or else a new one."""
        key = sha256(file).digest()
        self._jobs = {each: job for each, job in self._jobs.items() if not job.failed}
        self._jobs[key] = job = self._jobs.pop(key, None) or ReviewJob(self._pools, file)
        done = [each for each, other in self._jobs.items() if other.task.done()]
        for oldest in done[:-REMEMBERED]:
            del self._jobs[oldest]
        return job


def _review(file: bytes, progress: Progress) -> Reviewed | str:
    """Review a file in a worker. Returns the reason as text if the file is no good."""
    progress(0)
    try:
        text, guess = files.decode(file)
        game = Game.from_record(files.parse_json(text))
    except (BadRecord, IllegalMove) as fault:
        return str(fault)
    if len(game.moves) > MOST_MOVES:
        return f"it has over {MOST_MOVES} moves; `emerald-skulls review` takes any length"

    # Only workers import the solver, so the server itself starts without NumPy.
    from ...coach.review import review

    reviewed: FileReview = {**review(game, progress), "guessed_encoding": guess}
    return Reviewed(to_json(reviewed), to_json(_replay(game)))


def _replay(game: Game) -> Replay:
    replay = frames(game.to_record())
    for frame in replay["frames"]:
        del frame["legal"]
    return replay
