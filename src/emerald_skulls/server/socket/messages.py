"""What a page may say on its socket."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from ...table.commands import Command, Strict, Whole
from ..limits.sizes import DEEPEST, check_json
from ..refusals import malformed


class Hello(Strict):
    type: Literal["hello"]
    token: Annotated[str, Field(max_length=200)] | None = None


class CommandEnvelope(Strict):
    """The command is checked apart from its envelope, so that a refusal can name its `id`."""

    type: Literal["command"]
    command: dict[str, Any]


class Sync(Strict):
    type: Literal["sync"]


class Pong(Strict):
    type: Literal["pong"]
    nonce: Whole


class React(Strict):
    type: Literal["react"]
    reaction: Literal["cheer", "laugh", "gasp", "cry", "taunt", "hurry"]


Message = Annotated[Hello | CommandEnvelope | Sync | Pong | React, Field(discriminator="type")]

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)
COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


def read_message(text: str | bytes) -> Message:
    if isinstance(text, bytes) or text.count("{") + text.count("[") > DEEPEST:
        check_json(text)
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def read_command(fields: dict[str, Any]) -> Command:
    try:
        return COMMAND.validate_python(fields)
    except ValidationError as error:
        raise malformed(error.errors()) from None
