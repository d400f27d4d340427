"""Who is at the table at the moment. None of this is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from ..state import Player, TableState

SCRIPT_PRESENCE_SECONDS = 30.0
"""A script has no socket, so it counts as present for this many seconds after each request."""


class PageStatus(NamedTuple):
    """What a page says about its player, and `since` when.

    `reading` means that a dialog covers the game, such as the rules or the cards. `own_bets`
    means that at `together` pace no other device may close this one's bets.
    """

    reading: bool = False
    newcomer: bool = False
    own_bets: bool = False
    since: float = 0


class Connection(Protocol):
    """A page's socket. `token` is a hash, and `round_trip` is in seconds."""

    @property
    def token(self) -> str | None: ...

    @property
    def round_trip(self) -> float: ...

    @property
    def status(self) -> PageStatus: ...


@dataclass
class Presence:
    connections: Collection[Connection] = ()
    _requests: dict[str | None, float] = field(default_factory=dict)
    """Until when each token counts as present. All strangers share None."""

    def note_request(self, player: Player | None, now: float) -> None:
        self._requests[player.token if player else None] = now + SCRIPT_PRESENCE_SECONDS

    def note_departure(self, player: Player | None) -> None:
        """Forget a closed page's HTTP requests, which would make it count as present."""
        if player:
            self._requests.pop(player.token, None)

    def anyone(self, now: float) -> bool:
        return bool(self.connections) or any(until > now for until in self._requests.values())

    def change_key(self, now: float) -> object:
        """A value that changes whenever someone comes or goes, or a page's status changes."""
        requested_lately = [token for token, until in self._requests.items() if until > now]
        pages = [(connection.token, connection.status) for connection in self.connections]
        return pages, requested_lately

    def on_page(self, table: TableState, player: Player) -> bool:
        return bool(self._pages(_played_by(table, player)))

    def online(self, table: TableState, player: Player, now: float) -> bool:
        token = _played_by(table, player).token
        requested_lately = token is not None and self._requests.get(token, now) > now
        return requested_lately or self.on_page(table, player)

    def status(self, player: Player) -> PageStatus:
        """The latest status from this player's pages, so that a forgotten tab holds nothing up."""
        statuses = (page.status for page in self._pages(player))
        return max(statuses, key=lambda status: status.since, default=PageStatus())

    def waits_for_reader(self, table: TableState) -> bool:
        """Whether play stands still for a reader. It never does if another device has a seat."""
        if table.stage != "playing" or not any(page.status.reading for page in self.connections):
            return False
        people = [player for player in table.players if player.token]
        return len(people) == 1 and self.status(people[0]).reading

    def stops_play(self, table: TableState, now: float) -> bool:
        """Whether bots and clocks stand still: nobody is present, or the only person is reading."""
        return not self.anyone(now) or self.waits_for_reader(table)

    def closes_own_bets(self, table: TableState, player: Player) -> bool:
        """Whether an open page has asked that nobody else close this player's bets."""
        return any(page.status.own_bets for page in self._pages(_played_by(table, player)))

    def spectators(self, table: TableState) -> int:
        seated = {token for player in table.players for token in player.tokens}
        return sum(connection.token not in seated for connection in self.connections)

    def round_trip(self, player: Player) -> float:
        """A player's shortest round trip, so that a slow second tab earns no credit."""
        return min((page.round_trip for page in self._pages(player)), default=0)

    def next_expiry(self, now: float) -> float | None:
        return min((until for until in self._requests.values() if until > now), default=None)

    def _pages(self, player: Player) -> list[Connection]:
        tokens = player.tokens
        return [page for page in self.connections if page.token in tokens]


def _played_by(table: TableState, player: Player) -> Player:
    """The person whose devices play this seat. For a guest, that is their keeper."""
    return (table.player(player.keeper) or player) if player.keeper else player
