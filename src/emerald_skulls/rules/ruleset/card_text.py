"""Words for a condition, so that a house rule never leaves a card saying what no longer holds."""

from pydantic import ValidationError

from ..board import ENDINGS
from .cards import Condition, Span, Text
from .fields import plain_lower
from .merging import Document

ENDING_NAMES = {
    "bust": Text(en="bust", zh="爆掉"),
    "chicken": Text(en="chicken out", zh="退缩"),
    "gem": Text(en="gem out", zh="宝石出局"),
    "run": Text(en="run out", zh="用完"),
    "double": Text(en="double out", zh="双重出局"),
}
_COUNT_NAMES = {
    "placed": Text(en="dice", zh="骰子"),
    "numbered": Text(en="numbered", zh="数字骰"),
    "skulls": Text(en="skulls", zh="骷髅面"),
    "teeth": Text(en="teeth", zh="牙齿"),
    "nose": Text(en="nose", zh="鼻子"),
    "eyes": Text(en="eyes", zh="眼睛"),
    "gem": Text(en="gem", zh="宝石格"),
    "levels": Text(en="levels", zh="层数"),
    "picks": Text(en="picks", zh="挖鼻孔"),
}


def reworded(document: Document, base: Document) -> Document:
    """Write the `text` of each jackpot and bet that has none, or the old one for a new condition.

    The document is not checked yet. What is faulty in it is left for the check to report.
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
    """For instance "Run out or double out; teeth 2+, skulls 0"."""
    endings = _endings(condition)
    counts = [(_COUNT_NAMES[name], _range(least, most)) for name, least, most in condition.spans]
    english = ", ".join(f"{name.en} {span}" for name, span in counts)
    chinese = "，".join(f"{name.zh} {span}" for name, span in counts)
    return Text(
        en="; ".join(filter(None, [endings.en.capitalize(), english])),
        zh="；".join(filter(None, [endings.zh, chinese])),
    )


def _endings(condition: Condition) -> Text:
    excluded = set(ENDINGS) - set(condition.endings)
    if not excluded:
        return Text(en="any ending", zh="任何结局")
    if excluded == {"bust"}:
        return Text(en="no bust", zh="未爆掉")
    names = [name for ending, name in ENDING_NAMES.items() if ending not in excluded]
    return Text(en=" or ".join(name.en for name in names), zh="或".join(name.zh for name in names))


def _range(least: int, most: int) -> str:
    if least == most:
        return str(least)
    return f"{least}+" if most == Span().max else f"{least}-{most}"
