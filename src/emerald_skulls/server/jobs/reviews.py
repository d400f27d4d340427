"""Reviews under way and lately done. Everyone who asks about one game shares one piece of work."""

import asyncio
from hashlib import sha256
from typing import NamedTuple

from pydantic_core import to_json

from ... import files
from ...rules.errors import BadRecord, IllegalMove
from ...rules.game import Game
from ...table.refusal import BadInput, Refused, Unavailable
from ...table.views.frames import frames
from ...table.views.types import Replay
from ...workers import Progress, WorkerLost
from .pools import Pools

MOST_MOVES = 3000
REMEMBERED = 24


class Reviewed(NamedTuple):
    """Both are JSON, encoded by the worker so that the event loop needn't."""

    review: bytes
    replay: bytes


class ReviewJob:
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
        """`file` is a record, in any encoding."""
        key = sha256(file).digest()
        self._jobs = {each: job for each, job in self._jobs.items() if not job.failed}
        self._jobs[key] = job = self._jobs.pop(key, None) or ReviewJob(self._pools, file)
        done = [each for each, other in self._jobs.items() if other.task.done()]
        for oldest in done[:-REMEMBERED]:
            del self._jobs[oldest]
        return job


def _review(file: bytes, progress: Progress) -> Reviewed | str:
    """Or what is wrong with the file."""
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

    reviewed = review(game, progress) | {"guessed_encoding": guess}
    return Reviewed(to_json(reviewed), to_json(_replay(game)))


def _replay(game: Game) -> Replay:
    replay = frames(game.to_record())
    for frame in replay["frames"]:
        del frame["legal"]
    return replay
