"""Reads `--bots`. This is the only place that takes a user's text for the name of code."""

import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial, reduce
from importlib import import_module
from pathlib import Path

from ...bots import LEVELS, Bot, make_bot
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.model import MAX_PLAYERS
from ...simulation.match import Entrant, describe
from ..failure import Failure


def read_entrants(listed: str) -> tuple[Entrant, ...]:
    names = [name.strip() for name in listed.split(",")]
    if len(names) > MAX_PLAYERS:
        raise Failure(f"--bots: a game has at most {MAX_PLAYERS} players, not {len(names)}")
    return tuple(map(_entrant, names))


def _entrant(name: str) -> Entrant:
    if name in LEVELS:
        return Entrant(name, partial(make_bot, name))
    if ":" not in name:
        choices = f"{', '.join(LEVELS)}, or your own as module:Class"
        raise Failure(f"--bots: there is no bot called {name!r}; choose from {choices}")
    try:
        # What a module prints as it loads must not end up in the JSON.
        with redirect_stdout(sys.stderr):
            maker = _find(name)
    except (Exception, SystemExit) as error:
        raise Failure(f"--bots: can't load {name}: {describe(error)}") from None
    if not callable(maker) or (inspect.isclass(maker) and not hasattr(maker, "choose")):
        raise Failure(f"--bots: {name} is not a class with a method choose(game, seat)")
    return Entrant(name, partial(OwnBot, name))


def _find(name: str) -> Callable[..., Bot]:
    module, _, attributes = name.partition(":")
    # Search the current folder last, so that a random.py there can't hide Python's own.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    found: object = import_module(module.removesuffix(".py"))
    return reduce(getattr, attributes.split("."), found)  # type: ignore[return-value]


class OwnBot:
    """Wraps a user's bot. It gets a copy of the game, so it may try moves and can't cheat."""

    def __init__(self, name: str, seed: int) -> None:
        maker = _find(name)
        self._bot = maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()

    def choose(self, game: Game, seat: int) -> Move | None:
        return self._bot.choose(game.copy(), seat)
