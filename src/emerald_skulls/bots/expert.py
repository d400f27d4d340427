"""The bot that takes the most gears that it can expect."""

from ..evaluation.bet_values import best_bet
from ..evaluation.gears_objective import best_for_gears, hold_odds
from ..evaluation.move_values import buy_values
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment


class ExpertBot:
    def __init__(self, seed: int | None = None) -> None:
        """It needs no seed: the position alone decides."""

    def choose(self, game: Game, seat: int) -> Move | None:
        rules, players = game.rules, len(game.players)
        if seat != game.tumbler:
            sides = [str(move.on) for move in game.legal_moves(seat)]
            odds = hold_odds(rules, players, game.pot, game.position)
            side = best_bet(rules, game.stakes, odds, sides)
            return Move(seat, "bet", on=side) if side else None
        if game.phase == "buy":
            values = buy_values(game)
            return max(values, key=values.__getitem__)
        return best_for_gears(rules, players, game.pot).best_move(Moment.of(game), seat)
