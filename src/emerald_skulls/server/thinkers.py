"""Where bots think."""

from ..bots import make_bot
from ..rules.game import Game
from ..rules.moves import Move


class Thinkers:
    async def choose(self, level: str, game: Game, seat: int, seed: int) -> Move | None:
        if seat == game.tumbler and game.phase == "hold":
            return Move(seat, "roll")
        return make_bot(level, seed).choose(game, seat)

    def close(self) -> None:
        pass
