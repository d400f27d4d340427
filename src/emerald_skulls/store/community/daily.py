"""The daily game: each day's seed, each profile's one game of it, and the board."""

from collections.abc import Iterator
from typing import NamedTuple

from ..log import Store
from ..statements import Statement

SCHEMA = """
    CREATE TABLE daily_days (
        day TEXT PRIMARY KEY,
        seed TEXT NOT NULL,
        ends_at DOUBLE PRECISION NOT NULL,
        master_gears INTEGER
    );
    CREATE TABLE daily_games (
        day TEXT NOT NULL,
        profile TEXT REFERENCES profiles ON DELETE SET NULL,
        code TEXT UNIQUE REFERENCES tables ON DELETE SET NULL,
        gears INTEGER,
        ended_at DOUBLE PRECISION,
        counted BOOLEAN NOT NULL DEFAULT FALSE,
        UNIQUE (profile, day)
    );
    CREATE INDEX daily_board ON daily_games (day, gears DESC, ended_at) WHERE counted;
    CREATE TABLE daily_scores (
        day TEXT NOT NULL,
        gears INTEGER NOT NULL,
        players INTEGER NOT NULL,
        PRIMARY KEY (day, gears)
    );
"""
"""`daily_scores` counts the players with each score, so a place costs the same on any board.

A deleted profile's scores stay on the boards without a name, so nobody's place changes.
"""


class Day(NamedTuple):
    """`day` is a date, such as 2027-01-31. `master_gears` is None until it is worked out."""

    day: str
    seed: str
    ends_at: float
    master_gears: int | None = None


class Entry(NamedTuple):
    """A profile's game. `gears` is None until its end, and `code` once its log is deleted."""

    code: str | None
    gears: int | None
    counted: bool


class Leader(NamedTuple):
    """`profile` and `name` are None if the profile was deleted."""

    profile: str | None
    name: str | None
    code: str | None
    gears: int


async def find_day(store: Store, day: str) -> Day | None:
    rows = await store.query(Statement("SELECT * FROM daily_days WHERE day = ?", (day,)))
    return Day(*rows[0]) if rows else None


async def day_before(store: Store, day: str) -> Day | None:
    query = "SELECT * FROM daily_days WHERE day < ? ORDER BY day DESC LIMIT 1"
    rows = await store.query(Statement(query, (day,)))
    return Day(*rows[0]) if rows else None


def add_day(day: Day) -> Statement:
    """Of several processes that begin a day at once, the first one's seed stays."""
    return Statement("INSERT INTO daily_days VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", day)


def store_master(day: str, gears: int) -> Statement:
    return Statement("UPDATE daily_days SET master_gears = ? WHERE day = ?", (gears, day))


def enter(day: str, profile: str, code: str) -> Statement:
    """Fails if the profile has a game of this day, so the commit of a second table fails too."""
    return Statement(
        "INSERT INTO daily_games (day, profile, code) VALUES (?, ?, ?)", (day, profile, code)
    )


def finish(day: str, code: str, gears: int, ended_at: float, counted: bool) -> Iterator[Statement]:
    yield Statement(
        "UPDATE daily_games SET gears = ?, ended_at = ?, counted = ? WHERE code = ?",
        (gears, ended_at, counted, code),
    )
    if counted:
        yield Statement(
            """
            INSERT INTO daily_scores VALUES (?, ?, 1)
            ON CONFLICT (day, gears) DO UPDATE SET players = daily_scores.players + 1
            """,
            (day, gears),
        )


async def find_entry(store: Store, day: str, profile: str) -> Entry | None:
    query = "SELECT code, gears, counted FROM daily_games WHERE profile = ? AND day = ?"
    rows = await store.query(Statement(query, (profile, day)))
    return next((Entry(code, gears, bool(counted)) for code, gears, counted in rows), None)


async def counted_days(store: Store, profile: str, until: str) -> list[str]:
    """The days, up to this one, whose game the profile finished in time."""
    query = "SELECT day FROM daily_games WHERE profile = ? AND day <= ? AND counted"
    return [day for (day,) in await store.query(Statement(query, (profile, until)))]


async def players_by_score(store: Store, day: str) -> dict[int, int]:
    query = "SELECT gears, players FROM daily_scores WHERE day = ?"
    return {row[0]: row[1] for row in await store.query(Statement(query, (day,)))}


async def leaders(store: Store, day: str, most: int) -> list[Leader]:
    """The best scores. Of equal ones, the earliest comes first."""
    query = """
        SELECT profiles.id, profiles.name, best.code, best.gears
        FROM (
            SELECT profile, code, gears, ended_at FROM daily_games WHERE day = ? AND counted
            ORDER BY gears DESC, ended_at LIMIT ?
        ) AS best LEFT JOIN profiles ON profiles.id = best.profile
        ORDER BY best.gears DESC, best.ended_at
    """
    return [Leader(*row) for row in await store.query(Statement(query, (day, most)))]
