"""Where bots, hints and reviews think: in other processes, and never behind slower work."""

import asyncio
import logging
from collections.abc import Callable
from typing import TypeVar

from ..bots import make_bot
from ..rules.game import Game
from ..rules.moves import Move
from ..table.refusal import TooMuch
from ..workers import Workers, cores

log = logging.getLogger(__name__)

T = TypeVar("T")

QUICK_LEVELS = ("random", "casual")
"""The levels that need no solver."""
UNDERSTUDY = "casual"
MOST_WORKERS = 4


class Lane:
    """Some workers, and a queue in which at most `room` requests wait."""

    def __init__(self, workers: int, time_limit: float, room: int) -> None:
        self._workers = Workers(workers, time_limit)
        self._room = room
        self._requests = 0

    async def run(self, function: Callable[..., T], *args: object) -> T:
        """For what anyone may ask for at will. Raises `TooMuch` when the queue is full."""
        if self._requests >= self._room:
            raise TooMuch("too_busy", "the server has too much to work out; try again in a moment")
        self._requests += 1
        try:
            return await self.run_surely(function, *args)
        finally:
            self._requests -= 1

    async def run_surely(self, function: Callable[..., T], *args: object) -> T:
        """For what a table needs to go on. Each table asks for one thing at a time."""
        return await asyncio.wrap_future(self._workers.submit(function, *args))

    def close(self) -> None:
        self._workers.close()


class Thinkers:
    """Starts no process until there is work for it."""

    def __init__(self) -> None:
        several = min(cores(), MOST_WORKERS)
        self._quick = Lane(several, time_limit=30, room=0)
        self._solving = Lane(several, time_limit=300, room=32)
        self._long = Lane(1, time_limit=600, room=16)

    async def run(self, function: Callable[..., T], *args: object) -> T:
        """Work of a fraction of a second, such as a hint. Raises `TooMuch` or `WorkerLost`."""
        return await self._solving.run(function, *args)

    async def run_long(self, function: Callable[..., T], *args: object) -> T:
        """Work of seconds, such as a review. No table waits behind it."""
        return await self._long.run(function, *args)

    async def choose(self, level: str, game: Game, seat: int, seed: int) -> Move | None:
        """Always a legal answer: if the bot fails, a simpler one answers in its place."""
        if seat == game.tumbler and game.phase == "hold":
            return Move(seat, "roll")
        for candidate in (level, UNDERSTUDY):
            try:
                return await self._ask(candidate, game, seat, seed)
            except Exception:
                log.exception("the %s bot failed in seat %d", candidate, seat)
        return make_bot("random", seed).choose(game, seat)

    def close(self) -> None:
        for lane in (self._quick, self._solving, self._long):
            lane.close()

    async def _ask(self, level: str, game: Game, seat: int, seed: int) -> Move | None:
        lane = self._quick if level in QUICK_LEVELS else self._solving
        return await lane.run_surely(_think, level, game, seat, seed)


def _think(level: str, game: Game, seat: int, seed: int) -> Move | None:
    move = make_bot(level, seed).choose(game, seat)
    passes = move is None and seat != game.tumbler
    # The table would refuse it and ask again, for ever.
    if not passes and move not in game.legal_moves(seat):
        raise ValueError(f"{move} is not a legal move")
    return move
