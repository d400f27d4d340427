"""Tells a move that gives up gears for the sake of the game from one that just gives them up."""

from typing import NamedTuple

import numpy as np

from ..bots.master import MasterBot
from ..evaluation.cube_values import worth_under
from ..evaluation.win_chance import leads
from ..evaluation.win_objective import Race, best_to_win
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment
from ..solver.paying import gears_paid
from ..solver.results import results_of
from ..solver.solution import Solution

LAST_TURNS = 3
"""The end is near once the pot holds no more than so many turns' worth."""
NOTABLE_LIFT = 0.05
"""A move that nobody asked about is pointed out if it adds this much to the chance to win."""
LEAST_LIFT = 0.01
"""What a move must add to the chance to win, unless no move adds more."""
ALMOST_SURE = 0.999
"""The most that an estimate may claim."""

NOISE = 1e-9


class ForTheWin(NamedTuple):
    """The chances to win with the move, and with the one that is best for gears, if known."""

    move: Move
    chance: float | None = None
    otherwise: float | None = None


def excuse(game: Game, played: Move, best: Move) -> ForTheWin | None:
    """Whether `played` does more for winning than `best`, which is worth more gears."""
    if played.seat != game.tumbler or game.phase == "buy":
        return ForTheWin(played) if _masters_move(game, played.seat) == played else None
    chances = _chances(game)
    lift, most = chances[played] - chances[best], max(chances.values()) - chances[best]
    if lift <= NOISE or lift < min(LEAST_LIFT, most):
        return None
    chance, otherwise = (min(max(chances[move], 0), ALMOST_SURE) for move in (played, best))
    return ForTheWin(played, 1 if played in _sure_wins(game) else chance, otherwise)


def way_to_win(game: Game, best: Move) -> ForTheWin | None:
    """Near the end, the move with the dice that does far more for winning than `best`, if any."""
    if game.solo or best.seat != game.tumbler or game.phase == "buy" or not _near_the_end(game):
        return None
    chances = _chances(game)
    likeliest = max(chances, key=chances.__getitem__)
    notable = chances[likeliest] - chances[best] >= NOTABLE_LIFT
    return excuse(game, likeliest, best) if notable else None


def _near_the_end(game: Game) -> bool:
    return game.pot <= LAST_TURNS * worth_under(game.rules).turn


def _masters_move(game: Game, seat: int) -> Move | None:
    if game.solo or not _near_the_end(game):
        return None
    return MasterBot().choose(game, seat) or Move(seat, "pass")


def _chances(game: Game) -> dict[Move, float]:
    if not game.solo:
        return best_to_win(Race.of(game)).move_values(Moment.of(game), game.tumbler)
    # Alone the score is the aim, so only a win that is certain excuses a lower one.
    sure = _sure_wins(game)
    return {move: float(move in sure) for move in game.legal_moves(game.tumbler)}


def _sure_wins(game: Game) -> set[Move]:
    """The moves after which the tumbler can end the game ahead in this turn, whatever is rolled."""
    results = results_of(game.rules)
    paid = gears_paid(results, game.stakes, len(game.players))
    gears = paid + np.array([*map(game.gears, game.seats), game.opposition_gears])[:, None]
    wins = (paid.sum(axis=0) == game.pot) & (leads(gears)[game.tumbler] > 0)
    solution = Solution(results, lambda cubes: wins.astype(float))
    chances = solution.move_values(Moment.of(game), game.tumbler)
    return {move for move, chance in chances.items() if chance > 1 - NOISE}
