"""The log in PostgreSQL, and which lease each table belongs to."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

import psycopg
from psycopg.errors import (
    CharacterNotInRepertoire,
    DataCorrupted,
    DeadlockDetected,
    IndexCorrupted,
    RaiseException,
)

from ..entries import StoredRow
from ..log import DELETED_AT_ONCE, CannotOpen, StatementFailed, Store, StoreAway, Write
from ..statements import Row, Statement
from .connection import ReconnectingConnection, as_script, connect, read_url
from .schema import migrate

CLAIM_TRIES = 10
DAMAGE = (CharacterNotInRepertoire, DataCorrupted, IndexCorrupted)
REFUSED = (psycopg.IntegrityError, psycopg.DataError, psycopg.ProgrammingError, DeadlockDetected)

TAKE_TURN = Statement("SELECT pg_advisory_xact_lock(?)", [int.from_bytes(b"TURN")])

# A write is "fitted" if it follows on from its table's log. A "carrier" also has statements.
COMMIT = """
    WITH wanted AS (
        SELECT *, after + cardinality(bodies) AS head FROM json_to_recordset(%(writes)s)
        AS (code text, after integer, bodies text[], started boolean)
    ), opened AS (
        INSERT INTO tables (code, seq, started, written_at)
        SELECT code, head, started, %(now)s FROM wanted WHERE after = 0
        ON CONFLICT DO NOTHING RETURNING code
    ), moved AS (
        UPDATE tables SET seq = head, started = wanted.started, written_at = %(now)s FROM wanted
        WHERE tables.code = ANY (%(codes)s) AND tables.code = wanted.code AND seq = after
        AND owner IS NOT DISTINCT FROM %(lease)s
        RETURNING tables.code
    ), fitted AS (
        TABLE opened UNION ALL TABLE moved
    ), stored AS (
        INSERT INTO entries
        SELECT code, after + number, body
        FROM fitted JOIN wanted USING (code), unnest(bodies) WITH ORDINALITY AS entry (body, number)
    )
    SELECT ARRAY(TABLE fitted), {check}
"""
# The writes' statements follow in the same message, so only an error can keep them from running.
ALL_CARRIERS_FIT = "roll_back_unless(ARRAY(TABLE fitted) @> %(carriers)s::text[])"

CLAIM = """
    WITH taken AS (
        UPDATE tables SET owner = %(lease)s WHERE code = %(code)s AND owner IS NULL RETURNING owner
    )
    SELECT coalesce((TABLE taken), owner) FROM tables WHERE code = %(code)s
"""

READ = """
    SELECT seq, body FROM entries WHERE code = %(code)s
    UNION ALL SELECT seq, NULL FROM tables WHERE code = %(code)s
"""

WRITES_AROUND = """
    SELECT max(written_at) FILTER (WHERE written_at < %(moment)s),
        min(written_at) FILTER (WHERE written_at >= %(moment)s)
    FROM tables
"""

DELETE_OLD = """
    DELETE FROM tables WHERE code IN (
        SELECT code FROM tables
        WHERE written_at < CASE WHEN started THEN %(games)s ELSE %(lobbies)s END
        AND owner IS NULL AND code <> ALL (%(spared)s::text[])
        LIMIT %(most)s FOR UPDATE SKIP LOCKED
    )
    RETURNING code
