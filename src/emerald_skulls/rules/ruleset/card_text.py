"""Writes a card's text from its condition, so that the two agree under any house rule."""

from pydantic import ValidationError

from ...i18n import capitalised, translate
from ..board import ENDINGS
from .cards import Condition, Span, Text
from .fields import plain_lower
from .merging import Document


def reworded(document: Document, base: Document) -> Document:
    """Write the `text` of each jackpot and bet that lacks one, or changed only its condition.

    This runs before the document is validated, so it leaves faults for validation to report.
    """
    document = dict(document)
    for kind in ("jackpots", "bets"):
        if isinstance(document[kind], dict):
            document[kind] = {
                name: _reworded(entry, base[kind].get(name), document, base)
                for name, entry in document[kind].items()
            }
    return document


def _reworded(entry: object, old: Document | None, document: Document, base: Document) -> object:
    if not isinstance(entry, dict) or (old == entry and "jackpot" not in entry):
        return entry
    condition = _condition(entry, document)
    outdated = old and entry.get("text") == old["text"] and condition != _condition(old, base)
    if "text" in entry and not outdated:
        return entry
    return entry | {"text": describe(condition or Condition()).model_dump()}


def _condition(entry: Document, document: Document) -> Condition | None:
    try:
        holder = (
            document["jackpots"][plain_lower(entry["jackpot"])] if "jackpot" in entry else entry
        )
        return Condition.model_validate(holder["when"])
    except (KeyError, TypeError, ValidationError):
        return None


def describe(condition: Condition) -> Text:
    """Put a condition into words, as in "Run out or double out; teeth 2+, skulls 0"."""
    return Text(en=capitalised(_describe("en", condition)), zh=_describe("zh", condition))


def _describe(language: str, condition: Condition) -> str:
    counts = translate(language, "card.comma").join(
        translate(language, f"card.count.{name}", range=_range(least, most))
        for name, least, most in condition.spans
    )
    parts = filter(None, [_endings(language, condition), counts])
    return translate(language, "card.semicolon").join(parts)


def _endings(language: str, condition: Condition) -> str:
    excluded = set(ENDINGS) - set(condition.endings)
    if not excluded:
        return translate(language, "card.any_ending")
    if excluded == {"bust"}:
        return translate(language, "card.no_bust")
    return translate(language, "card.or").join(
        translate(language, f"term.ending.{ending}") for ending in ENDINGS if ending not in excluded
    )


def _range(least: int, most: int) -> str:
    if least == most:
        return str(least)
    return f"{least}+" if most == Span().max else f"{least}-{most}"
