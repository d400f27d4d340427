"""A series of games between the same bots, of which any one can be played by itself."""

import random
import reprlib
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..bots import Bot
from ..bots.runner import MAX_TURNS, Runner
from ..rules.errors import IllegalMove
from ..rules.game import Game
from ..rules.record import RecordDict
from ..rules.ruleset.model import Ruleset

_NOT_THE_USERS = (Path(__file__).parent.parent, Path(random.__file__).parent)
_SHORT = reprlib.Repr()
_SHORT.maxother = 100


class Entrant(NamedTuple):
    """A bot in a match. `make` builds it from a seed, and must survive `pickle`."""

    name: str
    make: Callable[[int], Bot]


class BotError(Exception):
    """A bot raised or broke the rules. `record` is the game up to then."""

    def __init__(self, message: str, record: RecordDict) -> None:
        super().__init__(message, record)
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


class Match(NamedTuple):
    """The entrants keep their seats, and take turns to start."""

    entrants: tuple[Entrant, ...]
    rules: Ruleset
    seed: int
    max_turns: int = MAX_TURNS

    def play(self, number: int) -> Game:
        """The game of this number, from 0. It depends on no other game. Raises `BotError`."""
        seeds = random.Random(f"{self.seed} {number}")
        names = [entrant.name for entrant in self.entrants]
        game = Game(names, self.rules, first_tumbler=number % len(names))
        runner = Runner(game, seeds.getrandbits(64), self.max_turns)
        # For somebody's own bot that draws on the global generator.
        random.seed(seeds.getrandbits(64))

        def failure(seat: int, what: str) -> BotError:
            where = f"seat {seat}, game {number + 1}, move {len(game.moves) + 1}"
            return BotError(f"the bot {names[seat]} ({where}) {what}", game.to_record())

        bots = []
        for seat in game.seats:
            try:
                bots.append(self.entrants[seat].make(seeds.getrandbits(32)))
            except (Exception, SystemExit) as error:
                raise failure(seat, f"could not be made: {describe(error)}") from None

        while (asked := runner.seat) is not None:
            try:
                move = bots[asked].choose(game, asked)
            except (Exception, SystemExit) as error:
                raise failure(asked, f"raised {describe(error)}") from None
            try:
                runner.answer(move)
            except IllegalMove as error:
                raise failure(
                    asked, f"made the illegal move {_SHORT.repr(move)}: {error}"
                ) from None
        return game


def describe(error: BaseException) -> str:
    """An error in one line, with the innermost place that is not in this package or in Python."""
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if path.is_file() and not any(map(path.is_relative_to, _NOT_THE_USERS)):
            return f"{what} ({path.name}, line {frame.lineno})"
    return what
