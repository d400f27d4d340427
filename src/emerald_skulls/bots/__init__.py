"""Players that a program runs. The names in `__all__` are public."""

from importlib import import_module

from .bot import Bot
from .runner import play_out

__all__ = ["LEVELS", "Bot", "make_bot", "play_out"]

LEVELS = ("random", "casual", "expert", "veteran", "master")
"""Weakest first. The level `casual` is the class `CasualBot` in the module `casual`, and so on."""

QUICK_LEVELS = ("random", "casual")
"""The levels that need no solver."""


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot of this level. The same seed gives the same choices."""
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; choose from {', '.join(LEVELS)}")
    # Imported only now, so that a level pays for no other level's libraries.
    module = import_module(f".{level}", __name__)
    bot: Bot = getattr(module, f"{level.title()}Bot")(seed)
    return bot
