"""How long tables are kept, in memory and in the store."""

import logging
import time
from collections.abc import Collection
from dataclasses import dataclass

from ...store.log import Store, StoreAway

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Retention:
    """Days count from a table's last change, and 0 means for ever."""

    game_days: float = 365
    lobby_days: float = 7
    idle_tables: int = 1000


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
    except StoreAway as fault:
        log.warning("can't delete old tables", extra={"fault": str(fault)})
    if forgotten:
        log.info("deleted old tables", extra={"tables": forgotten})
