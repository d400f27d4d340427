"""A table's clocks: the countdown of a hold, and how long it waits for people who are away."""

from dataclasses import dataclass
from typing import NamedTuple

from .. import hold
from ..facts import CountdownSettings
from ..handlers import hints
from ..state import Player, TableState
from ..views.types import ClockKind
from .presence import Presence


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

    def __init__(self, timeouts: Timeouts, presence: Presence) -> None:
        self._timeouts = timeouts
        self._presence = presence
        self._question: tuple[int, bool] | None = None
        self._countdowns: CountdownSettings | None = None
        self._tumbler_online = False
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
        if tumbler.active_bot or (table.hold and table.hold.roll_waiting):
            return None
        # An open page whose seat a bot plays is not waiting. Otherwise a table that everyone has
        # put down would pass to the bots seat by seat, and they would finish the game.
        others = (each for each in table.players if each is not tumbler and not each.active_bot)
        waited_for = any(self._presence.on_page(table, player) for player in others)
        return tumbler if waited_for else None

    def _sync_new_host(self, table: TableState, now: float) -> None:
        host = table.player(table.host)
        if (host and self._presence.online(table, host, now)) or not self.next_host(table):
            self.new_host_at = None
        elif self.new_host_at is None:
            self.new_host_at = now + self._timeouts.host_after
