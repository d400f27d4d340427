"""Reads users' files, however their editor saved them: bytes, then text, then JSON or TOML."""

import codecs
import json
import re
import reprlib
import tomllib
import unicodedata
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from .rules.errors import BadRecord
from .rules.ruleset.loading import dump_rules, load_rules
from .rules.ruleset.model import Ruleset

MAX_BYTES = 16 * 2**20
MAX_TOML_CHARACTERS = 30_000
MAX_TOML_LINE = 1_000
MAX_CHANGES_BYTES = 40_000  # House rules must fit into one message of a page.

# UTF-32 comes first, since its little-endian mark begins like UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
    codecs.BOM_UTF8: "UTF-8",
}
_FULL_WIDTH_PUNCTUATION = set("“”‘’＂，：＝＃｛｝［］【】\u3000\xa0")
_DELETE_FENCE = "delete the lines of ``` that a chat or a page put around it"
_TWO_BYTE_WORD = re.compile("[A-Za-z\x80-\u07ff]+")
_WORDS_JUDGED = 1000
_LONG_WORD = 5


class BadFile(BadRecord):
    """These bytes are not the kind of file that was asked for."""


class Decoded(NamedTuple):
    """A file's text. `guess` names the encoding if it was guessed: tell the user then."""

    text: str
    guess: str | None = None


def read_bytes(path: Path) -> bytes:
    """Read a file, up to one byte past the limit, so that `decode` sees if it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else error.strerror
        raise BadFile(f"can't be read: {reason}") from None


def decode(data: bytes) -> Decoded:
    if len(data) > MAX_BYTES:
        raise BadFile(f"the file is too large: the limit is {MAX_BYTES // 2**20} MB")
    encoding = _evident_encoding(data)
    try:
        text, guess = data.decode(encoding or "UTF-8"), None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadFile("the file is cut off in the middle of a character") from None
        if encoding:
            raise BadFile(f"the file begins as {encoding}, but the rest is not") from None
        text, guess = _decode_gbk(data), "GBK"
    else:
        if not encoding:
            text, guess = _utf_8_or_gbk(data, text)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadFile("the file is empty")
    return Decoded(text, guess)


def parse_json(text: str) -> Any:
    try:
        return json.loads(
            text, parse_float=_whole_if_possible, object_pairs_hook=_without_conflicting_keys
        )
    except json.JSONDecodeError as error:
        raise BadFile(_json_fault(error)) from None
    except RecursionError:
        raise BadFile("the JSON is nested too deeply") from None
    except BadFile:
        raise
    except ValueError:
        raise BadFile("the JSON holds a number with too many digits") from None


def check_characters(document: Any) -> None:
    """Refuse parsed JSON with a lone surrogate, which JSON can spell but UTF-8 can't carry."""
    try:
        json.dumps(document, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])[1:-1]
        raise BadFile(
            f"the text holds {half}, which is half of a character, such as a cut emoji: delete it"
        ) from None
    except RecursionError:
        raise BadFile("the JSON is nested too deeply") from None


def parse_toml(text: str) -> dict[str, Any]:
    # The parser is slow on a large file, and far slower on one very long key.
    if len(text) > MAX_TOML_CHARACTERS:
        raise BadFile(
            f"the file is too large: a ruleset has at most {MAX_TOML_CHARACTERS:,} characters"
        )
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_TOML_LINE and not text.lstrip().startswith("{"):
            raise BadFile(f"line {number} is too long: the limit is {MAX_TOML_LINE:,} characters")
    try:
        return tomllib.loads(text, parse_float=_whole_if_possible)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_toml_fault(text, str(error))) from None
    except RecursionError:
        raise BadFile("the TOML is nested too deeply") from None
    except ValueError:
        raise BadFile("the TOML holds a number with too many digits") from None


def parse_rules(text: str) -> Ruleset:
    rules = load_rules(parse_toml(text))
    if len(json.dumps(dump_rules(rules), ensure_ascii=False).encode()) > MAX_CHANGES_BYTES:
        raise BadFile(
            f"the file changes too much: the limit is {MAX_CHANGES_BYTES:,} bytes as JSON"
        )
    return rules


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
        raise BadFile("the file is not text in UTF-8, UTF-16 or GBK: save it as UTF-8") from None


def _whole_if_possible(digits: str) -> int | float:
    """Read 3.0 as 3, since some programs write whole numbers that way."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _without_conflicting_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries and entries[key] != value:
            raise BadFile(f"the key {reprlib.repr(key)} comes twice, with different values")
        entries[key] = value
    return entries


def _json_fault(error: json.JSONDecodeError) -> str:
    where = f"line {error.lineno}, column {error.colno}"
    rest = error.doc[error.pos :].rstrip()
    ends_in_a_word = error.pos > 0 and any(w.startswith(rest) for w in ("true", "false", "null"))
    if ends_in_a_word or error.msg.startswith("Unterminated string"):
        return f"the file is cut off: the JSON breaks off at {where}"
    if rest.startswith("```"):
        return f"not valid JSON at {where}: {_DELETE_FENCE}"
    if rest[:1] in _FULL_WIDTH_PUNCTUATION:
        return f"not valid JSON at {where}: type {rest[0]!r} as plain ASCII punctuation"
    return f"not valid JSON at {where}: {error.msg.removesuffix(' at')}"


def _toml_fault(text: str, fault: str) -> str:
    if text.lstrip().startswith("{"):
        return "this looks like JSON, but a ruleset is TOML, with lines such as: pot = 100"
    if where := re.search(r"line (\d+), column (\d+)", fault):
        line, column = map(int, where.groups())
        letter = text.split("\n")[line - 1][column - 1 : column]
        if letter == "`" and column == 1:
            return f"not valid TOML at {where[0]}: {_DELETE_FENCE}"
        if letter in _FULL_WIDTH_PUNCTUATION:
            return f"not valid TOML at {where[0]}: type {letter!r} as plain ASCII punctuation"
    return f"not valid TOML: {fault}"
