"""Turns the JSON and TOML parsers' errors into problems, in plain words and with their place."""

import json
import re
import tomllib
import unicodedata

from ..rules.problem import Problem

_CAUSES: dict[str, tuple[str, dict[str, str]]] = {
    "Expecting value|Invalid value|Invalid date": ("expected_value", {}),
    "Invalid statement|Invalid initial character": ("expected_key", {}),
    "Expecting property name": ("expected_quoted_key", {}),
    "Expecting ':'": ("expected_sign", {"sign": ":"}),
    "Expected '='": ("expected_sign", {"sign": "="}),
    "Expected ']": ("expected_sign", {"sign": "]"}),
    "Unclosed array": ("expected_comma_or", {"sign": "]"}),
    "Unclosed inline table": ("expected_comma_or", {"sign": "}"}),
    "Expecting ','": ("expected_comma", {}),
    "Illegal trailing comma": ("trailing_comma", {}),
    "Extra data|Expected newline": ("extra_text", {}),
    "Unterminated|Illegal character|Invalid control|Found invalid|Expected \"'": (
        "unclosed_text",
        {},
    ),
    r"Invalid \\|Unescaped|Invalid hex|Escaped character": ("bad_escape", {}),
    "Cannot |Duplicate": ("set_twice", {}),
}
"""By how a parser's message begins: the code, and its details."""

_CURLY_QUOTE = re.compile("[“”＂]")


def json_problem(text: str, error: json.JSONDecodeError) -> Problem:
    rest = text[error.pos :].rstrip()
    ends_in_a_word = error.pos > 0 and any(w.startswith(rest) for w in ("true", "false", "null"))
    if ends_in_a_word or error.msg.startswith("Unterminated string"):
        return Problem("cut_off", line=error.lineno, column=error.colno)
    place = {"format": "JSON", "line": error.lineno, "column": error.colno}
    if rest.startswith(("//", "/*", "#")):
        return Problem("json_comment", **place)
    if rest.startswith(("]", "}")) and error.doc[: error.pos].rstrip().endswith(","):
        return Problem("trailing_comma", **place)
    return _problem("JSON", text, error.msg, error.lineno, error.colno)


def toml_problem(text: str, error: tomllib.TOMLDecodeError) -> Problem:
    if place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error)):
        return _problem("TOML", text, str(error), int(place[1]), int(place[2]))
    lines = text.rstrip().split("\n")
    return _problem("TOML", text, str(error), len(lines), len(lines[-1]) + 1)


def _problem(syntax: str, text: str, message: str, line: int, column: int) -> Problem:
    typed = text.split("\n", line)[line - 1]
    place = {"format": syntax, "line": line, "column": column}
    if typed[column - 1 :].startswith("```"):
        return Problem("code_fence", **place)
    if blamed := _unclear_column(typed, column):
        character = repr(typed[blamed - 1])
        return Problem("unclear_character", **place | {"column": blamed}, character=character)
    causes = (cause for start, cause in _CAUSES.items() if re.match(start, message))
    code, details = next(causes, ("bad_syntax", {}))
    return Problem(code, **place, **details)


def _unclear_column(typed: str, column: int) -> int | None:
    """The column of the punctuation that stopped the parser, if it is not ASCII."""
    letter = typed[column - 1 : column]
    if not letter.isascii() and unicodedata.category(letter)[0] in "PSZC":
        return column
    # A text that opens with a plain quote and closes with a curly one stops the parser later.
    before = typed[: column - 1]
    curly = _CURLY_QUOTE.search(before, before.find('"') + 1)
    is_unpaired = typed.count('"') % 2 and len(_CURLY_QUOTE.findall(typed)) % 2
    return curly.end() if curly and is_unpaired else None
