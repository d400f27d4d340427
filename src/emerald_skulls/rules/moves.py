"""A move, and its shapes as JSON in a record and as a command. `do` says which keys it has."""

import reprlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, cast

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from .board import SKULL, SKULL_LEVELS, Face
from .errors import MalformedMove

FIELDS: dict[str, tuple[str, ...]] = {
    "buy": ("dice",),
    "draw": ("card",),
    "bet": ("on",),
    "roll": ("faces",),
    "place": ("level", "numbered", "skulls"),
    "continue": (),
    "stop": (),
    "cube": (),
    "pick": (),
    "bust": (),
    "cash": ("payout",),
}

JsonFace = Annotated[Face, WithJsonSchema({"enum": [*SKULL_LEVELS, SKULL]})]
JsonLevel = Annotated[int, WithJsonSchema({"enum": list(SKULL_LEVELS)})]


class _Move(TypedDict):
    seat: int


class BuyMove(_Move):
    do: Literal["buy"]
    dice: int


class DrawMove(_Move):
    do: Literal["draw"]
    card: int


class BetMove(_Move):
    do: Literal["bet"]
    on: str


class RollMove(_Move):
    do: Literal["roll"]
    faces: list[JsonFace]


class PlaceMove(_Move):
    do: Literal["place"]
    level: JsonLevel
    numbered: int
    skulls: int


class CashMove(_Move):
    do: Literal["cash"]
    payout: str


class PlainMove(_Move):
    do: Literal["continue", "stop", "cube", "pick", "bust"]


MoveDict = Annotated[
    BuyMove | DrawMove | BetMove | RollMove | PlaceMove | CashMove | PlainMove,
    Field(discriminator="do"),
]
"""A move that has been made, as a record or an event has it."""


class _Command(TypedDict):
    seat: NotRequired[int]


class BuyCommand(_Command):
    do: Literal["buy"]
    dice: int


class DrawCommand(_Command):
    """Offered only in a replay. A live table draws the opposition's card by itself."""

    do: Literal["draw"]
    card: int


class BetCommand(_Command):
    do: Literal["bet"]
    on: str


class PlaceCommand(_Command):
    do: Literal["place"]
    level: JsonLevel
    numbered: int
    skulls: int


class CashCommand(_Command):
    do: Literal["cash"]
    payout: str


class PlainCommand(_Command):
    do: Literal["roll", "continue", "stop", "cube", "pick", "bust", "pass", "sit_out", "start"]


CommandDict = Annotated[
    BuyCommand | DrawCommand | BetCommand | PlaceCommand | CashCommand | PlainCommand,
    Field(discriminator="do"),
]
"""A move as a player sends it to a table. Only a guest's names its `seat`."""


class Move(NamedTuple):
    """One seat doing one thing. The fields that `do` doesn't need are None."""

    seat: int
    do: str
    dice: int | None = None
    card: int | None = None
    on: str | None = None
    faces: tuple[Face, ...] | None = None
    level: int | None = None
    numbered: int | None = None
    skulls: int | None = None
    payout: str | None = None

    @classmethod
    def from_dict(cls, entry: Mapping[str, Any]) -> "Move":
        """Read a record's move, ignoring extra keys. A roll may still lack its faces."""
        if not isinstance(entry, Mapping):
            raise _malformed("malformed_move.object", "move", entry)
        do = entry.get("do")
        if not isinstance(do, str) or do not in FIELDS:
            raise _malformed("malformed_move.do", "do", do, known=list(FIELDS))
        fields = {name: _read(name, entry.get(name)) for name in ("seat", *FIELDS[do])}
        return cls(do=do, **fields)

    def to_dict(self) -> MoveDict:
        entry: Any = {
            name: value for name, value in zip(self._fields, self, strict=True) if value is not None
        }
        if self.faces is not None:
            entry["faces"] = list(self.faces)
        return cast("MoveDict", entry)

    def __repr__(self) -> str:
        return f"Move({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"


@lru_cache(maxsize=1 << 13)
def as_command(move: Move) -> CommandDict:
    """The move as its own seat would send it. The dict is cached and shared: don't change it."""
    fields = {name: value for name, value in move.to_dict().items() if name != "seat"}
    return cast("CommandDict", fields)


def _read(name: str, value: Any) -> Any:
    if name == "faces":
        return None if value is None else _read_faces(value)
    if name in ("on", "payout"):
        if not isinstance(value, str):
            raise _malformed("malformed_move.name", name, value)
    elif type(value) is not int or not 0 <= value < 1000:
        raise _malformed("malformed_move.number", name, value)
    return value


def _read_faces(faces: object) -> tuple[Face, ...]:
    if isinstance(faces, list | tuple) and all(map(is_face, faces)):
        return tuple(faces)
    raise _malformed("malformed_move.faces", "faces", faces)


def is_face(face: object) -> bool:
    return face == SKULL or (type(face) is int and face in SKULL_LEVELS)


def _malformed(wording: str, field: str, found: object, **shown: object) -> MalformedMove:
    value = None if found is None else reprlib.repr(found)
    return MalformedMove.of(wording, {"value": value, **shown}, field=field)
