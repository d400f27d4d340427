"""Loads and dumps rules in their written form: a shipped ruleset's name, and what differs."""

import json
import reprlib
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files

from pydantic import ValidationError

from ..errors import BadRuleset
from ..problem import Problem
from .card_text import reworded
from .checks.contradictions import contradictions
from .checks.diagnostics import explain, suggestion
from .checks.playability import free_turn_can_earn
from .entry_names import respelled
from .fields import plain_lower
from .merging import Document, difference, merge
from .model import Ruleset

SHIPPED = ("standard", "literal")


def load_rules(given: object = "standard") -> Ruleset:
    """Read a shipped ruleset's name, or a mapping that `extends` one. Raises `BadRuleset`."""
    if isinstance(given, str):
        given = {"extends": given}
    if not isinstance(given, Mapping):
        raise BadRuleset(Problem("rules_not_table", example='{"extends": "standard"}'))
    try:
        text = json.dumps(dict(given))
    except (TypeError, ValueError, RecursionError):
        raise BadRuleset(Problem("rules_not_plain")) from None
    return _load(text)


def dump_rules(rules: Ruleset) -> Document:
    """The shortest mapping from which `load_rules` makes these rules again."""
    changes = difference(as_document(load_rules(rules.extends)), as_document(rules))
    return {"extends": rules.extends, **changes}


def shipped_text(name: str) -> str:
    return (files(__package__) / "shipped" / f"{name}.toml").read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def _load(text: str) -> Ruleset:
    given = json.loads(text)
    base = given.get("extends", "standard")
    name = plain_lower(base)
    if not isinstance(name, str) or name not in SHIPPED:
        details = {"found": reprlib.repr(base), **suggestion(base, SHIPPED)}
        raise BadRuleset(Problem("not_a_choice", ["extends"], choices=list(SHIPPED), **details))
    shipped = _shipped(name)
    document = reworded(merge(shipped, respelled(given)), shipped)
    try:
        rules = Ruleset.model_validate(document | {"extends": name})
    except ValidationError as error:
        further = _further_problems(document, name, error)
        raise BadRuleset(*explain(error, document, shipped), *further) from None
    if problems := list(contradictions(rules)):
        raise BadRuleset(*problems)
    if not free_turn_can_earn(rules):
        raise BadRuleset(Problem("cannot_earn", ["pay"]))
    return rules


def _further_problems(document: Document, name: str, error: ValidationError) -> Iterator[Problem]:
    """The contradictions among the keys that are sound, so that one check finds every fault."""
    faulty = {key for finding in error.errors() for key in finding["loc"][:1]}
    sound = {key: document[key] for key in Ruleset.model_fields.keys() & document.keys() - faulty}
    try:
        rules = Ruleset.model_validate(_shipped(name) | sound | {"extends": name})
    except ValidationError:
        return  # A key that is not even text hides the faults of the others.
    yield from contradictions(rules, unknown=faulty)


@cache
def _shipped(name: str) -> Document:
    document = tomllib.loads(shipped_text(name))
    return merge(_shipped(document["extends"]), document) if "extends" in document else document


def as_document(rules: Ruleset) -> Document:
    document: Document = json.loads(rules.snapshot)
    if len(set(rules.pot)) == 1:
        document["pot"] = rules.pot[0]
    return document
