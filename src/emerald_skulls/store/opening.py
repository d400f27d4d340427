"""From what the user gave as `--db` to a store."""

from pathlib import Path

from platformdirs import user_data_path

from .log import CannotOpen, Store
from .sqlite import SqliteStore


def open_store(db: str | None) -> Store:
    """`db` is an SQLite file or a PostgreSQL URL. Raises `CannotOpen`."""
    if not (db and is_postgres(db)):
        return SqliteStore(sqlite_path(db))
    try:
        from .postgres.log import PostgresStore
    except ImportError:
        raise CannotOpen(
            "PostgreSQL needs the psycopg driver: install emerald-skulls with its `postgres` "
            'extra, or run pip install "psycopg[binary]"'
        ) from None
    return PostgresStore(db)


def is_postgres(db: str) -> bool:
    return db.startswith(("postgresql://", "postgres://"))


def sqlite_path(db: str | None) -> Path:
    if not db:
        return user_data_path("emerald-skulls", appauthor=False) / "tables.db"
    # Taken as a file's name, a mistyped URL would put its password on the disk and in messages.
    if "://" in db or "password=" in db or db.startswith(("postgresql:", "postgres:")):
        raise CannotOpen("--db takes an SQLite file, or a URL that begins with postgresql://")
    return Path(db).expanduser()
