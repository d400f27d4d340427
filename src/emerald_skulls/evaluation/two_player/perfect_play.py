"""Picks the perfect move in a solved two-player game."""

from ...rules.game import Game
from ...rules.moves import Move
from ...solver.moment import Moment
from ..bet_values import best_bet
from ..gears_objective import best_for_gears, hold_odds
from .table import EQUAL, SolvedGame
from .turn import choice_chances, dice_to_buy


def perfect_move(game: Game, seat: int, table: SolvedGame) -> Move | None:
    """The move with the best chance to win. None is a gambler's pass.

    Of equal moves it takes the cheapest hand, and the dice and bets that bring the most gears.
    That empties the pot, so a decided game, in which all moves are equal, is not dragged out.
    """
    if game.phase == "buy":
        return Move(seat, "buy", dice=dice_to_buy(game, table))
    chances = choice_chances(game, seat, table)
    most = max(chances.values())
    best = [move for move, chance in chances.items() if chance >= most - EQUAL]
    return best[0] if len(best) == 1 else _most_gears(game, seat, best)


def _most_gears(game: Game, seat: int, moves: list[Move | None]) -> Move | None:
    rules = game.rules
    if seat == game.tumbler:
        gears = best_for_gears(rules, 2, game.pot).move_values(Moment.of(game), seat)
        return max(filter(None, moves), key=gears.__getitem__)
    sides = [str(move.on) for move in moves if move]
    side = best_bet(rules, game.stakes, hold_odds(rules, 2, game.pot, game.position), sides)
    # Without a side that is worth a marker in gears, the first of the moves is a pass if any is.
    return Move(seat, "bet", on=side) if side else moves[0]
