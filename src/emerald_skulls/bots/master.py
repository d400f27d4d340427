"""The bot that plays to win."""

from ..evaluation.bet_values import choose_bet, with_rival_bets
from ..evaluation.solo.planning import SoloMaster
from ..evaluation.win_objective import MASTERS_EDGE, Race, best_to_win
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment


class MasterBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        if game.solo:
            return SoloMaster().choose(game, seat)
        if seat != game.tumbler:
            return choose_bet(game, seat)
        if game.phase == "buy":
            return max(game.legal_moves(seat), key=lambda buy: _prospects_of(game, buy))
        return best_to_win(Race.of(game, MASTERS_EDGE)).best_move(Moment.of(game), seat)


def _prospects_of(game: Game, buy: Move) -> float:
    """Each hand draws other bets, and what they would win counts against it."""
    bought = game.copy()
    bought.play(buy)
    race = with_rival_bets(Race.of(bought, MASTERS_EDGE), bought.position, buy.seat)
    return best_to_win(race).value(Moment.of(bought))
