"""Which profile sits where, and how each finished game ended."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..log import DELETED_AT_ONCE, Store
from ..statements import Statement, marks
from .totals import add_up

SCHEMA = """
    CREATE TABLE listings (
        code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        game TEXT NOT NULL,
        stage TEXT NOT NULL,
        listed TEXT NOT NULL
    );
    CREATE TABLE seats (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        game TEXT NOT NULL,
        sat_at DOUBLE PRECISION NOT NULL,
        finished BOOLEAN NOT NULL DEFAULT FALSE,
        PRIMARY KEY (code, profile)
    );
    CREATE INDEX seats_of_profile ON seats (profile, finished, sat_at, game);
    CREATE TABLE results (
        game TEXT NOT NULL,
        seat INTEGER NOT NULL,
        code TEXT NOT NULL,
        profile TEXT REFERENCES profiles ON DELETE SET NULL,
        bot TEXT,
        name TEXT NOT NULL,
        players INTEGER NOT NULL,
        gears INTEGER NOT NULL,
        opposition INTEGER,
        place INTEGER NOT NULL,
        counted TEXT NOT NULL,
        counted_place INTEGER,
        rated_place INTEGER,
        win DOUBLE PRECISION NOT NULL,
        reissued BOOLEAN NOT NULL,
        stood_in BOOLEAN NOT NULL,
        vacated BOOLEAN NOT NULL,
        house_rules BOOLEAN NOT NULL,
        ended_at DOUBLE PRECISION NOT NULL,
        occasion TEXT,
        sat_at DOUBLE PRECISION,
        accuracy DOUBLE PRECISION,
        added BOOLEAN NOT NULL DEFAULT FALSE,
        PRIMARY KEY (game, seat)
    );
    CREATE INDEX results_of_profile ON results (profile, sat_at, game) WHERE profile IS NOT NULL;
    CREATE TABLE reviews_due (
        code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        game TEXT NOT NULL,
        due DOUBLE PRECISION NOT NULL,
        tries INTEGER NOT NULL
    );
    CREATE INDEX reviews_by_time ON reviews_due (due);
"""
"""`listings`, `seats` and `reviews_due` go with a table's log. `results` outlives it."""


class Result(NamedTuple):
    """One seat of a finished game: a row of `results`.

    `game` names the game for good, which `code` does not. `bot` is the level of a seat that began
    as a bot's. `place` follows the final score. `counted`, `counted_place` and `win` allow for
    seats that were left, stood in for or taken over: see `community.results`.

    A rating needs only `rated_place`, where lower is better. It is `counted_place` for a seat
    that had its profile at the start, and None for any other. `house_rules` leaves the pot aside.
    `occasion` is JSON.
    """

    game: str
    seat: int
    code: str
    profile: str | None
    bot: str | None
    name: str
    players: int
    gears: int
    opposition: int | None
    place: int
    counted: str
    counted_place: int | None
    rated_place: int | None
    win: float
    reissued: bool
    stood_in: bool
    vacated: bool
    house_rules: bool
    ended_at: float
    occasion: str | None


def list_table(code: str, game: str, stage: str, listed: str) -> Statement:
    return Statement(
        """
        INSERT INTO listings VALUES (?, ?, ?, ?)
        ON CONFLICT (code) DO UPDATE SET stage = excluded.stage, listed = excluded.listed
        """,
        (code, game, stage, listed),
    )


def seat_profiles(
    code: str, game: str, seats: Mapping[str, int], now: float
) -> Iterator[Statement]:
    """Make these the table's profiles, but for any that has been deleted."""
    staying = ["", *seats]
    yield Statement(
        f"DELETE FROM seats WHERE code = ? AND profile NOT IN ({marks(staying)})", (code, *staying)
    )
    for profile, seat in seats.items():
        yield Statement(
            """
            INSERT INTO seats (code, profile, seat, game, sat_at)
            SELECT ?, id, ?, ?, ? FROM profiles WHERE id = ?
            ON CONFLICT (code, profile) DO UPDATE SET seat = excluded.seat
            """,
            (code, seat, game, now, profile),
        )


