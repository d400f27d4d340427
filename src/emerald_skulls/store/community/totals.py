"""Each profile's running totals, so that its figures cost the same after any number of games."""

from collections.abc import Iterator, Sequence

from ..statements import Statement, marks

SCHEMA = """
    CREATE TABLE profile_totals (
        profile TEXT PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        solo_games INTEGER NOT NULL,
        solo_wins INTEGER NOT NULL
    );
    CREATE TABLE friend_records (
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        friend TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        games INTEGER NOT NULL,
        won INTEGER NOT NULL,
        lost INTEGER NOT NULL,
        PRIMARY KEY (friend, profile)
    );
    CREATE INDEX friends_most_met ON friend_records (profile, games DESC, friend);
    CREATE TABLE bot_records (
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        bot TEXT NOT NULL,
        games INTEGER NOT NULL,
        won INTEGER NOT NULL,
        lost INTEGER NOT NULL,
        PRIMARY KEY (profile, bot)
    );
"""

_GAMES_WON_LOST = (
    "count(*), count(*) FILTER (WHERE own < theirs), count(*) FILTER (WHERE own > theirs)"
)


def add_up(games: Sequence[str]) -> Iterator[Statement]:
    """Add these games' results to their profiles' totals, but for those that are `added` already.

    So each counts once. A seat that is tied late meets the game's other seats then. Rows are
    taken in order, so that two processes that end games of the same people don't deadlock.
    """
    counts = f"""
        mine.game IN ({marks(games)})
        AND mine.profile IS NOT NULL AND mine.counted_place IS NOT NULL
    """
    totals = f"""
        INSERT INTO profile_totals
        SELECT profile, count(*), count(*) FILTER (WHERE win > 0),
            count(*) FILTER (WHERE players = 1), count(*) FILTER (WHERE players = 1 AND win > 0)
        FROM results mine WHERE {counts} AND NOT added GROUP BY profile ORDER BY profile
        ON CONFLICT (profile) DO UPDATE
        SET {_increased("profile_totals", "games", "wins", "solo_games", "solo_wins")}
    """
    friends = f"""
        INSERT INTO friend_records SELECT profile, friend, {_GAMES_WON_LOST}
        FROM (
            SELECT mine.profile, other.profile AS friend,
                mine.counted_place AS own, other.counted_place AS theirs
            FROM results mine JOIN results other ON other.game = mine.game
            WHERE {counts} AND other.profile <> mine.profile AND other.counted_place IS NOT NULL
            AND NOT (mine.added AND other.added)
        ) AS met GROUP BY profile, friend ORDER BY profile, friend
        ON CONFLICT (friend, profile) DO UPDATE
        SET {_increased("friend_records", "games", "won", "lost")}
    """
    bots = f"""
        INSERT INTO bot_records SELECT profile, bot, {_GAMES_WON_LOST}
        FROM (
            SELECT mine.profile, other.bot,
                mine.counted_place AS own, min(other.counted_place) AS theirs
            FROM results mine JOIN results other ON other.game = mine.game
            WHERE {counts} AND NOT mine.added AND other.bot IS NOT NULL
            GROUP BY mine.game, mine.profile, mine.counted_place, other.bot
        ) AS met GROUP BY profile, bot ORDER BY profile, bot
        ON CONFLICT (profile, bot) DO UPDATE SET {_increased("bot_records", "games", "won", "lost")}
    """
    added = f"UPDATE results AS mine SET added = TRUE WHERE {counts}"
    for sql in (totals, friends, bots, added):
        yield Statement(sql, games)


def _increased(table: str, *columns: str) -> str:
    return ", ".join(f"{column} = {table}.{column} + excluded.{column}" for column in columns)
