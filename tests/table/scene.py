"""A table with a clock that a test advances by hand. A player's token is simply their name."""

import math
from dataclasses import dataclass, field
from itertools import count

from pydantic import TypeAdapter

from emerald_skulls.table.commands import Command, NewTable
from emerald_skulls.table.facts import Opened
from emerald_skulls.table.handlers import seating, setup
from emerald_skulls.table.journal import Journal
from emerald_skulls.table.refusal import Refused
from emerald_skulls.table.table import Table, TableConfig
from emerald_skulls.table.timing.clocks import Timeouts
from emerald_skulls.table.timing.presence import PageStatus, Presence
from emerald_skulls.table.views.table import clock_view, table_view

LEVELS = ("random", "casual")
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
COMMAND = TypeAdapter(Command)


@dataclass
class Page:
    token: str | None
    round_trip: float = 0
    status: PageStatus = field(default_factory=PageStatus)


class Sent:
    """A sent command. `answer` is None while it is queued, then a `seq` or a refusal's code."""

    answer = None

    def reply(self, answer):
        self.answer = answer.code if isinstance(answer, Refused) else answer

    @property
    def accepted(self):
        return isinstance(self.answer, int)


class Scene:
    def __init__(self, people=2, seed="seed", timeouts=None, room=math.inf, **request):
        self.now = 1000.0
        self.pages = [Page(name) for name in NAMES[:people]]
        self.config = TableConfig(LEVELS, timeouts or Timeouts(), max_log_bytes=room)
        self._ids = count()
        journal = Journal()
        with journal.entry():
            journal.write([Opened("CCCCC", seed, "en")])
            journal.write(
                setup.initial_facts(journal.state, NewTable(name="Ada", **request), "Ada", LEVELS)
            )
            for name in NAMES[1:people]:
                journal.write(seating.join(journal.state, name, name))
        self.stored, _ = journal.drain()
        self.table = Table(self.stored, self.config, Presence(self.pages), self.now)

    @property
    def state(self):
        return self.table.state

    @property
    def game(self):
        return self.table.state.game

    @property
    def view(self):
        return table_view(self.table, self.now)

    @property
    def clock(self):
        return clock_view(self.table, self.now)

    def legal(self, seat):
        return {command["do"] for command in self.view["legal"][seat]}

    def send(self, token, do, **fields):
        sent = Sent()
        command = COMMAND.validate_python({"id": next(self._ids), "do": do, **fields})
        self.table.submit(token, command, self.now, sent.reply)
        self.table.advance(self.now)
        return sent

    def do(self, token, do, **fields):
        sent = self.send(token, do, **fields)
        assert sent.accepted, sent.answer
        return self

    def join(self, name, token="new"):
        sent = Sent()
        self.table.execute(lambda: seating.join(self.state, name, token), self.now, sent.reply)
        return sent

    def start(self, first="p1"):
        return self.do("Ada", "configure", first=first).do("Ada", "start")

    def in_hold(self):
        """Start, and play until Ada holds three dice for the turn's first roll."""
        return self.start().do("Ada", "buy", dice=3)

    def wait(self, seconds):
        """Let time pass, calling `advance` only at each `next_wake`, as the server would."""
        end = self.now + seconds
        self.table.advance(self.now)
        while (wake := self.table.next_wake(self.now)) and wake <= end:
            self.now = wake
            self.table.advance(self.now)
        self.now = end
        return self

    def leave(self, name):
        self.pages[:] = [page for page in self.pages if page.token != name]
        return self.wait(0)

    def save(self):
        self.stored += self.table.journal.drain()[0]

    def restart(self):
        """Load the table again from its saved entries. What was not saved is lost."""
        self.table = Table(self.stored, self.config, Presence(self.pages), self.now)
        return self

    def play_until(self, condition, chooser=None):
        """Everyone sends their first legal command that is no bet, or one that `chooser` picks."""
        while not condition():
            options = [
                (seat, command)
                for seat, commands in enumerate(self.view["legal"])
                for command in commands
                if chooser or command["do"] != "bet"
            ]
            seat, command = chooser.choice(options) if chooser else options[0]
            self.do(self.state.players[seat].name, **command)
        return self
