"""Parses JSON and TOML. Punctuation is mended only in a text that can't be parsed as it is."""

import json
import reprlib
import tomllib
from contextlib import suppress
from typing import Any

from ..rules.problem import Problem
from .errors import BadFile
from .punctuation import plain_json, plain_toml
from .syntax_faults import json_problem, toml_problem

MAX_TOML_CHARACTERS = 30_000
MAX_TOML_LINE = 1_000


def parse_json(text: str) -> Any:
    try:
        with suppress(json.JSONDecodeError):
            return _load_json(text)
        return _load_json(plain_json(text))
    except json.JSONDecodeError as error:
        raise BadFile(json_problem(text, error)) from None
    except RecursionError:
        raise BadFile(Problem("nested_too_deeply", format="JSON")) from None
    except BadFile:
        raise
    except ValueError:
        raise BadFile(Problem("too_many_digits", format="JSON")) from None


def parse_toml(text: str) -> dict[str, Any]:
    # The parser is slow on a large file, and far slower on one very long key.
    if len(text) > MAX_TOML_CHARACTERS:
        raise BadFile(Problem("ruleset_too_large", most=MAX_TOML_CHARACTERS))
    if text.lstrip().startswith("{"):
        raise BadFile(Problem("json_for_toml"))
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_TOML_LINE:
            raise BadFile(Problem("line_too_long", line=number, most=MAX_TOML_LINE))
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text, parse_float=_whole_if_possible)
        return tomllib.loads(plain_toml(text), parse_float=_whole_if_possible)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(toml_problem(text, error)) from None
    except RecursionError:
        raise BadFile(Problem("nested_too_deeply", format="TOML")) from None
    except ValueError:
        raise BadFile(Problem("too_many_digits", format="TOML")) from None


def _load_json(text: str) -> Any:
    return json.loads(
        text, parse_float=_whole_if_possible, object_pairs_hook=_without_conflicting_keys
    )


def _whole_if_possible(digits: str) -> int | float:
    """Read 3.0 as 3, since some programs write whole numbers that way."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _without_conflicting_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries and entries[key] != value:
            raise BadFile(Problem("conflicting_key", key=reprlib.repr(key)))
        entries[key] = value
    return entries
