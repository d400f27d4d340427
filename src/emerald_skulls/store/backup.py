"""A copy of an SQLite database, taken while a server may be writing to it."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path
from tempfile import mkstemp

from .entries import Damaged, all_have_checksums, checked_log, replayed
from .sqlite import APPLICATION_ID, GARBLED_SCHEMA, companions, is_damage, read_rows

Replay = Callable[[Iterable[str]], object]
"""Reads a table's entries, and raises if they make no sense."""


class CannotBackUp(Exception):
    """No file was made or changed. The message says why."""


class SourceDamaged(Exception):
    """The database is damaged. It was copied to `copy` all the same, for its sound tables."""

    def __init__(self, copy: Path, findings: list[str]) -> None:
        super().__init__(*findings)
        self.copy, self.findings = copy, findings


def back_up(source: Path, target: Path, replay: Replay = list) -> int:
    """Copy the database to one self-contained file, atomically. Returns its number of tables.

    Logs that lack checksums are checked by `replay`. Raises `CannotBackUp` or `SourceDamaged`.
    """
    try:
        _check(source.resolve(), target.resolve())
        # The copy holds the seeds of running games, and mkstemp lets only its owner read it.
        handle, name = mkstemp(".part", f".{target.name}.", target.parent)
        os.close(handle)
        draft = Path(name)
        try:
            _copy(source, draft)
            tables, findings = _inspect(draft, replay)
            if findings:
                raise SourceDamaged(draft.replace(_name_for_damaged(target)), findings)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as fault:
        reason = getattr(fault, "strerror", None) or fault
        raise CannotBackUp(f"can't copy {source} to {target}: {reason}") from None
    except UnicodeDecodeError:
        raise CannotBackUp(f"{source} {GARBLED_SCHEMA}: keep your earlier backups") from None
    return tables


def _check(source: Path, target: Path) -> None:
    if not source.is_file():
        raise CannotBackUp(f"there is no database at {source}: name the server's with --db")
    if target in (source, *companions(source)):
        raise CannotBackUp(f"{target} is part of the database itself: choose another name")
    # SQLite would replay a journal that was left beside the target into the fresh copy.
    for taken in (target, *companions(target)):
        if taken.exists():
            raise CannotBackUp(f"{taken} exists already: choose another name, or delete it first")


def _name_for_damaged(target: Path) -> Path:
    """A free name that nobody will take for a sound backup's."""
    endings = chain([".damaged"], (f".{number}.damaged" for number in count(2)))
    names = (Path(f"{target}{ending}") for ending in endings)
    return next(name for name in names if not name.exists())


def _copy(source: Path, draft: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        if live.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise CannotBackUp(f"{source} is not an Emerald Skulls database")
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")


def _inspect(database: Path, replay: Replay) -> tuple[int, list[str]]:
    """Count the tables, and describe each damaged one and any damage to the file itself."""
    with closing(sqlite3.connect(database)) as db:
        db.text_factory = lambda data: data.decode(errors="replace")
        codes = sorted({*_codes(db, "tables"), *_codes(db, "entries")})
        findings = [
            f"table {code:.20}: {cause}" for code in codes if (cause := _damage(db, code, replay))
        ]
        try:
            verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
        except sqlite3.DatabaseError as fault:
            verdict = str(fault)
    if verdict != "ok":
        findings.append(f"the file: {verdict.splitlines()[-1]}")
    return len(codes), findings


def _codes(db: sqlite3.Connection, table: str) -> Iterator[str]:
    """The codes in this SQL table, up to any damaged page, which the file's own check reports."""
    with suppress(sqlite3.DatabaseError):
        yield from (str(code) for (code,) in db.execute(f"SELECT DISTINCT code FROM {table}"))


def _damage(db: sqlite3.Connection, code: str, replay: Replay) -> str | None:
    try:
        rows = read_rows(db, code)
        entries = checked_log(code, rows)
        if not all_have_checksums(rows):
            replayed(entries, replay)
    except Damaged as fault:
        return str(fault)
    except sqlite3.DatabaseError as fault:
        if not is_damage(fault):
            raise
        return str(fault)
    return None
