"""The socket's messages: `ClientMessage` from a page, and `ServerMessage` to it.

A page's messages are models, which check them. The server's are `TypedDict`s, which mypy checks at
no cost when they are sent. The pages' types are generated from both.
"""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from ...rules.moves import CommandDict
from ...table.commands import Command, Strict, Whole
from ...table.refusal import Refusal
from ...table.views.types import (
    ClockView,
    DiceView,
    Event,
    GameView,
    HoldView,
    RoomView,
    RulesView,
    TableView,
)
from ..limits.sizes import DEEPEST, check_json
from ..refusals import malformed

CommandId = str | int
Reaction = Literal["cheer", "laugh", "gasp", "cry", "taunt", "hurry"]


class StatusFields(Strict):
    """Whether a dialog covers the game, and whether the player is new to it."""

    reading: bool = False
    newcomer: bool = False
    own_bets: bool = False


class Hello(StatusFields):
    """The first message. Without a token, the page is a spectator."""

    type: Literal["hello"]
    token: Annotated[str, Field(max_length=200)] | None = None


class SendCommand(Strict):
    type: Literal["command"]
    command: Command


class CommandEnvelope(Strict):
    """A `SendCommand` whose command is not checked yet, so that a refusal can name its `id`."""

    type: Literal["command"]
    command: dict[str, Any]


class Sync(Strict):
    """Asks for the whole state again."""

    type: Literal["sync"]


class Status(StatusFields):
    """Replaces the status that `hello` gave."""

    type: Literal["status"]


class Pong(Strict):
    type: Literal["pong"]
    nonce: Whole


class React(Strict):
    type: Literal["react"]
    reaction: Reaction


ClientMessage = Annotated[
    Hello | SendCommand | Sync | Status | Pong | React, Field(discriminator="type")
]
Received = Annotated[
    Hello | CommandEnvelope | Sync | Status | Pong | React, Field(discriminator="type")
]


class StateHead(TypedDict):
    """A `StateMessage` before its view, which is encoded apart."""

    type: Literal["state"]
    n: int
    seq: int
    you: str | None
    log: list[Event]
    clock: ClockView | None


class StateMessage(StateHead):
    """The whole table, as of update number `n`. `you` is the id of the token's player."""

    view: TableView


class ViewChanges(TypedDict, total=False):
    """The sections of a `TableView` that have changed."""

    room: RoomView
    rules: RulesView
    game: GameView | None
    hold: HoldView | None
    legal: list[list[CommandDict]]
    dice: DiceView


class UpdateHead(TypedDict):
    """An `UpdateMessage` before its view, which is encoded apart."""

    type: Literal["update"]
    n: int
    seq: int
    events: list[Event]
    clock: ClockView | None


class UpdateMessage(UpdateHead):
    """What has changed. `n` grows by one each time, so a page can tell that it missed one."""

    view: ViewChanges


class AckMessage(TypedDict):
    """The command with this `id` is stored."""

    type: Literal["ack"]
    id: CommandId
    seq: int


class RefusedMessage(Refusal):
    """`id` is the refused command's, or null for any other message."""

    type: Literal["refused"]
    id: CommandId | None


class PingMessage(TypedDict):
    """Asks for a `pong` with this nonce. `n` is the latest update that the page was sent."""

    type: Literal["ping"]
    nonce: int
    n: int


class ReactionMessage(TypedDict):
    """`player` is null for a spectator."""

    type: Literal["reaction"]
    player: str | None
    reaction: Reaction


ServerMessage = (
    StateMessage | UpdateMessage | AckMessage | RefusedMessage | PingMessage | ReactionMessage
)

_RECEIVED: TypeAdapter[Received] = TypeAdapter(Received)
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


def encode(message: ServerMessage) -> str:
    return to_json(message).decode()


def encode_with_view(head: StateHead | UpdateHead, sections: dict[str, bytes]) -> str:
    """Encode a message whose `view` is made of sections that are JSON already."""
    view = ",".join(f'"{name}":{text.decode()}' for name, text in sections.items())
    return to_json(head).decode().removesuffix("}") + ',"view":{' + view + "}}"


def read_message(text: str | bytes) -> Received:
    """Parse and check what a page sent. Raises `BadInput`."""
    # Only a message with this many brackets can be too deep, so most skip the slower check.
    if isinstance(text, bytes) or text.count("{") + text.count("[") > DEEPEST:
        check_json(text)
    try:
        return _RECEIVED.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def read_command(fields: dict[str, Any]) -> Command:
    try:
        return _COMMAND.validate_python(fields)
    except ValidationError as error:
        raise malformed(error.errors()) from None
