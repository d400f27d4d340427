"""The log in one SQLite file, which one server owns."""

import json
import os
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from .community import schema as community
from .entries import StoredRow
from .log import DELETED_AT_ONCE, CannotOpen, InUse, StatementFailed, Store, Write
from .statements import Row, Statement

APPLICATION_ID = int.from_bytes(b"SKUL")
COMPANIONS = ("-wal", "-shm", "-journal", ".lock")
GARBLED_SCHEMA = "is damaged in its first page"
"""What a UnicodeDecodeError means: SQLite's own message quoted a schema that is not text."""
REFUSED = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
"""The result codes that blame a statement, and not the database."""

MIGRATIONS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        seq INTEGER NOT NULL,
        started INTEGER NOT NULL,
        written_at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    """,
    community.SCHEMA,
)
"""The schema's version is the number of these that have run. Only ever add to the end."""

OLD_TABLES = """
    SELECT code FROM tables
    WHERE written_at < CASE WHEN started THEN ? ELSE ? END
    AND code NOT IN (SELECT value FROM json_each(?))
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        super().__init__(sqlite3.Error, is_damage)
        self._path = path.resolve()
        self._reader: sqlite3.Connection | None = None
        try:
            with ExitStack() as opened:
                path.parent.mkdir(parents=True, exist_ok=True)
                _check_access(path)
                self._db = opened.enter_context(closing(_connect(path)))
                _check_schema(self._db, path)
                opened.enter_context(closing(_claim(path)))
                _prepare(self._db)
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as fault:
            raise CannotOpen(f"can't use {path} as the database: {fault}") from None
        except UnicodeDecodeError:
            raise CannotOpen(f"{path} {GARBLED_SCHEMA}: restore a backup") from None

    async def transact(self, statements: Sequence[Statement]) -> list[int]:
        def transact() -> list[int]:
            with self._db:
                # The driver begins by itself only before INSERT, UPDATE or DELETE, and not WITH.
                self._db.execute("BEGIN IMMEDIATE")
                return [self._change(statement) for statement in statements]

        # SQLite has one writer at a time, so this takes its turn between the tables' commits.
        return await self._thread.run(transact)

    def _change(self, statement: Statement) -> int:
        before = self._db.total_changes
        try:
            self._db.execute(*statement).fetchall()
        except sqlite3.Error as fault:
            if _primary_code(fault) in REFUSED:
                raise StatementFailed(str(fault)) from fault
            raise
        # `changes()` leaves cascades out, as PostgreSQL does, but is stale after a SELECT.
        changed = self._db.total_changes != before
        return int(self._db.execute("SELECT changes()").fetchone()[0]) if changed else 0

    def _query(self, statement: Statement) -> list[Row]:
        if self._reader is None:
            self._reader = _connect(self._path)
            self._reader.execute("PRAGMA query_only = ON")
        return self._reader.execute(*statement).fetchall()

    def _close_queries(self) -> None:
        if self._reader:
            self._reader.close()

    def _commit(self, writes: Sequence[Write], now: float) -> list[bool]:
        with self._db:
            return [self._append(write, now) for write in writes]

    def _append(self, write: Write, now: float) -> bool:
        code, after, entries, started, statements = write
        head = (after + len(entries), started, now, code)
        if after:
            moved = self._db.execute(
                "UPDATE tables SET seq = ?, started = ?, written_at = ? WHERE code = ? AND seq = ?",
                (*head, after),
            )
        else:
            moved = self._db.execute(
                "INSERT OR IGNORE INTO tables (seq, started, written_at, code) VALUES (?, ?, ?, ?)",
                head,
            )
        if moved.rowcount:
            rows = [(code, seq, body) for seq, body in enumerate(entries, after + 1)]
            self._db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
            for statement in statements:
                self._change(statement)
        return bool(moved.rowcount)

    def _read(self, code: str) -> list[StoredRow]:
        return read_rows(self._db, code)

    def _writes_around(self, moment: float) -> tuple[float | None, float | None]:
        before, since = self._db.execute(
            """
            SELECT max(CASE WHEN written_at < :moment THEN written_at END),
                min(CASE WHEN written_at >= :moment THEN written_at END)
            FROM tables WHERE typeof(written_at) = 'real'
            """,
            {"moment": moment},
        ).fetchone()
        return before, since

    def _delete(self, code: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM tables WHERE code = ?", (code,))

    def _delete_old(self, lobbies_before: float, games_before: float, spared: list[str]) -> int:
        try:
            return self._delete_batch(lobbies_before, games_before, spared)
        except sqlite3.Error as fault:
            if not is_damage(fault):
                raise
        # A damaged table can't be deleted, and must not keep the others for ever.
        values = (games_before, lobbies_before, json.dumps(spared))
        deleted = 0
        for (code,) in self._db.execute(OLD_TABLES, values).fetchall():
            with suppress(sqlite3.DatabaseError):
                self._delete(code)
                deleted += 1
            if deleted == DELETED_AT_ONCE:
                break
        return deleted

    def _delete_batch(self, lobbies_before: float, games_before: float, spared: list[str]) -> int:
        with self._db:
            return self._db.execute(
                f"DELETE FROM tables WHERE code IN ({OLD_TABLES} LIMIT ?)",
                (games_before, lobbies_before, json.dumps(spared), DELETED_AT_ONCE),
            ).rowcount

    def _close(self) -> None:
        self._opened.close()


def read_rows(db: sqlite3.Connection, code: str) -> list[StoredRow]:
    # As bytes: the driver's error for text that is not UTF-8 would quote it, seed and all.
    query = """
        SELECT seq, CAST(body AS BLOB) FROM entries WHERE code = :code
        UNION ALL SELECT seq, NULL FROM tables WHERE code = :code
    """
    return db.execute(query, {"code": code}).fetchall()


def is_damage(fault: Exception) -> bool:
    return _primary_code(fault) == sqlite3.SQLITE_CORRUPT


def _primary_code(fault: Exception) -> int:
    """The low byte of SQLite's result code, or 0 for a fault that the driver found."""
    return int(getattr(fault, "sqlite_errorcode", 0)) & 0xFF


def companions(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in COMPANIONS]


def _check_access(path: Path) -> None:
    """Name a file that we can't write. SQLite would say "unable to open", or open it read-only."""
    database = path.resolve()
    for needed in (database.parent, database, *companions(database)):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise CannotOpen(
                f"can't use {path} as the database: this user may not read and write {needed}; "
                "check its owner and permissions"
            )


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=2, check_same_thread=False)


def _claim(path: Path) -> sqlite3.Connection:
    """Keep other servers out by locking a file beside the database.

    SQLite's own lock works on every platform, and is released when the process dies.
    """
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as fault:
        lock.close()
        if fault.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InUse(
            f"another server is using {path}: stop it, or give this one its own file with --db"
        ) from None
    return lock


def _check_schema(db: sqlite3.Connection, path: Path) -> None:
    is_empty = db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if not is_empty and _pragma(db, "application_id") != APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database: choose another file with --db")
    if _pragma(db, "user_version") > len(MIGRATIONS):
        raise CannotOpen(
            f"{path} was written by a newer release: upgrade emerald-skulls to open it"
        )


def _prepare(db: sqlite3.Connection) -> None:
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )
    # On macOS a plain fsync leaves the data in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    for done in range(_pragma(db, "user_version"), len(MIGRATIONS)):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {done + 1};"
        db.executescript(f"BEGIN; {MIGRATIONS[done]} {stamp} COMMIT")


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
