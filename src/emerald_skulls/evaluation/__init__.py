"""What a choice is worth. The names in `__all__` are public.

`choices.rank_choices` values a seat's choices for an objective: gears, the chance to win, or the
solo score. The bots and the coach both go by it. docs/evaluation.md has the method.
"""

from typing import NamedTuple

from ..rules.game import Game
from ..rules.moves import Move

__all__ = ["Option", "evaluate", "win_chances"]

# The functions import what they need themselves, so that the server can start without NumPy.


class Option(NamedTuple):
    """A choice, and the chance to win after it. A gambler's pass has the move None."""

    move: Move | None
    win_chance: float


def win_chances(game: Game) -> list[float]:
    """Each seat's chance to win, at any point of a game of two or more. A shared win is split."""
    from .win_objective import win_objective

    return win_objective(game).chances(game)


def evaluate(game: Game, seat: int) -> list[Option]:
    """The seat's choices, best first. A seat that has no legal move gets an empty list."""
    from .choices import rank_choices
    from .win_objective import win_objective

    objective = win_objective(game)
    if seat not in game.seats:
        raise ValueError(f"there is no seat {seat!r} in a game of {len(game.players)}")
    moves = game.legal_moves(seat)
    if not moves or moves[0].do == "roll":
        return [Option(roll, objective.chances(game)[seat]) for roll in moves]
    return [
        Option(None if choice.move.do == "pass" else choice.move, choice.worth)
        for choice in rank_choices(game, seat, objective)
    ]
