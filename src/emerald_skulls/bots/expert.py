"""The bot that takes the most gears that it can expect. It rounds the pot, and so plays fast."""

from ..evaluation.gears_objective import hold_odds, quick_solution
from ..evaluation.quick_bets import best_bet
from ..rules.board import Position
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
            side = best_bet(rules, game.stakes, sides, odds.results, odds.another_hold)
            return Move(seat, "bet", on=side) if side else None
        if game.phase == "buy":
            return max(game.legal_moves(seat), key=lambda buy: _profit(game, buy))
        return quick_solution(rules, players, game.pot).best_move(Moment.of(game), seat)


def _profit(game: Game, buy: Move) -> float:
    """What this hand will bring, less its price."""
    assert buy.dice
    price = game.rules.price(buy.dice)
    solution = quick_solution(game.rules, len(game.players), game.pot + price)
    return solution.value(Moment(Position(buy.dice, game.position.cubes))) - price
