"""Tells whether two names look the same, by Unicode's data on confusable and invisible letters."""

import unicodedata
from functools import cache

import regex

# The blanks after the property are drawn as nothing, though Unicode does not call them ignorable.
_UNSEEN = regex.compile(
    r"[\s\p{Default_Ignorable_Code_Point}\u2800\U00013441\U00013442\U00016fe4\U0001d159]"
)
_NOT_A_MARK = regex.compile(r"\P{Mark}")
_HAN = regex.compile(r"\p{Unified_Ideograph}")
_DIRECTION_MARK = "\u200e"


def is_blank(name: str) -> bool:
    """Whether nothing would show, or only accents with no letter under them."""
    return not _NOT_A_MARK.search(_visible(name))


def look_alike(name: str, other: str) -> bool:
    return any(a == b for a, b in zip(forms(name), forms(other), strict=True))


def forms(name: str) -> tuple[str, str, str]:
    """The name without case; as it is drawn; and without case once foreign twins are replaced.

    One form for all three would make "Ian" the same as "Lan", by way of "lan".
    """
    plain = _visible(name)
    untwinned = "".join(letter if letter.isascii() else _drawn_as(letter) for letter in plain)
    return plain.casefold(), "".join(map(_drawn_as, plain)), untwinned.casefold()


def _visible(name: str) -> str:
    # Invisible letters go before decomposing, as one of them stops accents from being reordered.
    shown = _UNSEEN.sub("", name)
    return str(_UNSEEN.sub("", unicodedata.normalize("NFKD", shown)))


def _drawn_as(letter: str) -> str:
    return _prototypes().get(letter, letter)


@cache
def _prototypes() -> dict[str, str]:
    """For each confusable letter, what stands for all that look like it (Unicode's UTS 39).

    The package lists each pair both ways round, so the prototype is the one with more partners.
    """
    from confusable_homoglyphs.confusables import confusables_data

    def rank(text: str) -> tuple[int, int, int]:
        return len(confusables_data[text]), len(text.strip(_DIRECTION_MARK)), -ord(text[0])

    prototypes = {}
    for listed, partners in confusables_data.items():
        best = max([listed, *(partner["c"] for partner in partners)], key=rank)
        letter, prototype = listed.strip(_DIRECTION_MARK), best.strip(_DIRECTION_MARK)
        if not _readers_tell_apart(letter, prototype):
            prototypes[letter] = unicodedata.normalize("NFD", prototype)
    return prototypes


def _readers_tell_apart(letter: str, prototype: str) -> bool:
    """Whether real names differ by this pair, as Amie and Arnie do, or 小土 and 小士."""
    return letter == "m" or bool(_HAN.fullmatch(letter) and _HAN.fullmatch(prototype))
