"""The protocol that every bot implements."""

from typing import Protocol

from ..rules.game import Game
from ..rules.moves import Move


class Bot(Protocol):
    def choose(self, game: Game, seat: int) -> Move | None:
        """One of `game.legal_moves(seat)`, or None for "no bet now". Leave the game as it is.

        Asked only when the seat has a legal move, and never for a roll or a draw.
        """
