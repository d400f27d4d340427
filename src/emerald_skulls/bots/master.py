"""The bot that plays to win, and in solo for the highest final score."""

from ..evaluation.choices import best_move
from ..evaluation.solo.final_score import score_model
from ..evaluation.solo.score_objective import SCORE
from ..evaluation.win_objective import win_objective
from ..rules.game import Game
from ..rules.moves import Move


class MasterBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        if not game.solo:
            return best_move(game, seat, win_objective(game))
        if game.phase == "buy":
            # The score model knows the best hand, which saves solving a turn for each.
            dice = score_model(game.rules).dice_to_buy(game.gears(seat), game.pot, game.cubes[seat])
            return Move(seat, "buy", dice=dice)
        return best_move(game, seat, SCORE)
