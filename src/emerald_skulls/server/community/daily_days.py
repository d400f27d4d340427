"""The days of the daily game: which one it is, its seed, and what `master` made of its dice."""

import asyncio
import secrets
import time
from hashlib import sha256

from ...bots import make_bot
from ...community.daily import ONE_DAY, day_at, end_of
from ...rules.game import Game
from ...rules.ruleset.loading import load_rules
from ...store.community import daily
from ...store.community.daily import Day
from ...store.log import Store
from ...table.dice.rolls import DailyDice
from ...table.refusal import Unavailable
from ...workers import WorkerLost
from ..jobs.fair_queue import Priority, Ticket
from ..jobs.pools import Pools
from ..settings import Settings

RULES = "standard"


class Days:
    """The database decides each day's seed and end, so all processes agree on them."""

    def __init__(self, store: Store, pools: Pools, settings: Settings) -> None:
        self._store, self._pools, self._settings = store, pools, settings
        self._one_master_game = asyncio.Lock()

    async def today(self) -> Day:
        """The day that is being played. It begins when it is first asked for."""
        now, zone = time.time(), self._settings.time_zone
        date = day_at(now, zone)
        while True:
            name = date.isoformat()
            day = await daily.find_day(self._store, name)
            if day is None:
                new = Day(name, self._new_seed(name), end_of(date, zone))
                await self._store.transact([daily.add_day(new)])
            elif now < day.ends_at:
                return day
            else:
                # The zone was changed, and this date has been played: its seed is out.
                date += ONE_DAY

    async def master_gears(self, day: Day) -> int:
        """What `master` scores with a day's dice. A worker plays that game once."""
        if day.master_gears is not None:
            return day.master_gears
        async with self._one_master_game:
            latest = await daily.find_day(self._store, day.day)
            if latest and latest.master_gears is not None:
                return latest.master_gears
            ticket = Ticket(Priority.BACKGROUND, "daily")
            try:
                await self._pools.prepare(ticket, load_rules(RULES))
                gears = await self._pools.long.run(ticket, _play_as_master, day.seed, day.day)
            except WorkerLost:
                raise Unavailable("review_failed", "master's game broke off; try again") from None
            await self._store.transact([daily.store_master(day.day, gears)])
            return gears

    def _new_seed(self, day: str) -> str:
        if self._settings.dice_seed is None:
            return secrets.token_hex(32)
        return sha256(f"{self._settings.dice_seed} {day}".encode()).hexdigest()


def _play_as_master(seed: str, day: str) -> int:
    game = Game(["master"], load_rules(RULES))
    return DailyDice(seed, day).play_out(game, make_bot("master").choose).gears(0)
