"""The pages that watch one table, and what they have been told."""

from pydantic_core import to_json

from ...table.table import Table
from ...table.views.table import clock_view, sections
from ...table.views.types import Event
from .subscriber import Visitor, encode


class Broadcast:
    def __init__(self) -> None:
        self.visitors: set[Visitor] = set()
        self._briefed_as: dict[Visitor, str | None] = {}
        self._updates = 0
        self._stamps: dict[str, object] = {}
        self._sections: dict[str, bytes] = {}
        """As JSON, which takes far less memory and collecting than the objects would."""
        self._arranged = 0
        self._seq_and_clock: object = None

    def admit(self, visitor: Visitor) -> None:
        """The next update tells them everything, also if they were here already."""
        self.visitors.add(visitor)
        self._briefed_as.pop(visitor, None)

    def see_out(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        self._briefed_as.pop(visitor, None)

    def update(self, table: Table, events: list[Event], now: float) -> None:
        """Bring everyone up to date. The table must hold nothing that is not yet stored."""
        if not self.visitors:
            return
        text = self._news(table, events, now)
        if self._arranged != table.state.arranged:
            self._arranged = table.state.arranged
            self._briefed_as = {
                visitor: you
                for visitor, you in self._briefed_as.items()
                if you == _player_id(table, visitor)
            }
        for visitor in self.visitors:
            if visitor not in self._briefed_as:
                you = self._briefed_as[visitor] = _player_id(table, visitor)
                visitor.tell(self._everything(table, you, now), self._updates)
            elif text:
                visitor.tell(text, self._updates)

    def react(self, visitor: Visitor, reaction: str) -> None:
        if visitor in self._briefed_as:
            text = encode("reaction", player=self._briefed_as[visitor], reaction=reaction)
            for other in self._briefed_as:
                other.tell(text)

    def _news(self, table: Table, events: list[Event], now: float) -> str | None:
        """What has changed, encoded once for everyone."""
        changed = self._changed_sections(table, now)
        seq_and_clock = table.state.seq, table.clocks.shown(table.state, now)
        if not changed and seq_and_clock == self._seq_and_clock:
            return None
        self._sections |= changed
        self._seq_and_clock = seq_and_clock
        self._updates += 1
        clock = clock_view(table, now)
        head = encode("update", n=self._updates, seq=table.state.seq, events=events, clock=clock)
        return _with_view(head, changed)

    def _changed_sections(self, table: Table, now: float) -> dict[str, bytes]:
        changed = {}
        for name, (stamp, make) in sections(table, now).items():
            if name not in self._stamps or stamp != self._stamps[name]:
                self._stamps[name] = stamp
                if (text := to_json(make())) != self._sections.get(name):
                    changed[name] = text
        return changed

    def _everything(self, table: Table, you: str | None, now: float) -> str:
        head = encode(
            "state",
            n=self._updates,
            seq=table.state.seq,
            you=you,
            log=list(table.state.log),
            clock=clock_view(table, now),
        )
        return _with_view(head, self._sections)


def _player_id(table: Table, visitor: Visitor) -> str | None:
    player = table.state.bearer(visitor.token)
    return player.id if player else None


def _with_view(message: str, encoded: dict[str, bytes]) -> str:
    view = ",".join(f'"{name}":{text.decode()}' for name, text in encoded.items())
    return message.removesuffix("}") + ',"view":{' + view + "}}"
