"""The bot that plays to win, and in solo for the highest final score."""

from ..evaluation.solo.final_score import score_model, solve_solo_turn
from ..evaluation.two_player.perfect_play import perfect_move
from ..evaluation.two_player.turn import solved_game
from ..evaluation.win_moves import move_to_win
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment


class MasterBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        if game.solo:
            return _solo_move(game, seat)
        table = solved_game(game)
        return perfect_move(game, seat, table) if table else move_to_win(game, seat)


def _solo_move(game: Game, seat: int) -> Move:
    rules, gears = game.rules, game.gears(seat)
    if game.card is None:
        dice = score_model(rules).dice_to_buy(gears, game.pot, game.cubes[seat])
        return Move(seat, "buy", dice=dice)
    return solve_solo_turn(rules, gears, game.pot, game.card).best_move(Moment.of(game), seat)
