"""Puts a review's own sentences and figures into words."""

from ...i18n import translate
from ...rules.ruleset.cards import TextDict


def say_in_review(sentence: str, **parts: object) -> TextDict:
    """A sentence in both languages. It is not capitalised, since it may begin with a name."""
    key = f"review.{sentence}"
    return {"en": translate("en", key, **parts), "zh": translate("zh", key, **parts)}
