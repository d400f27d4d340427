"""Writes rules as a TOML file, with only what differs from the ruleset that they extend."""

from typing import Any

import tomlkit

from .loading import dump_rules
from .model import Ruleset

_TEXTS = ("title", "about")
_ONE_LINE_ENTRIES = ("betting_cards", "opposition")


def rules_as_toml(rules: Ruleset) -> str:
    """A file from which the same rules are read again, laid out like the shipped ones."""
    return tomlkit.dumps({key: _laid_out((key,), part) for key, part in dump_rules(rules).items()})


def _laid_out(path: tuple[str, ...], value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    parts = {key: _laid_out((*path, key), part) for key, part in value.items()}
    if not _takes_one_line(path):
        return parts
    line = tomlkit.inline_table()
    line.update(parts)
    return line


def _takes_one_line(path: tuple[str, ...]) -> bool:
    """Whether the table there is written inline. Only `pay`, a bet and a jackpot get a heading."""
    if len(path) == 1:
        return path[0] in _TEXTS
    return len(path) > 2 or path[0] in _ONE_LINE_ENTRIES
