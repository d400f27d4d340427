"""Merges rulesets as nested dicts, and finds the difference between two."""

from typing import Any

Document = dict[str, Any]

# These keys are replaced, not merged: nobody means half a new condition and half the old one.
_REPLACED_WHOLE = ("when", "name", "text", "title", "about")

# A bet has either `when` or `jackpot`, so giving one removes the other.
_RIVAL_KEYS = {"when": "jackpot", "jackpot": "when"}


def merge(base: Document, changes: Document, nested: bool = False) -> Document:
    """Lay `changes` over `base`, table by table. Inside a table, `false` removes an entry."""
    replaced = {key for key, rival in _RIVAL_KEYS.items() if changes.get(rival)}
    merged = {key: value for key, value in base.items() if key not in replaced}
    for key, value in changes.items():
        if nested and value is False and key in base:
            merged.pop(key, None)
        elif both_merge(key, base.get(key), value):
            merged[key] = merge(base[key], value, nested=True)
        else:
            merged[key] = value
    return merged


def difference(base: Document, wanted: Document) -> Document:
    changes: Document = {key: False for key in base if key not in wanted}
    for key, value in wanted.items():
        if value != base.get(key):
            nested = both_merge(key, base.get(key), value)
            changes[key] = difference(base[key], value) if nested else value
    return changes


def both_merge(key: str, old: object, new: object) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and key not in _REPLACED_WHOLE
