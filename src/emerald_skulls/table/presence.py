"""Who is at the table at the moment. None of this is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Protocol

from .state import Player, TableState

SCRIPT_LINGERS = 30.0
"""A script has no socket, so it counts as present for this many seconds after each request."""


class Line(Protocol):
    """A page's connection. `token` is a hash, and `round_trip` is in seconds."""

    @property
    def token(self) -> str | None: ...

    @property
    def round_trip(self) -> float: ...


@dataclass
class Presence:
    lines: Collection[Line] = ()
    _requests: dict[str | None, float] = field(default_factory=dict)
    """Until when each token counts as present. All strangers share None."""

    def note_request(self, player: Player | None, now: float) -> None:
        self._requests[player.token if player else None] = now + SCRIPT_LINGERS

    def note_departure(self, line: Line) -> None:
        """Pages make requests too, but are gone the moment that their line is."""
        if line.token:
            self._requests.pop(line.token, None)

    def anyone(self, now: float) -> bool:
        return bool(self.lines) or any(until > now for until in self._requests.values())

    def roll_call(self, now: float) -> object:
        """Changes whenever someone comes or goes."""
        asked_lately = [token for token, until in self._requests.items() if until > now]
        return [line.token for line in self.lines], asked_lately

    def on_page(self, table: TableState, player: Player) -> bool:
        token = _device(table, player)
        return token is not None and any(line.token == token for line in self.lines)

    def online(self, table: TableState, player: Player, now: float) -> bool:
        token = _device(table, player)
        asked_lately = token is not None and self._requests.get(token, now) > now
        return asked_lately or self.on_page(table, player)

    def spectators(self, table: TableState) -> int:
        seated = {player.token for player in table.players if player.token}
        return sum(line.token not in seated for line in self.lines)

    def round_trip(self, player: Player) -> float:
        """The quickest of a player's lines, so that a slow second tab earns no credit."""
        trips = (
            line.round_trip for line in self.lines if player.token and line.token == player.token
        )
        return min(trips, default=0)

    def next_lapse(self, now: float) -> float | None:
        return min((until for until in self._requests.values() if until > now), default=None)


def _device(table: TableState, player: Player) -> str | None:
    """The token that plays this seat. A guest's is their keeper's."""
    return (table.player(player.keeper) or player).token if player.keeper else player.token