def store_results(rows: Sequence[Result]) -> Iterator[Statement]:
    """Store a game's results unless they are there, and give each to the profile in its seat.

    So the same statements serve the last move, and a seat that is tied after it.
    """
    code, game = rows[0].code, rows[0].game
    values = ", ".join(f"({marks(row)})" for row in rows)
    yield Statement(
        f"INSERT INTO results ({', '.join(Result._fields)}) VALUES {values} ON CONFLICT DO NOTHING",
        [value for row in rows for value in row._replace(profile=None)],
    )
    tied = [row.seat for row in rows if row.profile]
    if not tied:
        return
    yield Statement(
        """
        UPDATE results SET profile = seats.profile,
            sat_at = CASE WHEN seats.sat_at < ended_at THEN seats.sat_at ELSE ended_at END
        FROM seats
        WHERE results.game = ? AND seats.code = ? AND seats.seat = results.seat AND NOT finished
        """,
        (game, code),
    )
    # A profile that was deleted during the game leaves no name either.
    yield Statement(
        f"""
        UPDATE results SET name = '' WHERE game = ? AND profile IS NULL AND seat IN ({marks(tied)})
        """,
        (game, *tied),
    )
    yield from add_up([game])
    yield Statement("UPDATE seats SET finished = TRUE WHERE code = ?", (code,))
    yield Statement(
        "INSERT INTO reviews_due VALUES (?, ?, ?, 0) ON CONFLICT DO NOTHING",
        (code, game, rows[0].ended_at),
    )


def last_written(code: str) -> Statement:
    return Statement("SELECT written_at FROM tables WHERE code = ?", (code,))


def blank_names(profile: str) -> Statement:
    """Take a profile's name out of its results, before it is deleted."""
    return Statement("UPDATE results SET name = '' WHERE profile = ?", (profile,))


def next_review(now: float) -> Statement:
    sql = "SELECT code, game, tries FROM reviews_due WHERE due <= ? ORDER BY due LIMIT 1"
    return Statement(sql, (now,))


def put_review_off(code: str, tries: int, until: float) -> Statement:
    """Changes no row if another process has taken this try."""
    sql = "UPDATE reviews_due SET due = ?, tries = tries + 1 WHERE code = ? AND tries = ?"
    return Statement(sql, (until, code, tries))


def store_accuracies(code: str, game: str, by_seat: Sequence[float | None]) -> list[Statement]:
    """Store the accuracy of each seat that one person played throughout, and end the review."""
    sql = """
        UPDATE results SET accuracy = ? WHERE game = ? AND seat = ?
        AND bot IS NULL AND counted = 'played' AND NOT stood_in
    """
    return [
        *(Statement(sql, (accuracy, game, seat)) for seat, accuracy in enumerate(by_seat)),
        Statement("DELETE FROM reviews_due WHERE code = ? AND game = ?", (code, game)),
    ]


async def forget_unclaimed(store: Store) -> None:
    """Delete the results of the games that have neither a log nor a profile left, in batches."""
    unclaimed = """
        SELECT game FROM results own WHERE seat = 0 AND profile IS NULL AND game > ?
        AND NOT EXISTS (SELECT 1 FROM results WHERE game = own.game AND profile IS NOT NULL)
        AND NOT EXISTS (SELECT 1 FROM tables WHERE code = own.code)
        ORDER BY game LIMIT ?
    """
    after = ""
    while rows := await store.query(Statement(unclaimed, (after, DELETED_AT_ONCE))):
        games = [game for (game,) in rows]
        sql = f"DELETE FROM results WHERE game IN ({marks(games)})"
        await store.transact([Statement(sql, games)])
        after = games[-1]
