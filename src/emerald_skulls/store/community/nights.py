"""Club nights: who is present, how each round was dealt, and how its tables ended."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..log import Store
from ..statements import Statement

SCHEMA = """
    CREATE TABLE nights (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        night INTEGER NOT NULL,
        length TEXT NOT NULL,
        open_until DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (club, night)
    );
    CREATE TABLE night_present (
        club TEXT NOT NULL,
        night INTEGER NOT NULL,
        member INTEGER NOT NULL,
        since DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (club, night, member),
        FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
    );
    CREATE TABLE night_rounds (
        club TEXT NOT NULL,
        night INTEGER NOT NULL,
        round INTEGER NOT NULL,
        seating TEXT NOT NULL,
        retry_key TEXT NOT NULL,
        PRIMARY KEY (club, night, round),
        FOREIGN KEY (club, night) REFERENCES nights ON DELETE CASCADE
    );
    CREATE TABLE night_tables (
        club TEXT NOT NULL,
        night INTEGER NOT NULL,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        code TEXT NOT NULL,
        game TEXT NOT NULL,
        closed_places TEXT,
        PRIMARY KEY (club, night, round, number),
        FOREIGN KEY (club, night, round) REFERENCES night_rounds ON DELETE CASCADE
    );
"""
"""A round's one row is its whole deal. The tables are opened afterwards, with its `retry_key`."""

_OF_NIGHT = "club = ? AND night = ?"


class NightId(NamedTuple):
    """`night` counts up from 1 within the club."""

    club: str
    night: int


class Night(NamedTuple):
    id: NightId
    length: str
    open_until: float


class Deal(NamedTuple):
    """`seating` has the members' numbers at each table, in seat order."""

    round: int
    seating: list[list[int]]
    retry_key: str


class DealtTable(NamedTuple):
    """`places` is by seat, and empty until the game is over or the table is `closed`."""

    code: str
    closed: bool
    places: list[int]


async def start(store: Store, club: str, length: str, now: float, until: float, kept: int) -> None:
    """Start the club's next night unless one is open, and delete all but the `kept` latest."""
    latest = "(SELECT coalesce(max(night), 0) FROM nights WHERE club = ?)"
    new_night = f"""
        INSERT INTO nights SELECT id, {latest} + 1, ?, ? FROM clubs
        WHERE id = ? AND NOT EXISTS (SELECT 1 FROM nights WHERE club = ? AND open_until > ?)
        ON CONFLICT DO NOTHING
    """
    old_nights = f"DELETE FROM nights WHERE club = ? AND night <= {latest} - ?"
    await store.transact(
        [
            Statement(new_night, (club, length, until, club, club, now)),
            Statement(old_nights, (club, club, kept)),
        ]
    )


async def end(store: Store, night: NightId) -> None:
    await store.transact([Statement(f"UPDATE nights SET open_until = 0 WHERE {_OF_NIGHT}", night)])


async def find(store: Store, night: NightId) -> Night | None:
    sql = f"SELECT length, open_until FROM nights WHERE {_OF_NIGHT}"
    rows = await store.query(Statement(sql, night))
    return Night(night, *rows[0]) if rows else None


async def latest(store: Store, club: str) -> Night | None:
    sql = "SELECT night, length, open_until FROM nights WHERE club = ? ORDER BY night DESC LIMIT 1"
    rows = await store.query(Statement(sql, (club,)))
    return Night(NightId(club, rows[0][0]), *rows[0][1:]) if rows else None


async def present(store: Store, night: NightId) -> list[int]:
    """The numbers of those who have checked in, the earliest first, former members included."""
    sql = f"SELECT member FROM night_present WHERE {_OF_NIGHT} ORDER BY since, member"
    return [member for (member,) in await store.query(Statement(sql, night))]


async def check_in(store: Store, night: NightId, member: int, now: float, most: int) -> None:
    """Add a member to those present, unless there are `most` already."""
    # This locks the night's row, so that processes count those present in turn.
    lock = f"UPDATE nights SET length = length WHERE {_OF_NIGHT}"
    former_members = f"""
        DELETE FROM night_present WHERE {_OF_NIGHT} AND member NOT IN (
            SELECT number FROM club_members WHERE club = ? AND state = 'member'
        )
    """
    arrival = f"""
        INSERT INTO night_present SELECT club, night, ?, ? FROM nights
        WHERE {_OF_NIGHT} AND (SELECT count(*) FROM night_present WHERE {_OF_NIGHT}) < ?
        ON CONFLICT DO NOTHING
    """
    await store.transact(
        [
            Statement(lock, night),
            Statement(former_members, (*night, night.club)),
            Statement(arrival, (member, now, *night, *night, most)),
        ]
    )


async def check_out(store: Store, night: NightId, member: int) -> None:
    sql = f"DELETE FROM night_present WHERE {_OF_NIGHT} AND member = ?"
    await store.transact([Statement(sql, (*night, member))])


async def add_deal(store: Store, night: NightId, deal: Deal, now: float) -> None:
    """Store a round's deal, unless that round has one or the night is over."""
    sql = f"""
        INSERT INTO night_rounds SELECT club, night, ?, ?, ? FROM nights
        WHERE {_OF_NIGHT} AND open_until > ? ON CONFLICT DO NOTHING
    """
    values = (deal.round, json.dumps(deal.seating), deal.retry_key, *night, now)
    await store.transact([Statement(sql, values)])


async def deals(store: Store, night: NightId) -> list[Deal]:
    sql = f"SELECT round, seating, retry_key FROM night_rounds WHERE {_OF_NIGHT} ORDER BY round"
    rows = await store.query(Statement(sql, night))
    return [Deal(number, json.loads(seating), key) for number, seating, key in rows]


async def add_tables(store: Store, night: NightId, round: int, codes: Sequence[str]) -> None:
    """Store all of a round's tables, which are open by now, unless that has been done."""
    sql = """
        INSERT INTO night_tables (club, night, round, number, code, game)
        SELECT ?, ?, ?, ?, code, game FROM listings WHERE code = ? ON CONFLICT DO NOTHING
    """
    await store.transact(
        [Statement(sql, (*night, round, number, code)) for number, code in enumerate(codes, 1)]
    )


async def tables(store: Store, night: NightId) -> Mapping[tuple[int, int], DealtTable]:
    """The night's tables, by round and number."""
    sql = f"""
        SELECT t.round, t.number, t.code, t.closed_places, coalesce(r.counted_place, r.place)
        FROM night_tables t LEFT JOIN results r ON r.game = t.game
        WHERE {_OF_NIGHT} ORDER BY t.round, t.number, r.seat
    """
    found: dict[tuple[int, int], DealtTable] = {}
    for round, number, code, closed, place in await store.query(Statement(sql, night)):
        table = DealtTable(code, closed is not None, json.loads(closed) if closed else [])
        table = found.setdefault((round, number), table)
        if place is not None and not table.closed:
            table.places.append(place)
    return found


async def close_table(store: Store, night: NightId, code: str, places: Sequence[int]) -> None:
    sql = f"""
        UPDATE night_tables SET closed_places = ?
        WHERE {_OF_NIGHT} AND code = ? AND closed_places IS NULL
    """
    await store.transact([Statement(sql, (json.dumps(places), *night, code))])


async def has_left(store: Store, code: str, seat: int) -> bool:
    """Whether a bot has this seat of a running game for good."""
    rows = await store.query(Statement("SELECT listed FROM listings WHERE code = ?", (code,)))
    return not rows or json.loads(rows[0][0])["players"][seat]["bot"] is not None
