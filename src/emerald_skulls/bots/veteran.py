"""The bot that plays its dice as `master` does, but buys and bets as `expert` does."""

from ..rules.game import Game
from ..rules.moves import Move
from .expert import ExpertBot
from .master import MasterBot


class VeteranBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        with_the_dice = seat == game.tumbler and game.phase != "buy"
        return (MasterBot() if with_the_dice else ExpertBot()).choose(game, seat)
