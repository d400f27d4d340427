"""What a profile's browsers note for each other: games given up, and the solo history.

Only the profile itself ever sees these, so nothing here counts towards a result or a rating.
"""

from collections.abc import Mapping

from ..log import Store
from ..statements import Row, Statement

SCHEMA = """
    CREATE TABLE given_up (
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        given_up_at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (profile, code)
    );
    CREATE INDEX given_up_by_table ON given_up (code);
    CREATE TABLE solo_notes (
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        id TEXT NOT NULL,
        ended DOUBLE PRECISION NOT NULL,
        note TEXT NOT NULL,
        PRIMARY KEY (profile, id)
    );
"""


async def unfinished(store: Store, profile: str, most: int) -> list[Row]:
    """The code of each unfinished game, and when it was given up. Those that wait come first."""
    sql = """
        SELECT s.code, g.given_up_at FROM seats s JOIN listings l ON l.code = s.code
        LEFT JOIN given_up g ON g.profile = s.profile AND g.code = s.code
        WHERE s.profile = ? AND NOT s.finished AND l.stage <> 'closed'
        ORDER BY g.given_up_at IS NOT NULL, s.sat_at DESC LIMIT ?
    """
    return await store.query(Statement(sql, (profile, most)))


async def give_up(store: Store, profile: str, code: str, now: float) -> None:
    sql = """
        INSERT INTO given_up (profile, code, given_up_at)
        SELECT profile, code, ? FROM seats WHERE profile = ? AND code = ?
        ON CONFLICT (profile, code) DO UPDATE SET given_up_at = excluded.given_up_at
    """
    await store.transact([Statement(sql, (now, profile, code))])


async def take_up(store: Store, profile: str, code: str) -> None:
    sql = "DELETE FROM given_up WHERE profile = ? AND code = ?"
    await store.transact([Statement(sql, (profile, code))])


async def solo_notes(store: Store, profile: str) -> list[Row]:
    """The id, end and text of each note, oldest first."""
    sql = "SELECT id, ended, note FROM solo_notes WHERE profile = ? ORDER BY ended, id"
    return await store.query(Statement(sql, (profile,)))


async def keep_solo_notes(
    store: Store, profile: str, notes: Mapping[str, tuple[float, str]], most: int
) -> None:
    """Store each note's end and text by its id. Past `most`, the oldest are dropped."""
    keep = """
        INSERT INTO solo_notes (profile, id, ended, note)
        SELECT id, ?, ?, ? FROM profiles WHERE id = ?
        ON CONFLICT (profile, id) DO UPDATE SET note = excluded.note
    """
    surplus = """
        DELETE FROM solo_notes WHERE profile = ? AND id NOT IN (
            SELECT id FROM solo_notes WHERE profile = ? ORDER BY ended DESC LIMIT ?
        )
    """
    kept = [Statement(keep, (game, *note, profile)) for game, note in notes.items()]
    await store.transact([*kept, Statement(surplus, (profile, profile, most))])
