"""The objective of the solo game: the highest final score."""

import numpy as np

from ...rules.board import Position
from ...rules.game import Game
from ...solver.column_pass import ColumnPass
from ...solver.results import results_of
from ...solver.solution import Solution
from ..move_values import Play
from ..objective import Objective
from ..turn_context import TurnContext
from .final_score import score_model, solve_solo_turn
from .par import is_solved
from .turn_goal import opposition_due, opposition_markers, turn_goal


class ScoreObjective(Objective):
    """A worth is the final score to expect."""

    def solution(self, context: TurnContext) -> Solution:
        assert context.card
        return solve_solo_turn(context.rules, context.gears[0], context.pot, context.card)

    def buying(self, game: Game, dice: int) -> tuple[float, Play]:
        """The mean over the cards that may be drawn, and the play against the most average one."""
        rules, context = game.rules, TurnContext.of(game).after_buying(dice)
        results, cards = results_of(rules), sorted(rules.opposition.keys() - game.drawn)
        due = np.array([opposition_due(rules, card) for card in cards])
        goal = turn_goal(results, score_model(rules), context.gears[0], context.pot, due)
        key = "solo", context.key, is_solved(rules), *cards
        columns = ColumnPass(results, lambda cubes: goal(cubes).T, key)
        by_card = columns.at_hold(Position(dice, game.position.cubes)).astype(float)
        typical = int(np.abs(by_card - by_card.mean()).argmin())
        card = cards[typical]
        drawn = context._replace(card=card, bets=tuple(opposition_markers(rules, card).items()))
        return float(by_card.mean()), Play(columns.solution(typical), drawn)


SCORE = ScoreObjective()
