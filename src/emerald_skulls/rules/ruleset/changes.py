"""What a house ruleset changes in the shipped one that it extends."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from .loading import as_document, load_rules
from .merging import Document, both_merge
from .model import Ruleset


class Change(NamedTuple):
    """One changed value. `was` is None for something new, and `now` for something removed."""

    key: tuple[str, ...]
    was: Any
    now: Any

    def __str__(self) -> str:
        key = ".".join(self.key)
        was, now = (json.dumps(value, ensure_ascii=False) for value in (self.was, self.now))
        if self.now is None:
            return f"{key}: removed"
        return f"{key}: new, {now}" if self.was is None else f"{key}: {was} -> {now}"


def changes(rules: Ruleset) -> list[Change]:
    return list(_between(as_document(load_rules(rules.extends)), as_document(rules), ()))


def _between(old: Document, new: Document, above: tuple[str, ...]) -> Iterator[Change]:
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if both_merge(name, was, now):
            yield from _between(old[name], new[name], (*above, name))
        elif was != now:
            yield Change((*above, name), was, now)