"""


class PostgresStore(Store):
    """The shared store. It writes only to tables that `lease` owns, fencing out former owners."""

    shared = True

    def __init__(self, url: str) -> None:
        super().__init__(psycopg.Error, lambda fault: isinstance(fault, DAMAGE))
        self.conninfo = read_url(url)
        self.lease: str | None = None
        self._community = ReconnectingConnection(self.conninfo)
        try:
            with connect(self.conninfo) as db:
                migrate(db)
            self._db = ReconnectingConnection(self.conninfo)
            self._db.query("SELECT 1")
        except psycopg.Error as fault:
            reason = str(fault).splitlines()[0]
            raise CannotOpen(f"can't use the PostgreSQL database: {reason}") from None

    async def claim(self, code: str) -> str | None:
        """Take a table if it is free, and return its owner. None if there is no such table."""
        lease = self.lease
        assert lease

        def claim() -> str | None:
            for _ in range(CLAIM_TRIES):
                rows = self._db.query(CLAIM, code=code, lease=lease)
                if not rows:
                    return None
                # The owner is null if another process took the table during this query: ask again.
                if owner := rows[0][0]:
                    return str(owner)
            raise StoreAway(f"the table had no owner after {CLAIM_TRIES} claims")

        return await self._thread.run(claim)

    async def release(self, codes: Collection[str]) -> None:
        query = "UPDATE tables SET owner = NULL WHERE code = ANY (%(codes)s) AND owner = %(lease)s"
        await self._thread.run(lambda: self._db.query(query, codes=list(codes), lease=self.lease))

    async def transact(self, statements: Sequence[Statement]) -> list[int]:
        script, values = as_script([TAKE_TURN, *statements])

        def transact() -> list[int]:
            with _blaming_statements():
                return self._community.change(script, **values)[1:]

        return await self._query_thread.run(transact)

    def _query(self, statement: Statement) -> list[Row]:
        query, values = as_script([statement])
        return self._community.query(query, **values)

    def _close_queries(self) -> None:
        self._community.close()

    def _commit(self, writes: Sequence[Write], now: float) -> list[bool]:
        # Keep each table's first write. A second one conflicts, as its writer hasn't seen that.
        firsts = {write.code: write for write in reversed(writes)}
        wanted = [
            {"code": code, "after": after, "bodies": entries, "started": started}
            for code, after, entries, started, _ in firsts.values()
        ]
        # A database in SQL_ASCII stores any UTF-8, but refuses JSON's escapes for it.
        text = json.dumps(wanted, ensure_ascii=False)
        values = {"writes": text, "codes": list(firsts), "now": now, "lease": self.lease}
        carriers = [write for write in firsts.values() if write.statements]
        try:
            fitted = set(self._store(values, carriers))
        except StatementFailed as fault:
            if len(writes) == 1 and isinstance(fault.__cause__, RaiseException):
                return [False]
            raise
        return [write.code in fitted and write is firsts[write.code] for write in writes]

    def _store(self, values: Mapping[str, object], carriers: Sequence[Write]) -> list[str]:
        """Send the commit and the carriers' statements as one message. Returns the fitted codes."""
        if not carriers:
            return list(self._db.query(COMMIT.format(check="NULL"), **values)[0][0])
        script, more = as_script([each for write in carriers for each in write.statements])
        query = f"{COMMIT.format(check=ALL_CARRIERS_FIT)};{script}"
        codes = [write.code for write in carriers]
        with _blaming_statements():
            return list(self._db.query(query, carriers=codes, **values, **more)[0][0])

    def _read(self, code: str) -> list[StoredRow]:
        rows = self._db.query(READ, code=code)
        return [(seq, None if body is None else body.encode()) for seq, body in rows]

    def _writes_around(self, moment: float) -> tuple[float | None, float | None]:
        ((before, since),) = self._db.query(WRITES_AROUND, moment=moment)
        return before, since

    def _delete(self, code: str) -> None:
        self._db.query("DELETE FROM tables WHERE code = %(code)s", code=code)

    def _delete_old(self, lobbies_before: float, games_before: float, spared: list[str]) -> int:
        deleted = self._db.query(
            DELETE_OLD,
            lobbies=lobbies_before,
            games=games_before,
            spared=spared,
            most=DELETED_AT_ONCE,
        )
        return len(deleted)

    def _close(self) -> None:
        self._db.close()


@contextmanager
def _blaming_statements() -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        raise
    except REFUSED as fault:
        # The later lines quote the row or the query, and with it a game's seed.
        raise StatementFailed(str(fault).partition("\n")[0]) from fault
