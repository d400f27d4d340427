"""Tells a move that gives up gears for the sake of the game from one that just gives them up."""

from typing import NamedTuple

import numpy as np

from ...bots.master import MasterBot
from ...bots.race import Race, best_to_win
from ...bots.solo.ledger import opposition_due
from ...bots.worth import worth_under
from ...rules.game import Game
from ...rules.moves import Move
from ...solver.moment import Moment
from ...solver.results import results_of
from ...solver.solution import Solution

LAST_TURNS = 2
"""A buy or a bet can be for the win once the pot holds no more than so many turns' worth."""
LEAST_LIFT = 0.01
"""What a move must add to the chance to win, unless no move adds more."""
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
    return ForTheWin(played, *(min(max(chances[move], 0), 1) for move in (played, best)))


def way_to_win(game: Game, best: Move) -> ForTheWin | None:
    """The tumbler's move that does the most for winning, if the dice are out and it's another."""
    if best.seat != game.tumbler or game.phase == "buy":
        return None
    chances = _chances(game)
    return excuse(game, max(chances, key=chances.__getitem__), best)


def _masters_move(game: Game, seat: int) -> Move | None:
    if game.solo or game.pot > LAST_TURNS * worth_under(game.rules).turn:
        return None
    return MasterBot().choose(game, seat) or Move(seat, "pass")


def _chances(game: Game) -> dict[Move, float]:
    moment = Moment.of(game)
    if not game.solo:
        return best_to_win(Race.of(game)).move_values(moment, game.tumbler)
    # Alone the score is the aim, so only a win that is certain excuses a lower one.
    chances = _ending_ahead(game).move_values(moment)
    return {move: float(chance > 1 - NOISE) for move, chance in chances.items()}


def _ending_ahead(game: Game) -> Solution:
    assert game.card
    results = results_of(game.rules)
    paid = np.minimum(results.gears, game.pot)
    ends = paid + opposition_due(game.rules, game.card) >= game.pot
    ahead = game.gears(0) + paid > game.opposition_gears + game.pot - paid
    return Solution(results, lambda cubes: (ends & ahead).astype(float))
