"""The pages that watch one table, and the updates that they are sent."""

import asyncio
import time
from collections import deque

from pydantic_core import to_json

from ...table.table import Table
from ...table.timing.presence import PageStatus
from ...table.views.table import clock_view, sections
from ...table.views.types import Event
from ..socket.messages import Reaction, StateHead, UpdateHead, encode, encode_with_view

MOST_UNSENT = 256
PINGS_COUNTED = 8


class Subscriber:
    """One page's queue of outgoing messages.

    Pushing never waits, so a page that stops reading holds up nobody. It is disconnected instead.
    """

    def __init__(self, token: str | None) -> None:
        self.token = token
        self.status = PageStatus(since=time.monotonic())
        self.last_update = 0
        self.round_trips: deque[float] = deque(maxlen=PINGS_COUNTED)
        self.unsent: deque[str] = deque()
        self.disconnected = False
        self.wakeup = asyncio.Event()

    @property
    def round_trip(self) -> float:
        return min(self.round_trips, default=0)

    def set_status(self, reading: bool, newcomer: bool, own_bets: bool) -> None:
        self.status = PageStatus(reading, newcomer, own_bets, time.monotonic())

    def push(self, text: str, n: int | None = None) -> None:
        """Queue a message. `n` is the number of the table's latest update, if it carries that."""
        if self.disconnected:
            return
        if n is not None:
            self.last_update = n
        self.unsent.append(text)
        self.wakeup.set()
        if len(self.unsent) > MOST_UNSENT:
            self.unsent.clear()
            self.disconnect()

    def disconnect(self) -> None:
        """End the connection. The page reconnects, and gets the whole state."""
        self.disconnected = True
        self.wakeup.set()


class Broadcast:
    """Sends a new subscriber the whole view, and the others only the sections that changed."""

    def __init__(self) -> None:
        self.subscribers: set[Subscriber] = set()
        self._player_ids: dict[Subscriber, str | None] = {}
        """For each subscriber who has had the whole state, the `you` that it named."""
        self._updates = 0
        self._stamps: dict[str, object] = {}
        self._sections: dict[str, bytes] = {}
        """The view as last sent. JSON costs far less memory and collection than objects."""
        self._setup_seq = 0
        self._seq_and_clock: object = None

    def add(self, subscriber: Subscriber) -> None:
        """Add a subscriber, or reset one. The next update sends them the whole state."""
        self.subscribers.add(subscriber)
        self._player_ids.pop(subscriber, None)

    def remove(self, subscriber: Subscriber) -> None:
        self.subscribers.discard(subscriber)
        self._player_ids.pop(subscriber, None)

    def update(self, table: Table, events: list[Event], now: float) -> None:
        """Bring everyone up to date. The table must hold nothing that is not yet stored."""
        if not self.subscribers:
            return
        text = self._update_message(table, events, now)
        if self._setup_seq != table.state.setup_seq:
            self._setup_seq = table.state.setup_seq
            self._player_ids = {
                subscriber: you
                for subscriber, you in self._player_ids.items()
                if you == _player_id(table, subscriber)
            }
        for subscriber in self.subscribers:
            if subscriber not in self._player_ids:
                you = self._player_ids[subscriber] = _player_id(table, subscriber)
                subscriber.push(self._state_message(table, you, now), self._updates)
            elif text:
                subscriber.push(text, self._updates)

    def react(self, subscriber: Subscriber, reaction: Reaction) -> None:
        if subscriber in self._player_ids:
            player = self._player_ids[subscriber]
            text = encode({"type": "reaction", "player": player, "reaction": reaction})
            for other in self._player_ids:
                other.push(text)

    def _update_message(self, table: Table, events: list[Event], now: float) -> str | None:
        """The `update` message, encoded once for everyone. None if nothing has changed."""
        changed = self._changed_sections(table, now)
        seq_and_clock = table.state.seq, table.clocks.shown(table.state, now)
        if not changed and seq_and_clock == self._seq_and_clock:
            return None
        self._sections |= changed
        self._seq_and_clock = seq_and_clock
        self._updates += 1
        head: UpdateHead = {
            "type": "update",
            "n": self._updates,
            "seq": table.state.seq,
            "events": events,
            "clock": clock_view(table, now),
        }
        return encode_with_view(head, changed)

    def _changed_sections(self, table: Table, now: float) -> dict[str, bytes]:
        changed = {}
        for name, (stamp, make) in sections(table, now).items():
            if name not in self._stamps or stamp != self._stamps[name]:
                self._stamps[name] = stamp
                if (text := to_json(make())) != self._sections.get(name):
                    changed[name] = text
        return changed

    def _state_message(self, table: Table, you: str | None, now: float) -> str:
        head: StateHead = {
            "type": "state",
            "n": self._updates,
            "seq": table.state.seq,
            "you": you,
            "log": table.state.game_log,
            "clock": clock_view(table, now),
        }
        return encode_with_view(head, self._sections)


def _player_id(table: Table, subscriber: Subscriber) -> str | None:
    player = table.state.player_with_token(subscriber.token)
    return player.id if player else None
