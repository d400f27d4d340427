"""What routes and sockets can ask of a table, whichever process owns it."""

from typing import Protocol

from typing_extensions import TypedDict

from ...rules.moves import CommandDict
from ...rules.record import Summary
from ...table.commands import Command
from ...table.facts import Owner
from ...table.table import Reply
from ...table.views.overview import TableOverview
from ...table.views.types import TableRecord, TableView
from ..limits.storage import StorageShares
from ..socket.messages import Reaction
from .broadcast import Subscriber


class TableSeen(TypedDict):
    """A table as one token sees it.

    `seq` grows with every change. `summary` is null before the start. `legal` has the commands that
    the token may send now.
    """

    seq: int
    summary: Summary | None
    legal: list[CommandDict]
    seat: int | None
    view: TableView


class HintInput(TypedDict):
    """What a worker needs to work out a hint."""

    seat: int
    record: TableRecord


class RematchPlan(TypedDict):
    """The rematch's `code` if it is open already, and all that it takes to open it."""

    code: str | None
    key: str
    language: str
    facts: list[dict[str, object]]
    """In their stored form, which can travel between processes as JSON."""


class TableHandle(Protocol):
    """A `LocalTable` or a `RemoteTable`. Every token here is a hash.

    The async methods raise `Refused`. They are idempotent, so a call can be repeated when a table
    moves to another process. Their names are also the RPC methods' names.
    """

    code: str

    def charge_to(self, address: str, storage: StorageShares) -> None:
        """Count this table's work and storage as an address's, unless it is another's already."""

    def subscribe(self, subscriber: Subscriber) -> None:
        """Send a page the whole state, then every update. Call again to resend the state."""

    def unsubscribe(self, subscriber: Subscriber) -> None: ...

    def status_changed(self, subscriber: Subscriber) -> None:
        """Act on a page's new `status`. It is not stored."""

    def react(self, subscriber: Subscriber, reaction: Reaction) -> None:
        """Show a reaction to every page. It is not stored."""

    def send(self, subscriber: Subscriber, command: Command, reply: Reply) -> None:
        """Queue a page's command without waiting, so that its next message is timed on arrival."""

    async def command(self, token: str | None, command: Command) -> int:
        """Carry out a command, and return the new `seq` once it is stored."""

    async def look(self, token: str | None) -> TableSeen:
        """The table as this token sees it. Without a token, as a spectator does.

        The caller counts as present for a while, so that bots play for a script that polls.
        """

    async def peek(self, token: str | None) -> TableSeen:
        """As `look`, but the caller does not count as present."""

    async def overview(self, token: str) -> TableOverview:
        """The table in brief, for one of its players, who does not count as present."""

    async def is_seated(self, token: str | None) -> bool: ...

    async def sealed_day(self) -> str | None:
        """The day, if this is a daily game whose day is not over."""

    async def record(self) -> TableRecord: ...

    async def hint(self, token: str | None, seat: int | None) -> HintInput:
        """Store that a seat took a hint, and return what is needed to work the hint out."""

    async def join(self, name: str, token: str, owner: Owner | None = None) -> int:
        """Seat a player, unless this token or profile has a seat already, and return their seat."""

    async def add_device(self, profile: str, token: str) -> int | None:
        """Let this token play a profile's seat too. Returns the seat, or None if it has none."""

    async def tie(self, token: str, owner: Owner) -> bool:
        """Tie this token's seat to a profile, if it may be. Returns whether it is the profile's."""

    async def replace_token(self, host: str | None, seat: int, token: str) -> None: ...

    async def halt(self) -> list[int]:
        """Close a dealt table, and return each seat's place by its gears. A bot's seat is last.

        The list is empty if the game is over.
        """

    async def plan_rematch(self, token: str | None) -> RematchPlan: ...

    async def link_rematch(self, code: str) -> str:
        """Store the rematch's code, unless it has one. Returns the stored code."""
