"""A table's clocks: the countdown of a hold, and how long it waits for people who are away."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .. import hold
from ..facts import CountdownSettings
from ..handlers import hints
from ..state import Player, TableState
from ..views.types import ClockKind
from .presence import Presence

CLUB_PATIENCE = 2 * 24 * 3600
"""The seconds that a club's table waits for a move, unless its pace is live."""


@dataclass(frozen=True)
class Timeouts:
    """The server's waits, in seconds. `bot_delay` scales every pause that a bot makes.

    `max_credit` caps the allowance that a bet gets for a slow connection.
    """

    bot_delay: float = 1
    stand_in_after: float = 60
    host_after: float = 30
    max_credit: float = 0.3


class Countdown(NamedTuple):
    kind: ClockKind
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length


class Clocks:
    """A table's running countdowns and deadlines. They aren't stored, so a restart resets them."""

    def __init__(
        self, timeouts: Timeouts, presence: Presence, wall_clock: Callable[[], float]
    ) -> None:
        self._timeouts = timeouts
        self._presence = presence
        self._wall_clock = wall_clock
        self._question: tuple[int, bool] | None = None
        self._countdowns: CountdownSettings | None = None
        self._tumbler_online = False
        self._came_back = False
        self._waiting_since: int | None = None
        self.asked_at = 0.0
        self.hold: Countdown | None = None
        self.stand_in: Countdown | None = None
        self.people_done_at: float | None = None
        self.new_host_at: float | None = None

    def sync(self, table: TableState, now: float) -> bool:
        """Start and stop the clocks to match the table. Returns whether its question is new."""
        stopped = table.paused or self._presence.stops_play(table, now)
        question = (table.question_seq, stopped)
        is_new = question != self._question
        if is_new:
            interrupted = self._question is None or self._question[1]
            self._question, self.asked_at = question, now
            self.hold = None if stopped else self._hold_countdown(table, now, interrupted)
            self.stand_in = self.people_done_at = None
            self._came_back = False
        elif self.hold and self._countdowns != table.settings["countdowns"]:
            # More time from the host counts at once, but no running countdown is cut short.
            changed = self._hold_countdown(table, now, interrupted=False)
            if changed and changed.length > self.hold.length:
                self.hold = changed
        self._countdowns = table.settings["countdowns"]
        if hints.stops_the_clock(table):
            self.hold = None
        if hold.open_people(table, self._presence):
            self.people_done_at = None
        elif self.people_done_at is None:
            self.people_done_at = now
        self._sync_stand_in(table, now)
        self._sync_new_host(table, now)
        return is_new

    def next_host(self, table: TableState) -> Player | None:
        """Who becomes the host if the host stays away."""
        if table.night:
            return None
        others = (player for player in table.players if player.token and player.id != table.host)
        return next((player for player in others if self._presence.on_page(table, player)), None)

    def keeping_people_waiting(self, table: TableState) -> list[Player]:
        """The people who get a stand-in when its countdown ends."""
        has_clock = table.pace == "live" or table.waiting_since is not None
        if table.stage != "playing" or table.paused or not has_clock:
            return []
        seats = self._awaited_seats(table)
        # An open page whose seat a bot plays is not waiting. Otherwise a table that everyone has
        # put down would pass to the bots seat by seat, and they would finish the game.
        people = {seat: each for seat, each in enumerate(table.players) if not each.active_bot}
        others = (player for seat, player in people.items() if seat not in seats)
        waited_for = any(self._presence.on_page(table, player) for player in others)
        return [people[seat] for seat in seats if seat in people] if waited_for else []

    def shown(self, table: TableState, now: float) -> Countdown | None:
        """The countdown that the pages show, if any."""
        if self.hold and now < self.hold.end and table.open_gamblers:
            return self.hold
        return self.stand_in if self.stand_in and self.stand_in.start <= now else None

    def _hold_countdown(self, table: TableState, now: float, interrupted: bool) -> Countdown | None:
        if table.hold is None or table.pace != "live":
            return None
        # After a pause, reading or a restart, people need the long countdown to find their place.
        long = table.hold.first_of_turn or interrupted
        seconds = table.settings["countdowns"]
        return Countdown("hold", now, seconds["first"] if long else seconds["later"])

    def _sync_stand_in(self, table: TableState, now: float) -> None:
        awaited = self.keeping_people_waiting(table)
        warning = self._timeouts.stand_in_after / 3
        if not awaited:
            self.stand_in = None
        elif table.waiting_since is None:
            self._sync_live_stand_in(table, awaited[0], now, warning)
        elif self.stand_in is None or table.waiting_since != self._waiting_since:
            left = table.waiting_since + CLUB_PATIENCE - self._wall_clock()
            self.stand_in = Countdown("stand_in", now + max(left - warning, 0), warning)
        self._waiting_since = table.waiting_since

    def _sync_live_stand_in(
        self, table: TableState, tumbler: Player, now: float, warning: float
    ) -> None:
        online = self._presence.online(table, tumbler, now)
        start = now + (2 * warning if online else warning / 4)
        came_back = self.stand_in is not None and online and not self._tumbler_online
        # At a club's table that earns more time once a move, or a loser would come and go for ever.
        more_time = came_back and not (table.club and self._came_back)
        if self.stand_in is None or start < self.stand_in.start or more_time:
            self.stand_in = Countdown("stand_in", start, warning)
        self._tumbler_online = online
        self._came_back |= came_back

    def _awaited_seats(self, table: TableState) -> list[int]:
        """The seats without which play can't go on. Live gamblers have their own countdown."""
        assert table.game
        if table.pace == "relaxed" and (gamblers := hold.waiting_for(table)):
            return gamblers
        if not (table.hold and table.hold.roll_waiting):
            return [table.game.tumbler]
        return [] if table.pace == "live" else hold.open_people(table, self._presence)

    def _sync_new_host(self, table: TableState, now: float) -> None:
        host = table.player(table.host)
        if (host and self._presence.online(table, host, now)) or not self.next_host(table):
            self.new_host_at = None
        elif self.new_host_at is None:
            self.new_host_at = now + self._timeouts.host_after
