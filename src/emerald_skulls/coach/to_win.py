"""For coaching in gears: finds a move that gives up gears for a better chance to win."""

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
from .phrases import NOISE

LAST_TURNS = 3
"""The end is near once the pot holds no more than so many turns' worth."""
NOTABLE_LIFT = 0.05
"""A move that was not played is pointed out if it adds this much to the chance to win."""
LEAST_LIFT = 0.01
"""What a move must add to the chance to win, unless no move adds more."""
ALMOST_SURE = 0.999
"""The highest chance that is shown for a win that this turn can't make certain."""


class ForTheWin(NamedTuple):
    """A move, with the chances to win after it and after the best for gears."""

    move: Move
    chance: float
    otherwise: float


def better_for_winning(game: Game, played: Move, best: Move) -> ForTheWin | None:
    """`played` with its chances, if it wins more often than `best`, which is worth more gears.

    To save time, a buy or a bet is only looked at near the end.
    """
    if not _with_the_dice(game, played) and (game.solo or not _near_the_end(game)):
        return None
    return _if_better(game, _move_chances(game, played.seat), played, best)


def way_to_win(game: Game, best: Move) -> ForTheWin | None:
    """Near the end, the move with the dice that does far more for winning than `best`, if any."""
    if game.solo or not _with_the_dice(game, best) or not _near_the_end(game):
        return None
    chances = _move_chances(game, best.seat)
    likeliest = max(chances, key=chances.__getitem__)
    notable = chances[likeliest] - chances[best] >= NOTABLE_LIFT
    return _if_better(game, chances, likeliest, best) if notable else None


def _if_better(game: Game, chances: dict[Move, float], move: Move, best: Move) -> ForTheWin | None:
    lift, most = chances[move] - chances[best], max(chances.values()) - chances[best]
    if lift <= NOISE or lift < min(LEAST_LIFT, most):
        return None
    sure = chances[move] > ALMOST_SURE and _with_the_dice(game, move) and move in _sure_wins(game)
    chance, otherwise = (min(chances[each], ALMOST_SURE) for each in (move, best))
    return ForTheWin(move, 1 if sure else chance, otherwise)


def _with_the_dice(game: Game, move: Move) -> bool:
    return move.seat == game.tumbler and game.phase != "buy"


def _near_the_end(game: Game) -> bool:
    return game.pot <= LAST_TURNS * ruleset_values(game.rules).turn


def _move_chances(game: Game, seat: int) -> dict[Move, float]:
    """The seat's chance to win after each choice. In solo only a certain win counts."""
    if game.solo:
        sure = _sure_wins(game)
        return {move: float(move in sure) for move in game.legal_moves(seat)}
    return {choice.move: choice.worth for choice in rank_choices(game, seat, win_objective(game))}


def _sure_wins(game: Game) -> set[Move]:
    """The moves after which the tumbler can end the game ahead in this turn, whatever is rolled."""
    results = results_of(game.rules)
    paid = gears_paid(results, game.stakes, len(game.players))
    gears = paid + np.array([*map(game.gears, game.seats), game.opposition_gears])[:, None]
    wins = (paid.sum(axis=0) == game.pot) & (leads(gears)[game.tumbler] > 0)
    solution = Solution(results, lambda cubes: wins.astype(float))
    chances = solution.move_values(Moment.of(game), game.tumbler)
    return {move for move, chance in chances.items() if chance > 1 - 1e-9}
