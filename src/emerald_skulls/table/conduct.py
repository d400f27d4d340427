"""Follows who really played each person's seat, and whose doing it was if another did."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .facts import Fact, Moved, PlayerChanged, PlayerChanges, Started
from .state import TableState

MODEST_LEVELS = frozenset({"random", "casual"})


class Takeover(NamedTuple):
    """How a game stood when the host, in seat `host`, took a seat out of its player's hands."""

    host: int
    gears: Sequence[int]
    share_won: float


@dataclass
class Conduct:
    """Who played one person's seat. What happens after a `takeover` is not held against them.

    `stand_in_moves` and `strong_stand_in` are about stand-ins that the player called or let come.
    """

    moves: int = 0
    stand_in_moves: int = 0
    strong_stand_in: bool = False
    left: bool = False
    takeover: Takeover | None = None


class ConductTracker:
    """Told of each fact just before it is applied."""

    def __init__(self) -> None:
        self.seats: dict[int, Conduct] = {}
        """Of the seats that people had at the start."""
        self.tied_at_start: set[int] = set()
        self._imposed: dict[int, Takeover] = {}
        """By seat: a stand-in that the host has put in, which matters only once it moves."""

    def note(self, state: TableState, fact: Fact, sender: str | None) -> None:
        """`sender` is the id of the player whose command this is. A timeout or a bot has none."""
        match fact:
            case Started():
                for seat, player in enumerate(state.players):
                    if not player.bot:
                        self.seats[seat] = Conduct()
                    if player.profile:
                        self.tied_at_start.add(seat)
            case Moved(move) if move["do"] not in ("roll", "draw") and move["seat"] in self.seats:
                seat = move["seat"]
                self._note_move(seat, None if sender else state.players[seat].stand_in)
            case PlayerChanged(changes) if state.stage == "playing":
                self._note_change(state, changes, sender)

    def _note_move(self, seat: int, stand_in: str | None) -> None:
        conduct = self.seats[seat]
        if stand_in and not conduct.takeover:
            conduct.takeover = self._imposed.get(seat)
        if conduct.takeover:
            return
        conduct.moves += 1
        if stand_in:
            conduct.stand_in_moves += 1
            conduct.strong_stand_in |= stand_in not in MODEST_LEVELS

    def _note_change(self, state: TableState, changes: PlayerChanges, sender: str | None) -> None:
        player = state.player(changes["player"])
        assert player
        seat = state.seat_of(player)
        conduct = self.seats.get(seat)
        if conduct is None or conduct.takeover:
            return
        other = state.player(sender) if sender not in (player.id, player.keeper) else None
        takeover = _takeover(state, state.seat_of(other)) if other else None
        if takeover and ("token" in changes or "bot" in changes):
            conduct.takeover = takeover
        elif changes.get("bot"):
            conduct.left = True
        elif takeover and changes.get("stand_in"):
            self._imposed[seat] = takeover
        elif "stand_in" in changes:
            self._imposed.pop(seat, None)


def _takeover(state: TableState, host: int) -> Takeover:
    game = state.game
    assert game
    share_won = 1 - game.pot / game.rules.starting_pot(len(game.players))
    return Takeover(host, [game.gears(seat) for seat in game.seats], share_won)
