"""Turns Pydantic's errors about a ruleset into faults: lines that name the key and a fix."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from .cards import Bet, BettingCard, Condition, Jackpot, OppositionCard, Span, Text
from .entry_names import TABLES
from .merging import Document
from .model import Pay, Ruleset

_PARTS = (Ruleset, Pay, Bet, BettingCard, Condition, Jackpot, OppositionCard, Span, Text)

MOST_FAULTS = 50
"""The most faults that are reported. Finding a suggestion for thousands would take long."""

_WORDING = {
    "missing": "is missing",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
    "too_short": "needs at least {min_length} entries",
    "too_long": "takes at most {max_length} entries",
    "string_too_short": "must not be empty",
    "string_too_long": "takes at most {max_length} characters",
    "string_pattern_mismatch": "must have the form {pattern}",
    "literal_error": "must be {expected}",
    "value_error": "{error}",
    "tuple_type": "must be a list, in [brackets]",
    "dict_type": "must be a table",
    "model_type": "must be a table",
    "string_type": "must be text, in quotes",
}


def suggestion(word: object, known: Iterable[str]) -> str:
    spellings = {each.lower(): each for each in known}
    matches = get_close_matches(str(word).lower()[:40], list(spellings), n=1)
    return f"; did you mean {spellings[matches[0]]}?" if matches else ""


def explain(error: ValidationError, base: Document) -> list[str]:
    """One fault for each thing that Pydantic found. `base` is the ruleset that was extended."""
    findings = error.errors()[:MOST_FAULTS]
    # A list with a bad entry is also reported as too short, which would only mislead.
    with_bad_entries = {finding["loc"][:-1] for finding in findings}
    lines = [
        _mistyped_entry(finding, base) or f"{_key(finding['loc'])}: {_what_is_wrong(finding)}"
        for finding in findings
        if finding["type"] != "too_short" or finding["loc"] not in with_bad_entries
    ]
    return list(dict.fromkeys(lines))


def _mistyped_entry(finding: ErrorDetails, base: Document) -> str | None:
    """The fault for an entry that `base` lacks, if its name is probably a typo."""
    place = finding["loc"]
    if len(place) < 2 or place[0] not in TABLES or place[1] in base[str(place[0])]:
        return None
    hint = "" if place[0] == "opposition" else suggestion(place[1], base[str(place[0])])
    if len(place) == 2 and finding["input"] is False:
        return f"{_key(place)}: there is no such entry to remove{hint}"
    if len(place) == 3 and finding["type"] == "missing" and hint:
        return f"{_key(place[:2])}: is new, and lacks its {place[2]}{hint}"
    return None


def _key(place: tuple[int | str, ...]) -> str:
    steps = (step for step in place if isinstance(step, str) and step != "[key]")
    return ".".join(
        step if step.isprintable() and len(step) <= 40 else reprlib.repr(step) for step in steps
    )


def _what_is_wrong(finding: ErrorDetails) -> str:
    if finding["type"] == "extra_forbidden":
        parts = _PARTS[:1] if len(finding["loc"]) == 1 else _PARTS[1:]
        keys = (key for part in parts for key in part.model_fields if key != finding["loc"][-1])
        return "unknown key" + suggestion(finding["loc"][-1], keys)
    wording = _WORDING.get(finding["type"])
    fault = wording.format(**finding.get("ctx", {})) if wording else finding["msg"]
    if isinstance(finding["input"], dict | list):
        return fault
    return f"{fault}, not {reprlib.repr(finding['input'])}"
