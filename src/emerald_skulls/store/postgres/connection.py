"""Connections that give up quickly, and hold no lock while they wait for this process."""

from collections.abc import Sequence

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.types.numeric import FloatLoader

from ..log import CannotOpen
from ..statements import Row as Row
from ..statements import Statement

# Whatever the URL says wins over these.
DEFAULTS: dict[str, str | int | None] = {
    "application_name": "emerald-skulls",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 8000,
}

SESSION = """
    SET search_path = emerald_skulls;
    SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '3s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""


def read_url(url: str) -> str:
    """Turn a URL into connection settings. Raises `CannotOpen`.

    The driver's own errors quote the URL with its password, so none of them is passed on.
    """
    try:
        given = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        given = None
    # A bare @ or / in a password spills it into the fields that error messages name.
    place = url.partition("://")[2]
    if given is None or place.count("@") > 1 or "@" in place.partition("/")[2].partition("?")[0]:
        raise CannotOpen(
            "the URL should read postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
            "with any @, / or % in the password written as %40, %2F or %25"
        )
    # Left to a database in SQL_ASCII, the driver would return all text as bytes.
    return make_conninfo("", **(DEFAULTS | given | {"client_encoding": "UTF8"}))


def connect(conninfo: str) -> psycopg.Connection[Row]:
    """Connect in autocommit mode, where each query is one message and one transaction.

    The database finishes each by itself, so a process that freezes blocks no other.
    """
    db = psycopg.connect(conninfo, autocommit=True, cursor_factory=psycopg.ClientCursor)
    db.execute(SESSION)
    # An average of integers is then a float, as it is from SQLite, and not a Decimal.
    db.adapters.register_loader("numeric", FloatLoader)
    return db


def rows(db: psycopg.Connection[Row], query: str, **values: object) -> list[Row]:
    cursor = db.execute(query, values)
    return cursor.fetchall() if cursor.description else []


def as_script(statements: Sequence[Statement]) -> tuple[str, dict[str, object]]:
    """Join statements into one query with named values: one message, and so one transaction."""
    values: dict[str, object] = {}
    texts = []
    for statement in statements:
        text, *pieces = statement.sql.replace("%", "%%").split("?")
        for value, piece in zip(statement.values, pieces, strict=True):
            name = f"value_{len(values)}"
            values[name] = value
            text += f"%({name})s{piece}"
        texts.append(text)
    return "\n;".join(texts), values


class ReconnectingConnection:
    """A connection that is made at its first use, and again when it has been cut."""

    def __init__(self, conninfo: str) -> None:
        self._conninfo = conninfo
        self._db: psycopg.Connection[Row] | None = None

    def query(self, query: str, **values: object) -> list[Row]:
        """Run a query, reconnecting once if need be. It must be safe to run twice."""
        if self._db and not self._db.closed:
            try:
                return rows(self._db, query, **values)
            except psycopg.Error:
                if not self._db.closed:
                    raise
        self._db = connect(self._conninfo)
        return rows(self._db, query, **values)

    def change(self, script: str, **values: object) -> list[int]:
        """Run a script at most once, and count the rows that each of its statements changed."""
        self.query("SELECT 1")  # Finds a cut connection while trying again is still safe.
        assert self._db
        cursor = self._db.execute(script, values)
        counts = []
        while True:
            is_select = (cursor.statusmessage or "").startswith("SELECT")
            counts.append(0 if is_select else max(cursor.rowcount, 0))
            if not cursor.nextset():
                return counts

    def close(self) -> None:
        if self._db:
            self._db.close()
