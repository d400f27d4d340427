"""Asks a table's bots for their moves, one bot at a time."""

import asyncio
from contextlib import suppress
from zlib import crc32

from ...bots import QUICK_LEVELS
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import Ruleset
from ...table.dice.rolls import commitment
from ...table.handlers import hints
from ...table.table import Answer, Reply, Table
from ...table.timing.bot_timing import BotAction
from ..jobs.fair_queue import Priority, Ticket
from ..jobs.pools import Pools
from .actor import TableActor

PREPARE_WITHIN = 60.0
"""In seconds. Getting ready early is given up after this, as the table may be long deserted."""


class BotDriver:
    def __init__(self, actor: TableActor, pools: Pools) -> None:
        self.address = ""
        """The address whose share of the workers this table uses."""
        self._actor = actor
        self._pools = pools
        self._thinking: asyncio.Task[None] | None = None
        self._preparing: asyncio.Task[None] | None = None

    def drive(self, table: Table, now: float) -> float | None:
        """Start the next bot's move if it is due. If it is due later, return that time."""
        state = table.state
        self._prepare_early(table)
        go = table.next_bot(now)
        if go is None or state.game is None or self._thinking:
            return None
        if go.due > now:
            return go.due
        seed = crc32(f"{commitment(state.seed)} {state.seq}".encode())
        self._thinking = asyncio.create_task(self._play(go, state.game.copy(), seed, state.seq))
        return None

    def _prepare_early(self, table: Table) -> None:
        """Load the solver before a bot or a hint needs it.

        Only one ruleset is prepared at a time, however fast a host changes the rules in the lobby.
        """
        state = table.state
        if state.stage == "over" or (self._preparing and not self._preparing.done()):
            return
        solving = any(player.active_bot not in (None, *QUICK_LEVELS) for player in state.players)
        hinting = state.game and table.presence.connections and hints.allowed(state)
        if (solving or hinting) and not self._pools.is_prepared(state.rules):
            self._preparing = asyncio.create_task(self._prepare(state.rules))

    async def _prepare(self, rules: Ruleset) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PREPARE_WITHIN):
                await self._pools.prepare(Ticket(Priority.BACKGROUND, self.address), rules)

    async def _play(self, go: BotAction, game: Game, seed: int, seen: int) -> None:
        move = await self._pools.choose(go.bot_level, game, go.seat, seed, self.address)

        def submit(table: Table, now: float, reply: Reply) -> None:
            table.submit_for_bot(move or Move(go.seat, "pass"), seen, now)
            reply(table.state.seq)

        def done(answer: Answer) -> None:
            self._thinking = None

        self._actor.change(submit, done)
