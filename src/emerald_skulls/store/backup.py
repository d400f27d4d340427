"""A copy of an SQLite database, taken while a server may be writing to it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkstemp

from .sqlite import APPLICATION_ID

COMPANIONS = ("-wal", "-shm", "-journal", ".lock")


class CannotBackUp(Exception):
    """No file was made or changed. The message says why."""


def back_up(source: Path, target: Path) -> int:
    """Copy the database to one self-contained file, atomically. Returns its number of tables."""
    try:
        _check(source.resolve(), target.resolve())
        # The copy holds the seeds of running games, and mkstemp lets only its owner read it.
        handle, draft = mkstemp(".part", f".{target.name}.", target.parent)
        os.close(handle)
        try:
            tables = _copy(source, Path(draft))
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as fault:
        reason = getattr(fault, "strerror", None) or fault
        raise CannotBackUp(f"can't copy {source} to {target}: {reason}") from None
    return tables


def _check(source: Path, target: Path) -> None:
    if not source.is_file():
        raise CannotBackUp(f"there is no database at {source}: name the server's with --db")
    if target in (source, *_companions(source)):
        raise CannotBackUp(f"{target} is part of the database itself: choose another name")
    # SQLite would replay a journal that was left beside the target into the fresh copy.
    for taken in (target, *_companions(target)):
        if taken.exists():
            raise CannotBackUp(f"{taken} exists already: choose another name, or delete it first")


def _companions(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in COMPANIONS]


def _copy(source: Path, draft: Path) -> int:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
        closing(sqlite3.connect(draft)) as copy,
    ):
        if live.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise CannotBackUp(f"{source} is not an Emerald Skulls database")
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise CannotBackUp(f"{source} is damaged: keep your earlier backups")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
