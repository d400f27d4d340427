"""The accounts of one turn: what it is worth to each seat, and the cause of each change."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...evaluation.choices import Choice
from ...rules.game import Game
from ..types import SeatTurn, Split


class Books(ABC):
    """Is told each step of a turn, and books it to the dice, a seat's own choices or the others'.

    Each measure has a subclass.
    """

    def __init__(self, worths: list[float]) -> None:
        self._at_first = self.worths = worths
        self._parts = [Split(dice=0.0, own=0.0, others=0.0) for _ in worths]

    @abstractmethod
    def hold_opens(self, game: Game) -> None:
        """The gamblers may bet."""

    @abstractmethod
    def chose(self, before: Game, after: Game, played: Choice, best: Choice) -> None:
        """A seat has chosen. A pass leaves the game as it was."""

    @abstractmethod
    def rolled(self, before: Game, after: Game) -> list[float]:
        """The dice are rolled, or a card is drawn. Returns each seat's luck."""

    def charge(self, seat: int, cost: float) -> None:
        self._parts[seat]["own"] -= cost

    def gained(self, game: Game) -> list[float]:
        """What each seat has of the finished turn."""
        return self.worths

    def seats(self, gained: Sequence[float]) -> list[SeatTurn]:
        return [
            {"worth": worth, "gained": got, **parts}
            for worth, got, parts in zip(self._at_first, gained, self._parts, strict=True)
        ]

    def _book(self, worths: list[float], by: int | None) -> list[float]:
        """Book the changes to the seat `by`, or to the dice if that is None, and return them.

        The chooser's own change is skipped, since `charge` counts it.
        """
        changes = [after - before for after, before in zip(worths, self.worths, strict=True)]
        for seat, change in enumerate(changes):
            if seat != by:
                self._parts[seat]["dice" if by is None else "others"] += change
        self.worths = worths
        return changes
