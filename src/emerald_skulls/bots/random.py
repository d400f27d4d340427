"""The bot that picks any legal move at random."""

from random import Random

from ..rules.game import Game
from ..rules.moves import Move


class RandomBot:
    """Every choice is equally likely, and not betting is one of a gambler's choices."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, game: Game, seat: int) -> Move | None:
        moves = game.legal_moves(seat)
        return self._random.choice(moves if seat == game.tumbler else [*moves, None])
