"""Emerald Skulls, an unofficial fan version. The names in `__all__` are public."""

from .rules.errors import BadRecord, IllegalMove
from .rules.game import Game
from .rules.moves import Move

__all__ = ["BadRecord", "Game", "IllegalMove", "Move"]
