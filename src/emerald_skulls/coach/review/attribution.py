"""Attributes each change in what a turn is worth to a seat: to the dice, or to someone's choice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from ...evaluation.choices import Choice
from ...rules.game import Game
from ..types import SeatTurn, Split


class Attribution(ABC):
    """Follows a turn, and splits each seat's gain into the dice, its own choices and the others'.

    Each measure has a subclass.
    """

    def __init__(self, worths: list[float]) -> None:
        self._at_first, self._worths = worths, list(worths)
        self._parts = [Split(dice=0.0, own=0.0, others=0.0) for _ in worths]

    @abstractmethod
    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        """Note a seat's choice, after `charge`. A pass leaves the game as it was."""

    @abstractmethod
    def rolled(self, before: Game, after: Game) -> list[float]:
        """Note a roll or a draw, and return each seat's luck in it."""

    def charge(self, seat: int, cost: float) -> None:
        """Attribute a decision's cost to the seat that made it."""
        self._parts[seat]["own"] -= cost
        self._worths[seat] -= cost

    def close(self, game: Game, over: bool) -> list[SeatTurn]:
        """Each seat's figures, once the turn is `over` or the record stops."""
        return self._seat_turns(self._worths)

    def _seat_turns(self, gained: Sequence[float]) -> list[SeatTurn]:
        return [
            {"worth": worth, "gained": got, **parts}
            for worth, got, parts in zip(self._at_first, gained, self._parts, strict=True)
        ]

    def _attribute(self, worths: list[float], cause: Literal["dice", "others"]) -> list[float]:
        """Move on to these worths, attribute the changes to this cause, and return them."""
        changes = [after - before for after, before in zip(worths, self._worths, strict=True)]
        for parts, change in zip(self._parts, changes, strict=True):
            parts[cause] += change
        self._worths = list(worths)
        return changes
