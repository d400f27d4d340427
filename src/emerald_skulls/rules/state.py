"""Where a game stands. Only `Game` changes it."""

from collections.abc import Sequence
from typing import Literal

from .board import Face, Outcome, Position
from .moves import Move
from .purse import Purse
from .ruleset.model import Ruleset
from .settlement import Bets, Settlement, Stakes

Phase = Literal["buy", "draw", "hold", "rolled", "placed", "cash", "over"]


class State:
    """The whole state of a game. Nothing is hidden: rolls and draws come in as moves."""

    def __init__(self, players: Sequence[str], rules: Ruleset, first_tumbler: int) -> None:
        self.rules = rules
        self.players = tuple(players)
        self.seats = range(len(players))
        self.solo = len(players) == 1
        self.first_tumbler = first_tumbler
        self.moves: list[Move] = []
        self.settlements: list[Settlement] = []

        self.pot = rules.starting_pot(len(players))
        self.purses: list[Purse] = [()] * len(players)
        self.cubes = [0] * len(players)
        self.opposition_gears = 0
        self.drawn: frozenset[int] = frozenset()

        self.turn = 0
        self._open_turn(first_tumbler)

    def _open_turn(self, tumbler: int) -> None:
        self.turn += 1
        self.tumbler = tumbler
        self.phase: Phase = "buy"
        self.position = Position(hand=0, cubes=self.cubes[tumbler])
        self.faces: tuple[Face, ...] | None = None
        self.outcome: Outcome | None = None
        self.bets: Bets = {}
        self.card: int | None = None

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def supply(self) -> int:
        return self.rules.cube_supply - sum(self.cubes)

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.tumbler, self.bets, self.card, self.pot, self.supply)

    def gears(self, seat: int) -> int:
        return sum(self.purses[seat])

    def markers(self, seat: int) -> int:
        """The markers that this seat has not used in this turn."""
        if seat == self.tumbler:
            return self.rules.markers - self.position.picks
        return self.rules.markers - sum(self.bets.values(), ()).count(seat)

    def next_pay(self, side: str) -> int | None:
        """What the first free slot of this side pays, or None if it is full."""
        pays = self.rules.bets[side].pays
        taken = len(self.bets.get(side, ()))
        return pays[taken] if taken < len(pays) else None
