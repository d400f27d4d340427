"""The tables in PostgreSQL. They have a schema to themselves, `emerald_skulls`."""

import psycopg

from ..community import schema as community
from ..log import CannotOpen
from ..statements import Row

MIGRATION_LOCK = int.from_bytes(b"SKUL")

MIGRATIONS = (
    """
    CREATE TABLE version (number integer NOT NULL);
    INSERT INTO version VALUES (0);
    CREATE TABLE leases (
        id text PRIMARY KEY,
        until timestamptz NOT NULL
    );
    CREATE TABLE tables (
        code text PRIMARY KEY,
        seq integer NOT NULL,
        started boolean NOT NULL,
        written_at double precision NOT NULL,
        owner text REFERENCES leases ON DELETE SET NULL
    );
    CREATE INDEX ON tables (owner) WHERE owner IS NOT NULL;
    CREATE TABLE entries (
        code text NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq integer NOT NULL,
        body text NOT NULL,
        PRIMARY KEY (code, seq)
    );
    """,
    """
    CREATE FUNCTION roll_back_unless(fitted boolean) RETURNS void LANGUAGE plpgsql AS $$
    BEGIN IF NOT fitted THEN RAISE 'a write does not follow on from its log'; END IF; END $$;
    """
    + community.SCHEMA,
)
"""The schema's version is the number of these that have run. Only ever add to the end."""


def migrate(db: psycopg.Connection[Row]) -> None:
    """Bring the schema up to date in one transaction. Processes that start together take turns."""
    with db.transaction():
        db.execute("SET LOCAL statement_timeout = 0")
        db.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        if _value(db, "SELECT to_regnamespace('emerald_skulls')") is None:
            db.execute("CREATE SCHEMA emerald_skulls")
        is_new = _value(db, "SELECT to_regclass('emerald_skulls.version')") is None
        version = 0 if is_new else _value(db, "SELECT number FROM version") or 0
        if version > len(MIGRATIONS):
            raise CannotOpen(
                "the database was written by a newer release: upgrade emerald-skulls to open it"
            )
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            db.execute(migration)
            db.execute("UPDATE version SET number = %s", [number])


def _value(db: psycopg.Connection[Row], query: str) -> int | None:
    row = db.execute(query).fetchone()
    return row[0] if row else None
