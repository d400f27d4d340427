"""A turn's attribution in the chance to win."""

from copy import copy
from functools import cache

import numpy as np

from ...evaluation.choices import Choice
from ...evaluation.win_objective import WinObjective
from ...rules.game import Game
from ...solver.arrays import Floats
from .attribution import Attribution


def remembering_chances(objective: WinObjective) -> WinObjective:
    """A copy that caches `chances`, which each gambler's ranking needs. No game may then change."""
    remembering = copy(objective)
    remembering.chances = cache(objective.chances)  # type: ignore[method-assign]
    return remembering


class WinAttribution(Attribution):
    """A worth is a seat's chance to win.

    A mistake hands its cost to the other seats. Any other change is put down to the dice: a roll, a
    tie-break, and whatever an estimate shifts by from one move to the next.
    """

    def __init__(self, game: Game, objective: WinObjective) -> None:
        super().__init__(objective.chances(game))
        self._objective = objective
        self.chances: list[list[float]] = []
        """Every seat's, after each move."""

    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        passed = played.move.do == "pass"
        chances = self._worths if passed else self._objective.chances(after)
        if played.worth < best.worth:
            handed = self._handed_over(before, chances, played, best)
            self._attribute((self._worths + handed).tolist(), "others")
        if not passed:
            self._reach(chances)

    def rolled(self, before: Game, after: Game) -> list[float]:
        return self._reach(self._objective.chances(after))

    def _reach(self, chances: list[float]) -> list[float]:
        self.chances.append(chances)
        return self._attribute(chances, "dice")

    def _handed_over(self, game: Game, after: list[float], played: Choice, best: Choice) -> Floats:
        """What a mistake gave each other seat. The amounts add up to its cost.

        A move with the dice is compared with the best, since it helps those whose markers it
        favours. What that doesn't explain is shared by the rivals, in proportion to their chances.
        """
        seat, changes = played.move.seat, np.zeros(len(after))
        if len(after) > 2 and game.phase not in ("buy", "hold"):
            instead = game.copy()
            instead.play(best.move)
            changes = np.subtract(after, self._objective.chances(instead))
        shares = np.maximum(after, 1e-9)
        changes[seat] = shares[seat] = 0
        unexplained = best.worth - played.worth - changes.sum()
        return np.asarray(changes + unexplained * shares / shares.sum())
