"""Cleans and compares players' names, and names the bots. A name never grants a seat."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from .lookalikes import is_blank, look_alike
from .refusal import BadInput, Refused

LONGEST_NAME = 20

GOBLINS = {
    "en": ("Snaggle", "Mudwort", "Grizzik", "Nib", "Old Toadflax", "Krank", "Wheeze", "Pocket"),
    "zh": ("歪牙", "泥巴", "咕噜", "小尖耳", "老蛤蟆", "铁公鸡", "阿嚏", "漏口袋"),
}

_JOINERS = "\u200c\u200d"  # Emoji and several scripts are spelled with these.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str, taken: Iterable[str], longest: int = LONGEST_NAME) -> str:
    """The name without stray spaces, and without what could hide it or reorder its neighbours."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = " ".join("".join(filter(_harmless, spaced)).split())
    if is_blank(name):
        raise BadInput("name_blank", "a name needs at least one visible character")
    if len(name) > longest:
        message = f"a name has at most {longest} characters"
        raise BadInput("name_too_long", message, most=longest)
    if _is_taken(name, taken):
        message = "someone at this table already has that name, or one that looks the same"
        raise Refused("name_taken", message, name=name)
    return name


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name as it is, or with the first number after it that tells it from those taken."""
    used = list(taken)
    stem = name[: LONGEST_NAME - 3].rstrip()
    numbered = (f"{stem} {number}" for number in count(2))
    while _is_taken(name, used):
        name = next(numbered)
    return name


def goblin_name(language: str, taken: Iterable[str]) -> str:
    used = list(taken)
    return next(name for name in GOBLINS[language] if not _is_taken(name, used))


def is_goblin_name(name: str) -> bool:
    return any(name in names for names in GOBLINS.values())


def _is_taken(name: str, taken: Iterable[str]) -> bool:
    return any(look_alike(name, other) for other in taken)


def _harmless(letter: str) -> bool:
    hidden = unicodedata.category(letter) in ("Cc", "Cf", "Cs") or letter in _BLANK_LETTERS
    return letter in _JOINERS or not hidden
