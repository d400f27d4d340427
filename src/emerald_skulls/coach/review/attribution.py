"""The accounts of one turn: what it is worth to each seat, and the cause of each change."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal

from ...evaluation.choices import Choice
from ...rules.game import Game
from ..types import SeatTurn, Split


class Books(ABC):
    """Is told each step of a turn, and books it to the dice, a seat's own choices or the others'.

    Each measure has a subclass.
    """

    def __init__(self, worths: list[float]) -> None:
        self._at_first, self._worths = worths, list(worths)
        self._parts = [Split(dice=0.0, own=0.0, others=0.0) for _ in worths]

    @abstractmethod
    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        """A seat has chosen, and has been charged. A pass leaves the game as it was."""

    @abstractmethod
    def rolled(self, before: Game, after: Game) -> list[float]:
        """The dice are rolled, or a card is drawn. Returns each seat's luck."""

    def charge(self, seat: int, cost: float) -> None:
        """Book a decision's cost to the seat that made it."""
        self._parts[seat]["own"] -= cost
        self._worths[seat] -= cost

    def close(self, game: Game, over: bool) -> list[SeatTurn]:
        """Each seat's accounts, once the turn is `over` or the record stops."""
        return self._accounts(self._worths)

    def _accounts(self, gained: Sequence[float]) -> list[SeatTurn]:
        return [
            {"worth": worth, "gained": got, **parts}
            for worth, got, parts in zip(self._at_first, gained, self._parts, strict=True)
        ]

    def _book(self, worths: list[float], cause: Literal["dice", "others"]) -> list[float]:
        """Book to this cause whatever else has changed the worths, and return the changes."""
        changes = [after - before for after, before in zip(worths, self._worths, strict=True)]
        for parts, change in zip(self._parts, changes, strict=True):
            parts[cause] += change
        self._worths = list(worths)
        return changes
