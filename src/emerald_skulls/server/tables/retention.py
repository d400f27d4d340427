"""How long tables are kept, in memory and in the store."""

import logging
import time
from collections.abc import Collection
from dataclasses import dataclass

from ...community.profiles import UNUSED_DAYS
from ...store.community import clubs, profiles
from ...store.community.results import forget_unclaimed
from ...store.entries import Damaged
from ...store.log import Store, StoreAway

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
LONG_GAP = 7 * DAY
WAIT_AFTER_GAP = DAY
"""In running time, which no setting of the clock changes."""


@dataclass(frozen=True)
class Retention:
    """Days count from a table's last change, and 0 means for ever."""

    game_days: float = 365
    lobby_days: float = 7
    idle_tables: int = 1000


class Sweeper:
    """Deletes old tables, but waits after a long gap in the writes: the clock may be wrong."""

    def __init__(self, store: Store, retention: Retention) -> None:
        self._store, self._retention = store, retention
        self._waiting_since: float | None = None
        self._clock_offset = time.time() - time.monotonic()

    async def sweep(self, in_use: Collection[str]) -> None:
        if not (self._retention.game_days > 0 or self._retention.lobby_days > 0):
            return
        try:
            gap = await self._recent_gap()
        except (StoreAway, Damaged) as fault:
            log.warning("can't delete old tables", extra={"fault": str(fault)})
            return
        if self._trusts_clock(gap):
            await forget_old_tables(self._store, self._retention, in_use)

    async def _recent_gap(self) -> float:
        """The length of the pause in writing that spans the moment `LONG_GAP` ago.

        That finds a long gap even after it has ended, so a move and a restart can't hide it.
        """
        now = time.time()
        before, since = await self._store.writes_around(now - LONG_GAP)
        return 0 if before is None else min(since or now, now) - before

    def _trusts_clock(self, gap: float) -> bool:
        running = time.monotonic()
        offset = time.time() - running
        jumped = offset - self._clock_offset > DAY
        self._clock_offset = offset
        if gap <= LONG_GAP:
            self._waiting_since = None
            return True
        if self._waiting_since is None or jumped:
            self._waiting_since = running
            log.warning(
                "nothing was stored for %d days, so the clock may be wrong: "
                "deleting old tables waits until the server has run for %d more hours",
                gap / DAY,
                WAIT_AFTER_GAP / 3600,
            )
        return running - self._waiting_since >= WAIT_AFTER_GAP


async def forget_old_tables(store: Store, retention: Retention, in_use: Collection[str]) -> None:
    now = time.time()
    # `days > 0` is false for NaN, which PostgreSQL would take as later than any time.
    lobbies_before, games_before = (
        now - days * DAY if days > 0 else 0 for days in (retention.lobby_days, retention.game_days)
    )
    forgotten = 0
    try:
        # In small batches, so that moves are stored in between.
        while batch := await store.forget(lobbies_before, games_before, in_use):
            forgotten += batch
        if retention.game_days > 0:
            unused_since = now - max(UNUSED_DAYS, retention.game_days) * DAY
            await profiles.forget_unused(store, unused_since)
            await clubs.forget_unused(store, unused_since)
        await forget_unclaimed(store)
    except (StoreAway, Damaged) as fault:
        log.warning("can't delete old tables", extra={"fault": str(fault)})
    if forgotten:
        log.info("deleted old tables", extra={"tables": forgotten})
