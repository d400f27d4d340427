"""What routes and sockets can ask of a table, whichever process owns it."""

from typing import Any, Protocol

from ...table.commands import Command
from ...table.table import Reply
from .broadcast import Subscriber


class TableHandle(Protocol):
    """A `LocalTable` or a `RemoteTable`. Every token here is a hash.

    The async methods raise `Refused`. They are idempotent, so a call can be repeated when a table
    moves to another process. Their names are also the RPC methods' names.
    """

    code: str

    def subscribe(self, subscriber: Subscriber) -> None:
        """Send a page the whole state, then every update. Call again to resend the state."""

    def unsubscribe(self, subscriber: Subscriber) -> None: ...

    def react(self, subscriber: Subscriber, reaction: str) -> None:
        """Show a reaction to every page. It is not stored."""

    def send(self, subscriber: Subscriber, command: Command, reply: Reply) -> None:
        """Queue a page's command without waiting, so that its next message is timed on arrival."""

    async def command(self, token: str | None, command: Command) -> int:
        """Carry out a command, and return the new `seq` once it is stored."""

    async def look(self, token: str | None) -> dict[str, Any]:
        """The table as this token sees it. Without a token, as a spectator does."""

    async def is_seated(self, token: str | None) -> bool: ...

    async def record(self) -> dict[str, Any]: ...

    async def hint(self, token: str | None, seat: int | None) -> dict[str, Any]:
        """Store that a seat took a hint, and return what is needed to work the hint out."""

    async def join(self, name: str, token: str) -> int:
        """Seat a new player, and return their seat."""

    async def replace_token(self, host: str | None, seat: int, token: str) -> None: ...

    async def plan_rematch(self, token: str | None) -> dict[str, Any]: ...

    async def link_rematch(self, code: str) -> str:
        """Store the rematch's code. If two players asked at once, both get the first code."""
