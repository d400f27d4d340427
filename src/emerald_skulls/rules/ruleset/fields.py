"""The kinds of value in a ruleset, and the harmless spellings that each one accepts."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from ..board import SKULL, SKULL_LEVELS, Face
from ..errors import BadRuleset
from ..problem import Problem

NAME_PATTERN = r"^[a-z][a-z0-9_]{0,31}$"
CARD_NAME_PATTERN = r"^[A-Z][A-Z0-9]{0,3}$"
SPOT_PATTERN = r"^[1-4][LR]$"


class Part(BaseModel):
    """A piece of a ruleset: immutable, and with no unknown keys allowed."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def _plain(value: object) -> object:
    """Undo full-width letters and stray spaces."""
    return unicodedata.normalize("NFKC", value).strip() if isinstance(value, str) else value


def plain_lower(value: object) -> object:
    value = _plain(value)
    return value.lower() if isinstance(value, str) else value


def plain_upper(value: object) -> object:
    value = _plain(value)
    return value.upper() if isinstance(value, str) else value


def whole_number(value: object) -> int:
    value = _plain(value)
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if type(value) is not int:
        raise BadRuleset(Problem("not_whole"))
    return value


def _yes_or_no(value: object) -> bool:
    value = plain_lower(value)
    if value in ("true", "false"):
        return value == "true"
    if not isinstance(value, bool):
        raise BadRuleset(Problem("not_flag"))
    return value


def _face(value: object) -> Face:
    value = plain_lower(value)
    if value == SKULL:
        return SKULL
    if str(value) in map(str, SKULL_LEVELS):
        return int(str(value))
    raise BadRuleset(Problem("not_face"))


def _printable(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text):
        raise BadRuleset(Problem("not_one_line"))
    return text


Lower = BeforeValidator(plain_lower)
Whole = BeforeValidator(whole_number)

Flag = Annotated[bool, BeforeValidator(_yes_or_no)]
Gears = Annotated[int, Field(ge=0, le=1000), Whole]
DiceCount = Annotated[int, Field(ge=0, le=7), Whole]
DieFace = Annotated[Face, BeforeValidator(_face)]
Name = Annotated[str, Field(pattern=NAME_PATTERN), Lower]
CardName = Annotated[str, Field(pattern=CARD_NAME_PATTERN), BeforeValidator(plain_upper)]
Spot = Annotated[str, Field(pattern=SPOT_PATTERN), BeforeValidator(plain_upper)]
Line = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_printable)]
