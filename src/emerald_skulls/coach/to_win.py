"""Recognises a move that gives up gears for a better chance to win, which is no mistake."""

from typing import NamedTuple

import numpy as np

from ..evaluation.choices import rank_choices
from ..evaluation.cube_values import ruleset_values
from ..evaluation.win_estimate import leads
from ..evaluation.win_objective import win_objective
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.moment import Moment
from ..solver.payments import gears_paid
from ..solver.results import results_of
from ..solver.solution import Solution

NOISE = 1e-6
"""Chances that differ by less than this are equal but for rounding."""
LAST_TURNS = 3
"""The end is near once the pot holds no more than so many turns' worth."""
NOTABLE_LIFT = 0.05
"""A move that was not played is pointed out if it adds this much to the chance to win."""
LEAST_LIFT = 0.01
"""What a move must add to the chance to win, unless no move adds more."""
ALMOST_SURE = 0.999
"""The highest chance that is shown for a win that is not certain."""


class ForTheWin(NamedTuple):
    """A move, with the chances to win after it and after the best for gears, where known."""

    move: Move
    chance: float | None = None
    otherwise: float | None = None


def better_for_winning(game: Game, played: Move, best: Move) -> ForTheWin | None:
    """`played` with its chances, if it wins more often than `best`, which is worth more gears."""
    if played.seat != game.tumbler or game.phase == "buy":
        return ForTheWin(played) if _endgame_move(game, played.seat) == played else None
    chances = move_chances(game)
    lift, most = chances[played] - chances[best], max(chances.values()) - chances[best]
    if lift <= NOISE or lift < min(LEAST_LIFT, most):
        return None
    chance, otherwise = (min(max(chances[move], 0), ALMOST_SURE) for move in (played, best))
    return ForTheWin(played, 1 if played in sure_wins(game) else chance, otherwise)


def way_to_win(game: Game, best: Move) -> ForTheWin | None:
    """Near the end, the move with the dice that does far more for winning than `best`, if any."""
    if game.solo or best.seat != game.tumbler or game.phase == "buy" or not _near_the_end(game):
        return None
    chances = move_chances(game)
    likeliest = max(chances, key=chances.__getitem__)
    notable = chances[likeliest] - chances[best] >= NOTABLE_LIFT
    return better_for_winning(game, likeliest, best) if notable else None


def _near_the_end(game: Game) -> bool:
    return game.pot <= LAST_TURNS * ruleset_values(game.rules).turn


def _endgame_move(game: Game, seat: int) -> Move | None:
    if game.solo or not _near_the_end(game):
        return None
    return rank_choices(game, seat, win_objective(game))[0].move


def move_chances(game: Game) -> dict[Move, float]:
    """The tumbler's chance to win after each move with the dice."""
    if not game.solo:
        ranked = rank_choices(game, game.tumbler, win_objective(game))
        return {choice.move: choice.worth for choice in ranked}
    # In solo the score is the aim, so only a certain win counts.
    sure = sure_wins(game)
    return {move: float(move in sure) for move in game.legal_moves(game.tumbler)}


def sure_wins(game: Game) -> set[Move]:
    """The moves after which the tumbler can end the game ahead in this turn, whatever is rolled."""
    results = results_of(game.rules)
    paid = gears_paid(results, game.stakes, len(game.players))
    gears = paid + np.array([*map(game.gears, game.seats), game.opposition_gears])[:, None]
    wins = (paid.sum(axis=0) == game.pot) & (leads(gears)[game.tumbler] > 0)
    solution = Solution(results, lambda cubes: wins.astype(float))
    chances = solution.move_values(Moment.of(game), game.tumbler)
    return {move for move, chance in chances.items() if chance > 1 - 1e-9}
