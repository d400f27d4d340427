"""The pages that watch one table, and what they have been told."""

from ..table.events import Event
from ..table.table import Table
from ..table.view import View, clock_view, table_view
from .visitor import Visitor, encode


class Audience:
    def __init__(self) -> None:
        self.visitors: set[Visitor] = set()
        self._briefed_as: dict[Visitor, str | None] = {}
        self._updates = 0
        self._view: View = {}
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
        for visitor in self.visitors:
            player = table.state.bearer(visitor.token)
            you = player.id if player else None
            if visitor not in self._briefed_as or self._briefed_as[visitor] != you:
                self._briefed_as[visitor] = you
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
        view = table_view(table, now)
        changed = dict(item for item in view.items() if item not in self._view.items())
        seq_and_clock = table.state.seq, table.clocks.shown(table.state, now)
        if not changed and seq_and_clock == self._seq_and_clock:
            return None
        self._view, self._seq_and_clock = view, seq_and_clock
        self._updates += 1
        return encode(
            "update",
            n=self._updates,
            seq=table.state.seq,
            view=changed,
            events=events,
            clock=clock_view(table, now),
        )

    def _everything(self, table: Table, you: str | None, now: float) -> str:
        return encode(
            "state",
            n=self._updates,
            seq=table.state.seq,
            you=you,
            view=self._view,
            log=list(table.state.log),
            clock=clock_view(table, now),
        )
