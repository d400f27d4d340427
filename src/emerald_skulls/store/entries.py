"""Entries as they are stored: each has a checksum, and a log is checked whenever it is read."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

StoredRow = tuple[int, bytes | None]
"""An entry's number and body. The one row without a body has the log's length."""

_CHECKSUM = re.compile(r'(\{?)"crc":"([0-9a-f]{8})",')


class Damaged(Exception):
    """What is stored for one table is not what was written. Other tables may be sound."""


def with_checksum(code: str, seq: int, entry: str) -> str:
    """Put the checksum first. In a JSON object it is one more key, which any release can read."""
    brace = "{" if entry.startswith("{") else ""
    return f'{brace}"crc":"{_checksum(code, seq, entry)}",{entry.removeprefix(brace)}'


def checked_log(code: str, rows: Sequence[StoredRow]) -> list[str]:
    """A table's entries, if they are all there and as they were written. Raises `Damaged`."""
    length = next((seq for seq, body in rows if body is None), 0)
    bodies = {seq: body for seq, body in rows if body is not None}
    if len(bodies) != length:
        raise Damaged(f"the log should have {length!r:.20} entries, but has {len(bodies)}")
    return [_checked_entry(code, seq, bodies.get(seq)) for seq in range(1, length + 1)]


def all_have_checksums(rows: Sequence[StoredRow]) -> bool:
    return all(_CHECKSUM.match(body.decode()) for _, body in rows if body is not None)


def replayed(entries: Iterable[str], replay: Callable[[Iterable[str]], T]) -> T:
    """Give `replay` the entries. If it fails, raise `Damaged`, naming the entry it had reached."""
    reached = 0

    def counted() -> Iterator[str]:
        nonlocal reached
        for entry in entries:
            reached += 1
            yield entry

    try:
        return replay(counted())
    except Exception as fault:
        cause = f"{type(fault).__name__}: {' '.join(str(fault).split()):.200}"
        raise Damaged(f"entry {reached} can't be replayed ({cause})") from fault


def _checked_entry(code: str, seq: int, body: bytes | None) -> str:
    if body is None:
        raise Damaged(f"entry {seq} is missing")
    try:
        text = body.decode()
    except UnicodeDecodeError:
        raise Damaged(f"entry {seq} is not text") from None
    found = _CHECKSUM.match(text)
    if not found:
        return text  # Older databases have entries without one.
    entry = found[1] + text[found.end() :]
    if _checksum(code, seq, entry) != found[2]:
        raise Damaged(f"entry {seq} does not match its checksum")
    return entry


def _checksum(code: str, seq: int, entry: str) -> str:
    return f"{zlib.crc32(f'{code} {seq} {entry}'.encode()):08x}"
