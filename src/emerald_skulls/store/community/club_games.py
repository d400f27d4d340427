"""A club's tables, its finished games, and the standings that are stored for each season.

A season's games are in the order of `(ended_at, game)`. Its row in `club_seasons` has the
`standings` after the first `covered` of them, of which `(last_ended, last_game)` is the last.
`strikes` counts the times that a strike has cleared those standings.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..log import Store
from ..statements import Row, Statement

SCHEMA = """
    CREATE TABLE club_tables (
        code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE
    );
    CREATE INDEX club_tables_of_club ON club_tables (club);
    CREATE TABLE club_seats (
        code TEXT NOT NULL REFERENCES club_tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        member INTEGER NOT NULL,
        PRIMARY KEY (code, seat)
    );
    CREATE TABLE club_games (
        game TEXT PRIMARY KEY,
        club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
        season INTEGER NOT NULL,
        ended_at DOUBLE PRECISION NOT NULL,
        house_rules BOOLEAN NOT NULL,
        struck BOOLEAN NOT NULL DEFAULT FALSE
    );
    CREATE INDEX club_games_in_order ON club_games (club, season, ended_at, game);
    CREATE TABLE club_places (
        game TEXT NOT NULL REFERENCES club_games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        member INTEGER NOT NULL,
        place INTEGER NOT NULL,
        PRIMARY KEY (game, seat)
    );
"""
"""`club_tables` has the unfinished tables. `club_seats` and `club_places` have members' numbers
and no profiles, so that deleting a profile changes nobody's rating."""


class Covered(NamedTuple):
    """Stored standings, as JSON, and the games that they cover."""

    games: int = 0
    last_ended: float = 0
    last_game: str = ""
    standings: str | None = None


class Season(NamedTuple):
    started_at: float
    ended_at: float | None
    strikes: int
    covered: Covered


def table_opened(club: str, code: str) -> Statement:
    sql = "INSERT INTO club_tables SELECT ?, id FROM clubs WHERE id = ? ON CONFLICT DO NOTHING"
    return Statement(sql, (code, club))


def game_started(code: str) -> Statement:
    """Fix who is rated, or a loser would delete their profile, and a guest join only to win."""
    sql = """
        INSERT INTO club_seats SELECT t.code, s.seat, m.number
        FROM club_tables t JOIN seats s ON s.code = t.code
        JOIN club_members m ON m.club = t.club AND m.profile = s.profile
        WHERE t.code = ? AND m.state <> 'removed' ON CONFLICT DO NOTHING
    """
    return Statement(sql, (code,))


def game_ended(club: str, code: str, game: str) -> Iterator[Statement]:
    """Put a stored result into the season that is running, if the club is still there."""
    yield Statement(
        """
        INSERT INTO club_games (game, club, season, ended_at, house_rules)
        SELECT r.game, c.id, c.season, r.ended_at, r.house_rules FROM clubs c, results r
        WHERE c.id = ? AND r.game = ? AND r.seat = 0 ON CONFLICT DO NOTHING
        """,
        (club, game),
    )
    yield Statement(
        """
        INSERT INTO club_places (game, seat, member, place)
        SELECT r.game, r.seat, s.member, r.rated_place
        FROM results r JOIN club_seats s ON s.code = r.code AND s.seat = r.seat
        WHERE r.game = ? AND r.rated_place IS NOT NULL ON CONFLICT DO NOTHING
        """,
        (game,),
    )
    yield Statement("DELETE FROM club_tables WHERE code = ?", (code,))


async def open_tables(store: Store, club: str, profile: str, since: float, most: int) -> list[Row]:
    """The code, stage and listing of each table in use since then, and if `profile` sits there."""
    sql = """
        SELECT t.code, l.stage, l.listed,
            EXISTS (SELECT 1 FROM seats WHERE code = t.code AND profile = ?)
        FROM club_tables c JOIN tables t ON t.code = c.code JOIN listings l ON l.code = c.code
        WHERE c.club = ? AND t.written_at > ? AND l.stage <> 'closed'
        ORDER BY t.written_at DESC LIMIT ?
    """
    return await store.query(Statement(sql, (profile, club, since, most)))


