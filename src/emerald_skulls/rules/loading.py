"""Rules as records and files write them: a shipped ruleset's name, and what differs from it."""

import json
import reprlib
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from .earning import free_turn_can_earn
from .errors import BadRuleset
from .faults import explain, suggestion
from .fields import plain_lower
from .ruleset import Ruleset

SHIPPED = ("standard", "literal")

Document = dict[str, Any]

# Mixing half of a new condition or wording with half of the old one is never what was meant.
_REPLACED_WHOLE = ("when", "name", "text", "title", "about")


def load_rules(given: object = "standard") -> Ruleset:
    """Read a shipped ruleset's name, or a mapping that `extends` one. Raises `BadRuleset`."""
    if isinstance(given, str):
        given = {"extends": given}
    if not isinstance(given, Mapping):
        raise BadRuleset(['the rules must be a table, such as {"extends": "standard"}'])
    try:
        text = json.dumps(dict(given))
    except (TypeError, ValueError, RecursionError):
        raise BadRuleset(["the rules may hold only numbers, text, lists and tables"]) from None
    return _load(text)


def dump_rules(rules: Ruleset) -> Document:
    """The shortest mapping from which `load_rules` makes these rules again."""
    changes = _difference(_document(load_rules(rules.extends)), _document(rules))
    return {"extends": rules.extends, **changes}


def shipped_text(name: str) -> str:
    return (files(__package__) / "shipped" / f"{name}.toml").read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def _load(text: str) -> Ruleset:
    given = json.loads(text)
    base = given.get("extends", "standard")
    name = plain_lower(base)
    if not isinstance(name, str) or name not in SHIPPED:
        choices = " or ".join(SHIPPED)
        raise BadRuleset(
            [f"extends: must be {choices}, not {reprlib.repr(base)}{suggestion(base, SHIPPED)}"]
        )
    try:
        rules = Ruleset.model_validate(_merge(_shipped(name), given) | {"extends": name})
    except ValidationError as error:
        raise BadRuleset(explain(error)) from None
    if faults := list(rules.contradictions()):
        raise BadRuleset(faults)
    if not free_turn_can_earn(rules):
        raise BadRuleset(["a three-dice turn can never earn a gear, so the game might not end"])
    return rules


@cache
def _shipped(name: str) -> Document:
    document = tomllib.loads(shipped_text(name))
    return _merge(_shipped(document["extends"]), document) if "extends" in document else document


def _document(rules: Ruleset) -> Document:
    document: Document = json.loads(rules.snapshot)
    if len(set(rules.pot)) == 1:
        document["pot"] = rules.pot[0]
    return document


def _merge(base: Document, changes: Document, nested: bool = False) -> Document:
    """Lay `changes` over `base`, table by table. Inside a table, `false` removes an entry."""
    merged = dict(base)
    for key, value in changes.items():
        if nested and value is False and key in base:
            del merged[key]
        elif _both_merge(key, base.get(key), value):
            merged[key] = _merge(base[key], value, nested=True)
        else:
            merged[key] = value
    return merged


def _difference(base: Document, wanted: Document) -> Document:
    changes: Document = {key: False for key in base if key not in wanted}
    for key, value in wanted.items():
        if value != base.get(key):
            changes[key] = (
                _difference(base[key], value) if _both_merge(key, base.get(key), value) else value
            )
    return changes


def _both_merge(key: str, old: object, new: object) -> bool:
    return isinstance(old, dict) and isinstance(new, dict) and key not in _REPLACED_WHOLE
