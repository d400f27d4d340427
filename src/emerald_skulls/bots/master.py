"""The bot that plays to win."""

from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment
from .gambling import after, choose_bet, with_rival_bets
from .race import Race, best_to_win
from .solo.master import SoloMaster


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
        return best_to_win(Race.of(game)).best_move(Moment.of(game), seat)


def _prospects_of(game: Game, buy: Move) -> float:
    """Each hand draws other bets, and what they would win counts against it."""
    held = with_rival_bets(after(game, buy), buy.seat)
    return best_to_win(Race.of(held)).value(Moment.of(held))
