"""Clubs, their members and their seasons."""

from ..log import Store
from ..statements import Row, Statement

SCHEMA = """
    CREATE TABLE clubs (
        id TEXT PRIMARY KEY,
        secret TEXT NOT NULL,
        name TEXT NOT NULL,
        founder TEXT,
        season INTEGER NOT NULL,
        last_number INTEGER NOT NULL,
        used_at DOUBLE PRECISION NOT NULL
    );
    CREATE TABLE club_members (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        number INTEGER NOT NULL,
        state TEXT NOT NULL CHECK (state IN ('member', 'left', 'removed')),
        since DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (club, profile)
    );
    CREATE INDEX club_members_by_profile ON club_members (profile);
    CREATE TABLE club_seasons (
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        season INTEGER NOT NULL,
        started_at DOUBLE PRECISION NOT NULL,
        strikes INTEGER NOT NULL DEFAULT 0,
        covered INTEGER NOT NULL DEFAULT 0,
        last_ended DOUBLE PRECISION NOT NULL DEFAULT 0,
        last_game TEXT NOT NULL DEFAULT '',
        standings TEXT,
        PRIMARY KEY (club, season)
    );
"""
"""A former member's row stays, so that coming back gives the same number and the same rating.

`club_games.py` explains the columns that hold a season's standings.
"""

_CLUBS_OF_PROFILE = "(SELECT count(*) FROM club_members WHERE profile = ? AND state = 'member')"
_MEMBERS_OF_CLUB = "(SELECT count(*) FROM club_members WHERE club = ? AND state = 'member')"


async def found(
    store: Store, club: str, secret: str, name: str, profile: str, now: float, most_clubs: int
) -> bool:
    """Store a club, its first member and its first season. False if `profile` has too many."""
    new_club = f"""
        INSERT INTO clubs (id, secret, name, founder, season, last_number, used_at)
        SELECT ?, ?, ?, id, 1, 1, ? FROM profiles WHERE id = ? AND {_CLUBS_OF_PROFILE} < ?
    """
    first_member = """
        INSERT INTO club_members (club, profile, number, state, since)
        SELECT id, founder, 1, 'member', used_at FROM clubs WHERE id = ?
    """
    changed = await store.transact(
        [
            Statement(new_club, (club, secret, name, now, profile, profile, most_clubs)),
            Statement(first_member, (club,)),
            _season_started(club, now),
        ]
    )
    return changed[0] > 0


async def read(store: Store, club: str) -> list[Row]:
    """A row for each member, the longest-standing first.

    Each has the club's secret, name, season, founder and last use, and then the member's number,
    profile, name and goblin.
    """
    sql = """
        SELECT c.secret, c.name, c.season, c.founder, c.used_at, m.number, p.id, p.name, p.goblin
        FROM clubs c
        JOIN club_members m ON m.club = c.id AND m.state = 'member'
        JOIN profiles p ON p.id = m.profile
        WHERE c.id = ? ORDER BY m.since, m.number
    """
    return await store.query(Statement(sql, (club,)))


async def who_left(store: Store, club: str) -> list[Row]:
    """The number, profile, name and goblin of each former member who was not removed."""
    sql = """
        SELECT m.number, p.id, p.name, p.goblin
        FROM club_members m JOIN profiles p ON p.id = m.profile
        WHERE m.club = ? AND m.state = 'left'
    """
    return await store.query(Statement(sql, (club,)))


async def of_profile(store: Store, profile: str) -> list[Row]:
    """The link, name and number of members of each of a profile's clubs, latest joined first."""
    sql = """
        SELECT c.id || c.secret, c.name,
            (SELECT count(*) FROM club_members WHERE club = c.id AND state = 'member')
        FROM club_members m JOIN clubs c ON c.id = m.club
        WHERE m.profile = ? AND m.state = 'member' ORDER BY m.since DESC
    """
    return await store.query(Statement(sql, (profile,)))


async def join(
    store: Store, club: str, profile: str, now: float, most_members: int, most_clubs: int
) -> bool:
    """Add a member, or take a former one back. False if they are one, or a limit is reached."""
    next_number = """
        UPDATE clubs SET last_number = last_number + 1 - (
            SELECT count(*) FROM club_members WHERE club = clubs.id AND profile = ?
        ) WHERE id = ?
    """
    member = f"""
        INSERT INTO club_members (club, profile, number, state, since)
        SELECT c.id, p.id, c.last_number, 'member', ? FROM clubs c, profiles p
        WHERE c.id = ? AND p.id = ? AND {_MEMBERS_OF_CLUB} < ? AND {_CLUBS_OF_PROFILE} < ?
        ON CONFLICT (club, profile) DO UPDATE SET state = 'member', since = excluded.since
        WHERE club_members.state <> 'member'
    """
    values = (now, club, profile, club, most_members, profile, most_clubs)
    changed = await store.transact(
        [Statement(next_number, (profile, club)), Statement(member, values)]
    )
    return changed[1] > 0


async def end_membership(store: Store, club: str, profile: str, *, removed: bool) -> None:
    """Take a member out. The club goes with its last member."""
    state = "removed" if removed else "left"
    await store.transact(
        [
            Statement(
                "UPDATE clubs SET founder = nullif(founder, ?) WHERE id = ?", (profile, club)
            ),
            Statement(
                "UPDATE club_members SET state = ? WHERE club = ? AND profile = ?",
                (state, club, profile),
            ),
            Statement(f"DELETE FROM clubs WHERE id = ? AND {_MEMBERS_OF_CLUB} = 0", (club, club)),
        ]
    )


async def hand_on(store: Store, club: str, profile: str) -> None:
    await store.transact([Statement("UPDATE clubs SET founder = ? WHERE id = ?", (profile, club))])


async def replace_secret(store: Store, club: str, secret: str) -> None:
    await store.transact([Statement("UPDATE clubs SET secret = ? WHERE id = ?", (secret, club))])


async def start_season(store: Store, club: str, after: int, now: float) -> None:
    """Start the season that follows `after`, unless that has been done."""
    step = "UPDATE clubs SET season = season + 1 WHERE id = ? AND season = ?"
    await store.transact([Statement(step, (club, after)), _season_started(club, now)])


async def mark_used(store: Store, club: str, now: float) -> None:
    await store.transact([Statement("UPDATE clubs SET used_at = ? WHERE id = ?", (now, club))])


async def forget_unused(store: Store, before: float) -> None:
    """Delete the clubs last opened before this time, and those whose members' profiles are gone."""
    unused = """
        SELECT id FROM clubs WHERE used_at < ?
        OR NOT EXISTS (SELECT 1 FROM club_members WHERE club = clubs.id AND state = 'member')
    """
    # One by one, so that moves are stored in between.
    for (club,) in await store.query(Statement(unused, (before,))):
        await store.transact([Statement("DELETE FROM clubs WHERE id = ?", (club,))])


def _season_started(club: str, now: float) -> Statement:
    sql = """
        INSERT INTO club_seasons (club, season, started_at)
        SELECT id, season, ? FROM clubs WHERE id = ? ON CONFLICT DO NOTHING
    """
    return Statement(sql, (now, club))
