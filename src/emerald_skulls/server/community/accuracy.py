"""Works out the accuracy of profiles' finished games, one at a time, in the background.

The queue is in the store, so it outlasts a crash and any process may serve it. A review that is
taken is only put off, and leaves the queue in the transaction that stores its figures.
"""

import asyncio
import json
import logging
import time

from pydantic_core import to_json

from ...store.community import results
from ...store.entries import Damaged, replayed
from ...store.log import Store, StoreAway
from ...table.journal import Journal
from ...table.refusal import Refused
from ...table.views.table import record
from ..jobs.reviews import Reviewer

log = logging.getLogger(__name__)

LOOK_EVERY = 2.0
FIRST_RETRY_AFTER = 60.0
"""The wait doubles with each try."""
MOST_TRIES = 8
ADDRESS = "accuracy"
"""The pool serves addresses in turn, so a backlog holds up nobody who waits for a review."""


async def keep_reviewing(store: Store, reviewer: Reviewer) -> None:
    """Serve the queue until cancelled."""
    while True:
        await asyncio.sleep(LOOK_EVERY)
        try:
            while await review_next(store, reviewer, time.time()):
                pass
        except (StoreAway, Damaged):
            continue  # Whatever else needs the store reports this.
        except Exception:
            log.exception("can't work out a game's accuracy")


async def review_next(store: Store, reviewer: Reviewer, now: float) -> bool:
    """Try the review that has been due for longest. Returns False if none is due."""
    due = await store.query(results.next_review(now))
    if not due:
        return False
    ((code, game, tries),) = due
    if tries >= MOST_TRIES:
        log.warning("giving up on a game's accuracy", extra={"table": code})
        await store.transact(results.store_accuracies(code, game, []))
        return True
    again_at = now + FIRST_RETRY_AFTER * 2**tries
    (taken,) = await store.transact([results.put_review_off(code, tries, again_at)])
    if not taken or not (stored := await store.load(code)):
        return True
    # The same file as the review's route sends, so that a player who asks for it shares the job.
    file = to_json(record(replayed(stored, Journal).state))
    with reviewer.job_for(file, ADDRESS, "win_chance") as job:
        done = await asyncio.shield(job.task)
    if not isinstance(done, Refused):
        accuracies = [player["accuracy"] for player in json.loads(done.review)["players"]]
        await store.transact(results.store_accuracies(code, game, accuracies))
    return True
