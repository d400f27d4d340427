"""A table's clocks: the countdown of a hold, and how long it waits for people who are away."""

from dataclasses import dataclass
from typing import NamedTuple

from . import hold
from .handlers import hints
from .presence import Presence
from .state import Player, TableState
from .views.types import ClockKind


@dataclass(frozen=True)
class Timeouts:
    """The server's waits, in seconds. `bot_delay` scales every pause that a bot makes."""

    bot_delay: float = 1
    stand_in_after: float = 60
    host_after: float = 30
    most_credit: float = 0.3


class Countdown(NamedTuple):
    kind: ClockKind
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length


class Clocks:
    """Since when things have been as they are. Nothing here is stored: a restart starts afresh."""

    def __init__(self, timeouts: Timeouts, presence: Presence) -> None:
        self._timeouts = timeouts
        self._presence = presence
        self._question: tuple[int, bool] | None = None
        self._tumbler_online = False
        self.asked_at = 0.0
        self.hold: Countdown | None = None
        self.stand_in: Countdown | None = None
        self.people_done_at: float | None = None
        self.new_host_at: float | None = None

    def follow(self, table: TableState, now: float) -> bool:
        """Catch up with the table, and say whether it has put a new question."""
        question = (table.asked, table.paused)
        is_new = question != self._question
        if is_new:
            interrupted = self._question is None or self._question[1]
            self._question, self.asked_at = question, now
            self.hold = self._hold_countdown(table, now, interrupted)
            self.stand_in = self.people_done_at = None
        if hints.stops_the_clock(table):
            self.hold = None
        if hold.open_people(table):
            self.people_done_at = None
        elif self.people_done_at is None:
            self.people_done_at = now
        self._follow_tumbler(table, now)
        self._follow_host(table, now)
        return is_new

    def heir(self, table: TableState) -> Player | None:
        """Who would host if the host stayed away."""
        others = (player for player in table.players if player.token and player.id != table.host)
        return next((player for player in others if self._presence.on_page(table, player)), None)

    def shown(self, table: TableState, now: float) -> Countdown | None:
        if self.hold and now < self.hold.end and table.open_gamblers:
            return self.hold
        return self.stand_in if self.stand_in and self.stand_in.start <= now else None

    def _hold_countdown(self, table: TableState, now: float, interrupted: bool) -> Countdown | None:
        if table.hold is None or table.pace != "live" or table.paused:
            return None
        # After a pause or a restart, people need the long countdown to find their place again.
        long = table.hold.first_of_turn or interrupted
        seconds = table.settings["countdowns"]
        return Countdown("hold", now, seconds["first"] if long else seconds["later"])

    def _follow_tumbler(self, table: TableState, now: float) -> None:
        tumbler = self._tumbler_keeping_people_waiting(table)
        if tumbler is None:
            self.stand_in = None
            return
        warning = self._timeouts.stand_in_after / 3
        online = self._presence.online(table, tumbler, now)
        start = now + (2 * warning if online else warning / 4)
        came_back = online and not self._tumbler_online
        if self.stand_in is None or start < self.stand_in.start or came_back:
            self.stand_in = Countdown("stand_in", start, warning)
        self._tumbler_online = online

    def _tumbler_keeping_people_waiting(self, table: TableState) -> Player | None:
        if table.game is None or table.game.over or table.pace != "live" or table.paused:
            return None
        tumbler = table.players[table.game.tumbler]
        if tumbler.level or (table.hold and table.hold.roll_waiting):
            return None
        others = (player for player in table.players if player is not tumbler)
        waited_for = any(self._presence.on_page(table, player) for player in others)
        return tumbler if waited_for else None

    def _follow_host(self, table: TableState, now: float) -> None:
        host = table.player(table.host)
        if (host and self._presence.online(table, host, now)) or not self.heir(table):
            self.new_host_at = None
        elif self.new_host_at is None:
            self.new_host_at = now + self._timeouts.host_after
