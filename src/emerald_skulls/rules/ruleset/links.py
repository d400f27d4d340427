"""Packs a named ruleset into the text that a link carries, and unpacks it.

The text is a format's number, then zlib-compressed JSON in URL-safe Base64 without padding. zlib
marks its own end and has a checksum, so a link that is cut off can be told from a damaged one.
"""

import base64
import json
import re
import zlib

from .merging import Document

FORMAT = "1"
LARGEST_UNPACKED = 48 * 1024


class DamagedLink(ValueError):
    """The text is not one that `pack` wrote."""


class CutOffLink(DamagedLink):
    """The text is sound as far as it goes, but its end is missing."""


def pack(name: str, rules: Document) -> str:
    text = json.dumps({"name": name, "rules": rules}, ensure_ascii=False, separators=(",", ":"))
    packed = zlib.compress(text.encode(), level=9)
    return FORMAT + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(data: str) -> bytes:
    """The JSON that a link carries, unchecked, and never more than `LARGEST_UNPACKED` bytes."""
    if data and not re.fullmatch(rf"{FORMAT}[\w-]*", data, re.ASCII):
        raise DamagedLink("the link does not hold a ruleset")
    letters = data[1:]
    if len(letters) % 4 == 1:  # One letter is less than a byte.
        letters = letters[:-1]
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), LARGEST_UNPACKED + 1)
    except zlib.error:
        raise DamagedLink("the link was changed on its way") from None
    if len(text) > LARGEST_UNPACKED:
        raise DamagedLink("the link holds more than any ruleset does")
    if not inflater.eof:
        raise CutOffLink("the end of the link is missing")
    return text
