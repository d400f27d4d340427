"""Explains why one choice wins the game more often than another: both chances, then the cause."""

from collections.abc import Sequence

from ...evaluation.bet_values import BetValue
from ...evaluation.choices import Choice
from ...evaluation.move_values import MoveValue
from ...evaluation.win_objective import win_objective
from ...rules.game import Game
from ...rules.ruleset.cards import TextDict
from ..phrases import doing, joined, percent, say, win_percents
from ..reasons import to_compare_with
from .bets import bet_cause
from .dice import dice_cause

TIE_CHANCE = 0.002
"""A difference in the chance to win that is too small to explain."""
DECIDED = 0.0005
"""A game is as good as decided if the chance to win is this near to 0 or 1."""


def why_for_the_win(game: Game, options: Sequence[Choice]) -> TextDict:
    """Explain why the first of these options, which are ranked for the win, is the best."""
    if len(options) == 1:
        return say("only")
    return why_better_for_the_win(game, options[0], to_compare_with(options, TIE_CHANCE))


def why_better_for_the_win(game: Game, best: Choice, other: Choice) -> TextDict:
    """Compare two choices of one ranking for the win. It solves nothing that they have not."""
    names = {"best": doing(game.rules, best.move), "other": doing(game.rules, other.move)}
    if other.worth >= 1 - DECIDED:
        return say("win.won", **names)
    if best.worth <= DECIDED:
        return say("win.lost", **names)
    if best.worth - other.worth < TIE_CHANCE:
        return say("win.tie", **names, chance=percent(best.worth))

    objective = win_objective(game)
    chance, other_chance = win_percents(best.worth, other.worth)
    takes_no_about = chance.startswith(("<", ">", "100"))
    headline = "win.solved" if objective.solved or takes_no_about else "win.estimated"
    if isinstance(best, BetValue) and isinstance(other, BetValue):
        cause, figures = bet_cause(game, objective, best, other)
    else:
        assert isinstance(best, MoveValue)
        assert isinstance(other, MoveValue)
        cause, figures = dice_cause(game, objective, best, other)
    return joined(
        say(headline, **names, chance=chance, other_chance=other_chance),
        say(f"win.{cause}", **names, **figures),
    )
