"""One thing that is wrong with a record or a ruleset, in a form that any language can explain."""

import reprlib
from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from ..i18n import CATALOGUE, translate

Path = tuple[str | int, ...]

_LONGEST_KEY = 40
_ADDITIONS = ("found", "suggestion", "move")
"""The details that any problem may have. Each adds its own words around the explanation."""


class ProblemDict(TypedDict):
    """A problem as it is sent. `text` has an explanation for each language, without the `path`."""

    code: str
    details: dict[str, Any]
    path: list[str | int]
    text: dict[str, str]


class Problem:
    """`code` names a text in `i18n/faults`, and `details` fills it in.

    `path` has the keys and indexes of the field in a ruleset's document, if it is about one.
    """

    def __init__(self, code: str, path: Sequence[str | int] = (), /, **details: Any) -> None:
        if f"fault.{code}" not in CATALOGUE:
            raise LookupError(f"no fault has the code {code!r}")
        self.code = code
        self.path: Path = tuple(map(_showable, path))
        self.details = details

    def text(self, language: str) -> str:
        values = {name: _worded(language, name, value) for name, value in self.details.items()}
        text = translate(language, f"fault.{self.code}", **values)
        for name in _ADDITIONS:
            if values.get(name) is not None:
                text = translate(language, f"fault_part.{name}", text=text, value=values[name])
        return text

    def line(self, language: str) -> str:
        """The text after the field's keys, as in "pay.low: must be at least 0, not -1"."""
        keys = ".".join(step for step in self.path if isinstance(step, str))
        return located(language, keys, self.text(language))

    def to_dict(self) -> ProblemDict:
        return {
            "code": self.code,
            "details": self.details,
            "path": list(self.path),
            "text": {"en": self.text("en"), "zh": self.text("zh")},
        }


def located(language: str, place: object, text: str) -> str:
    """Put the name of a file or a key, if there is one, before what is wrong with it."""
    return translate(language, "fault_part.place", place=place, text=text) if place else text


def _showable(step: str | int) -> str | int:
    if isinstance(step, str) and not (step.isprintable() and len(step) <= _LONGEST_KEY):
        return reprlib.repr(step)
    return step


def _worded(language: str, name: str, value: Any) -> Any:
    """A detail as a sentence has it: `choices`, for one, end with an "or"."""
    if name == "kind":
        return translate(language, f"fault_part.kind.{value}")
    if name == "found" and value == repr(None):
        return "null"
    if name == "value":
        return translate(language, f"fault_part.{'value' if value else 'no_value'}", value=value)
    if not isinstance(value, list):
        return value
    comma = translate(language, "fault_part.comma")
    if name == "choices" and len(value) > 1:
        return translate(language, "fault_part.or", others=comma.join(value[:-1]), last=value[-1])
    return comma.join(value)