async def read_season(store: Store, club: str, season: int) -> Season | None:
    """A season, with its stored standings unless they have missed a game.

    That happens when a game's commit is overtaken by that of a game which ended later.
    """
    sql = """
        SELECT s.started_at,
            (SELECT started_at FROM club_seasons WHERE club = s.club AND season = s.season + 1),
            s.strikes, s.covered, s.last_ended, s.last_game, s.standings,
            (
                SELECT count(*) FROM club_games
                WHERE club = s.club AND season = s.season
                AND (ended_at, game) <= (s.last_ended, s.last_game)
            )
        FROM club_seasons s WHERE s.club = ? AND s.season = ?
    """
    rows = await store.query(Statement(sql, (club, season)))
    if not rows:
        return None
    started_at, ended_at, strikes, *stored, games_by_then = rows[0]
    covered = Covered(*stored)
    is_whole = covered.games == games_by_then
    return Season(started_at, ended_at, strikes, covered if is_whole else Covered())


async def places_after(store: Store, club: str, season: int, covered: Covered) -> list[Row]:
    """The end, game, member and place of each seat in the later games, in order.

    A game with nothing to rate has one row, with no member.
    """
    sql = """
        SELECT g.ended_at, g.game, p.member, p.place
        FROM club_games g
        LEFT JOIN club_places p ON p.game = g.game AND NOT g.struck AND NOT g.house_rules
        WHERE g.club = ? AND g.season = ? AND (g.ended_at, g.game) > (?, ?)
        ORDER BY g.ended_at, g.game
    """
    return await store.query(Statement(sql, (club, season, covered.last_ended, covered.last_game)))


async def store_standings(
    store: Store, club: str, season: int, strikes: int, covered: Covered
) -> None:
    """Keep these standings, unless a game was struck meanwhile or others cover more."""
    sql = """
        UPDATE club_seasons SET covered = ?, last_ended = ?, last_game = ?, standings = ?
        WHERE club = ? AND season = ? AND strikes = ? AND covered <= ?
    """
    await store.transact([Statement(sql, (*covered, club, season, strikes, covered.games))])


async def season_of(store: Store, club: str, game: str) -> int | None:
    sql = "SELECT season FROM club_games WHERE club = ? AND game = ?"
    rows = await store.query(Statement(sql, (club, game)))
    return int(rows[0][0]) if rows else None


async def strike(store: Store, club: str, season: int, game: str, *, struck: bool) -> None:
    """Strike a game or restore it, and clear its season's standings."""
    clear = """
        UPDATE club_seasons
        SET strikes = strikes + 1, covered = 0, last_ended = 0, last_game = '', standings = NULL
        WHERE club = ? AND season = ?
    """
    await store.transact(
        [
            Statement("UPDATE club_games SET struck = ? WHERE game = ?", (struck, game)),
            Statement(clear, (club, season)),
        ]
    )


async def latest_games(store: Store, club: str, season: int, skipped: int, most: int) -> list[Row]:
    """A row for each seat of these games, the newest game and its winner first.

    Each has the game's id, code, end, house rules and strike, and then the seat's name, place and
    member.
    """
    sql = """
        SELECT g.game, r.code, g.ended_at, g.house_rules, g.struck,
            r.name, coalesce(r.counted_place, r.place) AS shown_place, p.member
        FROM (
            SELECT * FROM club_games WHERE club = ? AND season = ?
            ORDER BY ended_at DESC, game DESC LIMIT ? OFFSET ?
        ) g
        JOIN results r ON r.game = g.game
        LEFT JOIN club_places p ON p.game = r.game AND p.seat = r.seat
        ORDER BY g.ended_at DESC, g.game DESC, shown_place, r.seat
    """
    return await store.query(Statement(sql, (club, season, most, skipped)))
