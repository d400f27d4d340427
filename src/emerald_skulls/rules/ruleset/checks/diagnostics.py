"""Turns Pydantic's errors about a ruleset into problems, each with its field and a fix."""

import re
import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ...errors import BadRuleset
from ...problem import Path, Problem
from ..cards import Bet, BettingCard, Condition, Jackpot, OppositionCard, Span, Text
from ..entry_names import TABLES
from ..fields import CARD_NAME_PATTERN, NAME_PATTERN, SPOT_PATTERN
from ..merging import Document
from ..model import Pay, Ruleset

_PARTS = (Ruleset, Pay, Bet, BettingCard, Condition, Jackpot, OppositionCard, Span, Text)

MOST_FAULTS = 50
"""The most faults that are reported. Finding a suggestion for thousands would take long."""

_CODES = {
    "missing": "missing",
    "extra_forbidden": "unknown_key",
    "greater_than_equal": "too_small",
    "less_than_equal": "too_big",
    "too_short": "too_few",
    "too_long": "too_many",
    "string_too_short": "empty_text",
    "string_too_long": "text_too_long",
    "literal_error": "not_a_choice",
    "tuple_type": "not_list",
    "dict_type": "not_table",
    "model_type": "not_table",
    "string_type": "not_text",
    "string_unicode": "broken_text",
}
_PATTERN_CODES = {
    NAME_PATTERN: "bad_name",
    CARD_NAME_PATTERN: "bad_card_name",
    SPOT_PATTERN: "bad_spot",
}
_LIMITS = {"ge": "least", "min_length": "least", "le": "most", "max_length": "most"}


def suggestion(word: object, known: Iterable[str]) -> dict[str, str]:
    """The detail that names what a mistyped word probably is. It is empty if nothing is close."""
    spellings = {each.lower(): each for each in known}
    matches = get_close_matches(str(word).lower()[:40], list(spellings), n=1)
    return {"suggestion": spellings[matches[0]]} if matches else {}


def explain(error: ValidationError, document: Document, base: Document) -> list[Problem]:
    """One problem for each thing that Pydantic found. `base` is the ruleset that was extended."""
    findings = error.errors()[:MOST_FAULTS]
    # A list with a bad entry is also reported as too short, which would only mislead.
    with_bad_entries = {finding["loc"][:-1] for finding in findings}
    problems = [
        _mistyped_entry(finding, base)
        or Problem(_code(finding), _path(finding, document), **_details(finding))
        for finding in findings
        if finding["type"] != "too_short" or finding["loc"] not in with_bad_entries
    ]
    return list({(problem.path, problem.text("en")): problem for problem in problems}.values())


def _mistyped_entry(finding: ErrorDetails, base: Document) -> Problem | None:
    """The problem for an entry that `base` lacks, if its name is probably a typo."""
    place = finding["loc"]
    if len(place) < 2 or place[0] not in TABLES or place[1] in base[str(place[0])]:
        return None
    hint = {} if place[0] == "opposition" else suggestion(place[1], base[str(place[0])])
    if len(place) == 2 and finding["input"] is False:
        return Problem("nothing_to_remove", place, **hint)
    if len(place) == 3 and finding["type"] == "missing" and hint:
        return Problem("new_entry_lacks", place[:2], key=place[2], **hint)
    return None


def _path(finding: ErrorDetails, document: Document) -> Path:
    """The field as it is written: one number for a `pot` or a count has no parts to point at."""
    place = tuple(step for step in finding["loc"] if step != "[key]")
    value: object = document
    for depth, step in enumerate(place):
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int):
            value = value[step]
        else:
            return place[:depth]
    return place


def _code(finding: ErrorDetails) -> str:
    context = finding.get("ctx", {})
    if isinstance(raised := context.get("error"), BadRuleset):
        return raised.problems[0].code
    if "pattern" in context:
        return _PATTERN_CODES[context["pattern"]]
    return _CODES.get(finding["type"], "bad_value")


def _details(finding: ErrorDetails) -> dict[str, object]:
    if finding["type"] == "extra_forbidden":
        parts = _PARTS[:1] if len(finding["loc"]) == 1 else _PARTS[1:]
        keys = (key for part in parts for key in part.model_fields if key != finding["loc"][-1])
        return {**suggestion(finding["loc"][-1], keys)}
    context = finding.get("ctx", {})
    details = {name: context[limit] for limit, name in _LIMITS.items() if limit in context}
    if finding["type"] == "literal_error":
        details["choices"] = re.findall("'[^']*'", context["expected"])
    if not isinstance(finding["input"], dict | list):
        details["found"] = reprlib.repr(finding["input"])
    return details
