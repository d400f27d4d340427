"""Grades one decision by how much less it is worth than the best choice."""

from collections.abc import Sequence

from ..evaluation.choices import Choice
from ..evaluation.cube_values import ruleset_values
from ..rules.game import Game
from ..rules.moves import Move
from .hint import described
from .phrases import figure, mention, say
from .reasons import NO_GEARS, TIE_GEARS, why_better, why_it_wins, why_it_would_win
from .to_win import better_for_winning, way_to_win
from .types import Decision, Grade

GRADES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.1, "slip": 0.025, "close": 0}
"""The least cost of each grade, as a share of what a turn is worth under the rules."""


def cost_of(move: Move, options: Sequence[Choice]) -> float:
    """How much less the move is worth than the first of the options."""
    played = next(option for option in options if option.move == move)
    cost = options[0].worth - played.worth
    # Equal choices are reached by different sums, whose last bits differ.
    return cost if cost > 1e-9 else 0


def graded(game: Game, move: Move, options: Sequence[Choice], after: int) -> Decision:
    """Grade and explain a move, which was made `after` so many of the game's moves.

    `game` is as the player saw it. `options` are best first, and at least two.
    """
    rules, cost = game.rules, cost_of(move, options)
    played = next(option for option in options if option.move == move)
    other = next(option for option in options if option is not played)
    grade: Grade
    if cost < NO_GEARS:
        grade, lead = "best", played.worth - other.worth
        words = (
            say("best_by", gap=figure(lead), other=mention(rules, other.move))
            if lead >= TIE_GEARS
            else say("tie", best=mention(rules, move), other=mention(rules, other.move))
        )
    elif way := better_for_winning(game, move, other.move):
        grade, words = "to_win", why_it_wins(rules, way, cost)
    else:
        share = cost / max(ruleset_values(rules).turn, 1)
        grade = next(name for name, least in GRADES.items() if share >= least)
        words = why_better(rules, other, played)
    missed = way_to_win(game, move) if grade == "best" else None
    return {
        "after": after,
        "turn": game.turn,
        "seat": move.seat,
        "played": described(rules, played),
        "alternative": described(rules, other),
        "cost": cost,
        "grade": grade,
        "why": words,
        "missed_win": missed and why_it_would_win(rules, missed),
    }
