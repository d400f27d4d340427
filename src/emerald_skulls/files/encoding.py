"""Turns a file's bytes into text, in whichever encoding its editor saved it."""

import codecs
import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from ..rules.problem import Problem
from .errors import BadFile

# UTF-32 comes first, since its little-endian mark begins like UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_TWO_BYTE_WORD = re.compile("[A-Za-z\x80-\u07ff]+")
_WORDS_JUDGED = 1000
_LONG_WORD = 5


class Decoded(NamedTuple):
    """A file's text. `guess` names the encoding if it was guessed: tell the user then."""

    text: str
    guess: str | None = None


def as_text(data: bytes) -> Decoded:
    encoding = _evident_encoding(data)
    try:
        text, guess = data.decode(encoding or "UTF-8"), None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadFile(Problem("cut_off_character")) from None
        if encoding:
            raise BadFile(Problem("mixed_encoding", encoding=encoding)) from None
        text, guess = _decode_gbk(data), "GBK"
    else:
        if not encoding:
            text, guess = _utf_8_or_gbk(data, text)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile(Problem("empty_file"))
    return Decoded(text, guess)


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # JSON and TOML begin with an ASCII character, so its zero byte gives away unmarked UTF-16.
    if data[:2].count(0) == 1:
        return "UTF-16-LE" if data[0] else "UTF-16-BE"
    return None


def _utf_8_or_gbk(data: bytes, as_utf_8: str) -> Decoded:
    """Choose a reading for valid UTF-8 that may be GBK too: the GBK for 小伟 is the UTF-8 for Сΰ.

    Common Chinese characters then pass for two-byte letters, in words that no language has.
    """
    if data.isascii() or max(as_utf_8) > "\u07ff":
        return Decoded(as_utf_8)
    found = (match[0] for match in _TWO_BYTE_WORD.finditer(as_utf_8))
    words = list(islice((word for word in found if not word.isascii()), _WORDS_JUDGED))
    if any(map(_is_surely_a_word, words)):
        return Decoded(as_utf_8)
    garbled = any(map(_is_garbled, words))
    try:
        data.decode("gb2312")  # The common characters.
    except UnicodeDecodeError:
        return Decoded(as_utf_8, "UTF-8" if garbled else None)
    return Decoded(_decode_gbk(data), "GBK") if garbled else Decoded(as_utf_8, "UTF-8")


def _is_surely_a_word(word: str) -> bool:
    """Whether it is like José, or longer than a Chinese name, and all in one script."""
    ascii_letters = sum(letter.isascii() for letter in word)
    is_long = ascii_letters >= 2 or len(word) >= _LONG_WORD
    return is_long and not _is_garbled(word)


def _is_garbled(word: str) -> bool:
    """Whether it mixes scripts, or has an unassigned character or an accent on nothing."""
    kinds = [unicodedata.category(letter) for letter in word]
    # A letter's name begins with its script. Modifier letters, such as ʼ, belong to none.
    scripts = {
        unicodedata.name(letter).split()[0]
        for letter, kind in zip(word, kinds, strict=True)
        if kind in ("Lu", "Ll", "Lo") and letter not in "ªºµ"
    }
    return len(scripts) > 1 or "Cn" in kinds or kinds[0].startswith("M")


def _decode_gbk(data: bytes) -> str:
    try:
        return data.decode("gb18030")  # Every GBK file, and the rarer characters too.
    except UnicodeDecodeError:
        raise BadFile(Problem("unknown_encoding")) from None
