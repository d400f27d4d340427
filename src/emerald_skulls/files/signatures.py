"""Recognises a file that was chosen by mistake, such as a picture, by its first bytes."""

import re

_BYTES_LOOKED_AT = 4096

# An office document may be a zip archive, so it comes first.
_SIGNATURES = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(hei|mif|avif)",
    "media": rb"....ftyp|RIFF....(WAVE|AVI )|ID3[\x02-\x04]|OggS\0",
    "pdf": rb"%PDF-",
    "office": rb"\xd0\xcf\x11\xe0|\{\\rtf"
    rb"|PK\x03\x04.*(\[Content_Types\]|word/|docProps/|opendocument)",
    "archive": rb"PK\x03\x04|PK\x05\x06|Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ",
    "markup": rb"(?i)(\xef\xbb\xbf)?\s*<(svg|\?xml|html|!doctype)",
    # Not even UTF-32 has eight zero bytes in a row. A record that a crash damaged may.
    "binary": rb"\x7fELF|(?![\s{]|\xef\xbb\xbf).*\0{8}",
}


def other_kind(data: bytes) -> str | None:
    """What the file is, if it is surely neither JSON nor TOML."""
    start = data[:_BYTES_LOOKED_AT]
    kinds = (kind for kind, pattern in _SIGNATURES.items() if re.match(pattern, start, re.DOTALL))
    return next(kinds, None)
