"""Prints users' text safely on any console, and chooses a language that it can show."""

import io
import locale
import os
import sys
import unicodedata
from collections.abc import Sequence

from ..i18n import Language

# Controls move the cursor or change colours; the others reorder or break the rest of the line.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CHANGES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def tolerate_any_encoding() -> None:
    """Make a character that the console lacks come out as an escape, not as a crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def can_print_chinese() -> bool:
    return printable("骰") == "骰"


def choose_language(wish: str | None) -> Language:
    """Return the language asked for, or the system's. A console with no Chinese gets English."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    named = wish or next(filter(None, settings), None) or locale.getlocale()[0] or "en"
    return "zh" if named.lower().startswith(("zh", "chinese")) and can_print_chinese() else "en"


def printable(text: str) -> str:
    """Escape unsafe characters and those that the console lacks, so that widths are exact."""
    line = "".join(ascii(letter)[1:-1] if _is_unsafe(letter) else letter for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    return line.encode(encoding, "backslashreplace").decode(encoding)


def print_columns(rows: Sequence[Sequence[str]], align: str) -> None:
    """Line up a table, wide Chinese characters included. `align` has a < or a > per column."""
    from rich.cells import cell_len

    lines = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, side in zip(line, widths, align, strict=True):
            gap = " " * (width - cell_len(cell))
            cells.append(cell + gap if side == "<" else gap + cell)
        print("  ".join(cells).rstrip())


def _is_unsafe(letter: str) -> bool:
    return (
        unicodedata.category(letter) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(letter) in _DIRECTION_CHANGES
    )
