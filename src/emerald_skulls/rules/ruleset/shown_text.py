"""Words a card's text for display.

A ruleset's texts are stored with its games and compared whole, so they can never be improved in
place. Players are shown a more natural Chinese line instead. An author's own text is left alone.
"""

from ...i18n import translate
from ...i18n.shown_cards import REWORDED
from ..board import ENDINGS
from .card_text import describe
from .cards import Condition, Span, Text, TextDict


def shown_text(text: Text, condition: Condition) -> TextDict:
    """Return the line that players see for a bet or a jackpot with this text and condition."""
    if text == describe(condition):
        return {"en": text.en, "zh": _in_chinese(condition)}
    return {"en": text.en, "zh": REWORDED.get(text.zh, text.zh)}


def _say(key: str, **values: object) -> str:
    return translate("zh", f"shown_card.{key}", **values)


def _in_chinese(condition: Condition) -> str:
    counts = [_count(name, least, most) for name, least, most in condition.spans]
    return translate("zh", "card.comma").join([_endings(condition), *counts])


def _endings(condition: Condition) -> str:
    names = [name for name in ENDINGS if name in condition.endings]
    excluded = [name for name in ENDINGS if name not in names]
    if not excluded:
        return _say("any_ending")
    if len(excluded) == 1:
        return _say("all_but", ending=translate("zh", f"term.ending.{excluded[0]}"))
    *others, last = [
        _say("run") if name == "run" else translate("zh", f"term.ending.{name}") for name in names
    ]
    return _say("either", others=_say("comma").join(others), last=last) if others else last


def _count(name: str, least: int, most: int) -> str:
    if most == 0:
        return _say(f"none.{name}")
    if least == most:
        kind = "exactly"
    elif most == Span().max:
        kind = "least"
    else:
        kind = "between" if least else "most"
    return _say(f"count.{name}", range=_say(f"range.{kind}", least=least, most=most))
