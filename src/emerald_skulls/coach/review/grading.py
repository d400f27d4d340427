"""Grades one decision by how much less it is worth than the best choice."""

from collections.abc import Sequence

from ...evaluation.choices import Choice
from ...evaluation.cube_values import ruleset_values
from ...rules.game import Game
from ...rules.moves import Move
from ...rules.ruleset.cards import TextDict
from ..hint import described
from ..phrases import figure, mention, say
from ..reasons import NO_GEARS, TIE_GEARS, why_better, why_it_wins, why_it_would_win
from ..to_win import better_for_winning, way_to_win
from ..types import Decision, Grade
from ..win_reasons import why_better_for_the_win
from .wording import say_in_review

GRADES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.1, "slip": 0.025, "close": 0}
"""The least cost of each grade, as a share of what a turn is worth under the rules."""

WIN_GRADES: dict[Grade, float] = {"blunder": 0.05, "mistake": 0.02, "slip": 0.005, "close": 0}
"""The least cost of each grade, as a chance to win."""

NO_CHANCE = 0.0005
"""A chance too small to show in points with one decimal."""


def choice_of(move: Move, options: Sequence[Choice]) -> Choice:
    return next(option for option in options if option.move == move)


def cost_of(move: Move, options: Sequence[Choice]) -> float:
    """How much less the move is worth than the first of the options."""
    cost = options[0].worth - choice_of(move, options).worth
    # Equal choices are reached by different sums, whose last bits differ.
    return cost if cost > 1e-9 else 0


def graded_in_gears(game: Game, move: Move, options: Sequence[Choice], after: int) -> Decision:
    """Grade and explain a move, which was made `after` so many of the game's moves.

    `game` is as the player saw it. `options` are best first, and at least two.
    """
    rules, cost, (played, other) = game.rules, cost_of(move, options), _compared(move, options)
    grade: Grade
    if cost < NO_GEARS:
        grade, lead = "best", played.worth - other.worth
        words = (
            say("best_by", gap=figure(lead), other=mention(rules, other.move))
            if lead >= TIE_GEARS
            else _tie(game, played, other)
        )
    elif way := better_for_winning(game, move, other.move):
        grade, words = "to_win", why_it_wins(rules, way, cost)
    else:
        grade = _grade(GRADES, cost / max(ruleset_values(rules).turn, 1))
        words = why_better(rules, other, played)
    decision = _decision(game, move, options, after, grade, words)
    if grade == "best" and (missed := way_to_win(game, move)):
        decision["missed_win"] = why_it_would_win(rules, missed)
    return decision


def graded_for_the_win(game: Game, move: Move, options: Sequence[Choice], after: int) -> Decision:
    """As `graded_in_gears`, for options whose worth is a chance to win."""
    cost, (played, other) = cost_of(move, options), _compared(move, options)
    grade: Grade = "best" if cost < NO_CHANCE else _grade(WIN_GRADES, cost)
    if grade != "best":
        words = why_better_for_the_win(game, other, played)
    elif (lead := played.worth - other.worth) >= NO_CHANCE:
        gap, named = f"{100 * lead:.1f}", mention(game.rules, other.move)
        words = say_in_review("best_by", gap=gap, other=named)
    else:
        words = _tie(game, played, other)
    return _decision(game, move, options, after, grade, words)


def _compared(move: Move, options: Sequence[Choice]) -> tuple[Choice, Choice]:
    """The choice that was played, and the best of the others."""
    return choice_of(move, options), next(option for option in options if option.move != move)


def _grade(grades: dict[Grade, float], cost: float) -> Grade:
    return next(name for name, least in grades.items() if cost >= least)


def _tie(game: Game, played: Choice, other: Choice) -> TextDict:
    return say("tie", best=mention(game.rules, played.move), other=mention(game.rules, other.move))


def _decision(
    game: Game, move: Move, options: Sequence[Choice], after: int, grade: Grade, why: TextDict
) -> Decision:
    played, other = _compared(move, options)
    return {
        "after": after,
        "turn": game.turn,
        "seat": move.seat,
        "played": described(game.rules, played),
        "alternative": described(game.rules, other),
        "cost": cost_of(move, options),
        "grade": grade,
        "why": why,
        "missed_win": None,
    }
