"""What processes send each other. Each message is a tuple here, and a JSON array on the way.

Two releases may share a cluster during an upgrade, so these shapes must not change.
"""

from typing import Any, Literal, final

from typing_extensions import TypedDict

from ...table.refusal import Refusal, Refused
from ..socket.messages import Reaction

CommandFields = dict[str, Any]
"""A command as JSON. The owner checks it again."""


@final
class PackedResult(TypedDict):
    """`result` has the type that the `TableHandle` method returns."""

    result: Any


@final
class PackedRefusal(Refusal):
    status: int


Packed = PackedResult | PackedRefusal

# The first number of a message names its call or its subscription.
Call = tuple[Literal["call"], int, str, str, *tuple[object, ...]]
"""Then the table's code, a `TableHandle` method's name, and its arguments."""
Subscribe = tuple[Literal["enter"], int, str, str | None]
"""Then the table's code, and the page's token."""
FromPage = (
    tuple[Literal["order"], int, int, CommandFields]
    | tuple[Literal["react"], int, Reaction]
    | tuple[Literal["status"], int, bool, bool]
    | tuple[Literal["own_bets"], int, bool]
    | tuple[Literal["sync"], int]
    | tuple[Literal["leave"], int]
)
"""What a subscribed page does. `order` is a command, with a number that its `reply` repeats.

`status` has `reading` and `newcomer`, and `own_bets` comes just before it with the rest of the
page's status. An owner ignores a kind of message that it doesn't know.
"""
PeerPong = tuple[Literal["pong"], float, list[tuple[int, float]]]
"""The ping's time, and each subscription whose page has a new round trip."""

ToOwner = Call | Subscribe | FromPage | PeerPong

FromOwner = (
    tuple[Literal["answer"], int, Packed]
    | tuple[Literal["reply"], int, int, Packed]
    | tuple[Literal["tell"], list[int], str, int | None]
    | tuple[Literal["dismiss"], int]
    | tuple[Literal["ping"], float]
)
"""`answer` ends a call. `tell` and `dismiss` are a subscriber's `push` and `disconnect`."""

FROM_OWNER = frozenset({"answer", "reply", "tell", "dismiss", "ping"})


def pack(answer: object) -> Packed:
    if isinstance(answer, Refused):
        return {"status": answer.status, **answer.to_dict()}
    return {"result": answer}


def unpack(packed: Packed) -> Any:
    """The result, or a `Refused` for the caller to raise."""
    if "result" in packed:
        return packed["result"]
    refusal = Refused(packed["error"], packed["message"], **packed["details"])
    refusal.status = packed["status"]
    return refusal
