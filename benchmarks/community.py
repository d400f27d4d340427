"""Times My games, a season table and the day's board, on a large database and a tenth of it.

python -m benchmarks.community [--store sqlite] [--store postgres]
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from emerald_skulls.community.clubs import ID_LENGTH
from emerald_skulls.server.tables.codes import hashed
from emerald_skulls.store.community import clubs, daily, profiles, totals
from emerald_skulls.store.opening import open_store
from emerald_skulls.store.statements import Statement
from tests.postgres import running_postgres
from tests.servers import running_server

RESULTS = 100_000
RESULTS_PER_PROFILE = 10
MEMBERS = 100
ROWS_AT_ONCE = 1000
REQUESTS = 100
CLUB, SECRET, KEY, DAY = "c" * ID_LENGTH, "secret", "key", "2026-01-01"

# Each route, and a check that its answer is a full one.
ROUTES = {
    "My games": ("/api/profiles/me/games", lambda answer: len(answer["games"]) == 50),
    "A season table": ("/api/club/seasons/1", lambda answer: len(answer["rows"]) == MEMBERS),
    "The day's board": (f"/api/daily?day={DAY}", lambda answer: len(answer["board"]) >= 20),
    "My figures": ("/api/profiles/me/figures", lambda answer: answer["friends"]),
}

NUMBERS = "WITH RECURSIVE n (i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?)"
SEATS = "(SELECT 0 AS seat UNION ALL SELECT 1 UNION ALL SELECT 2) AS three"
INTO_RESULTS = """
    INSERT INTO results (
        game, seat, code, profile, name, players, gears, place, counted_place, rated_place, win,
        ended_at, sat_at, accuracy, counted, reissued, stood_in, vacated, house_rules
    )
"""
PLAYED = "80, 'played', FALSE, FALSE, FALSE, FALSE"

EACH_PROFILE = [
    "INSERT INTO profiles SELECT 'p' || i, 'Player ' || i, i % 8, {now} FROM n WHERE i > 0",
    f"""
    INSERT INTO daily_games (day, profile, gears, ended_at, counted)
    SELECT '{DAY}', 'p' || i, i * 37 % 90, i, TRUE FROM n
    """,
    f"""
    {INTO_RESULTS} SELECT 'daily-' || i, 0, 'D' || i, 'p' || i, 'Player', 1, i * 37 % 90,
    1, 1, 1, 1, i + 0.5, i + 0.5, {PLAYED} FROM n
    """,
]

# Every tenth game is the club's. The profile that asks, p0, also sits in every thirtieth.
EACH_GAME = [
    f"""
    {INTO_RESULTS} SELECT 'game-' || i, seat, 'G' || i, 'p' || CASE
        WHEN i % 10 = 0 THEN (i / 10 * 7 + seat * 13) % {MEMBERS}
        WHEN i % 30 = 1 AND seat = 0 THEN 0
        ELSE 1 + (i * 7 + seat * 11) % ({{profiles}} - 1) END,
    'Player', 3, 40 - (i + seat) % 3, 1 + (i + seat) % 3, 1 + (i + seat) % 3, 1 + (i + seat) % 3,
    CASE WHEN (i + seat) % 3 = 0 THEN 1 ELSE 0 END, i + 1, i + 1, {PLAYED} FROM n, {SEATS}
    """,
    f"""
    INSERT INTO club_games (game, club, season, ended_at, house_rules)
    SELECT 'game-' || i, '{CLUB}', 1, i + 1, FALSE FROM n WHERE i % 10 = 0
    """,
    f"""
    INSERT INTO club_places (game, seat, member, place)
    SELECT 'game-' || i, seat, 1 + (i / 10 * 7 + seat * 13) % {MEMBERS}, 1 + (i + seat) % 3
    FROM n, {SEATS} WHERE i % 10 = 0
    """,
]

SCORES = "INSERT INTO daily_scores SELECT day, gears, count(*) FROM daily_games GROUP BY day, gears"


async def fill(db, results):
    """Store so many results: a daily game for each profile, and the rest in games of three."""
    store, now = open_store(db), time.time()
    people = results // RESULTS_PER_PROFILE

    async def for_each(count, statements):
        texts = [f"{NUMBERS} {sql.format(now=now, profiles=people)}" for sql in statements]
        for first in range(0, count, ROWS_AT_ONCE):
            span = (first, min(first + ROWS_AT_ONCE, count))
            await store.transact([Statement(text, span) for text in texts])

    await profiles.add(store, "p0", "Player 0", 0, hashed(KEY), now)
    await clubs.found(store, CLUB, SECRET, "Club", "p0", now, 1)
    await for_each(people, EACH_PROFILE)
    for number in range(1, MEMBERS):
        await clubs.join(store, CLUB, f"p{number}", now, MEMBERS, 1)
    await for_each((results - people) // 3, EACH_GAME)
    games = [game for (game,) in await store.query(Statement("SELECT DISTINCT game FROM results"))]
    for first in range(0, len(games), ROWS_AT_ONCE):
        await store.transact(list(totals.add_up(games[first : first + ROWS_AT_ONCE])))
    await store.transact([daily.add_day(daily.Day(DAY, "00" * 32, now + 3600)), Statement(SCORES)])
    if store.shared:
        await store.transact([Statement("ANALYZE")])  # As autovacuum would have by now.
    await store.close()


def milliseconds(http, path, is_full):
    began = time.perf_counter()
    answer = http.get(path)
    took = time.perf_counter() - began
    assert is_full(answer.raise_for_status().json()), f"{path} gave too little"
    return 1000 * took


def measure(store, running):
    """Prints a line for each route. The two servers are asked in turn, so noise falls on both."""
    postgres = running.enter_context(running_postgres()) if store == "postgres" else None
    clients = []
    for size in (RESULTS // 10, RESULTS):
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        db = postgres.new_database() if postgres else str(folder / "tables.db")
        asyncio.run(fill(db, size))
        server = running.enter_context(running_server(folder, "--db", db, "--limits", 0))
        clients.append(running.enter_context(server.client()))
        clients[-1].headers.update({"X-Profile-Key": KEY, "X-Club-Link": CLUB + SECRET})
    for name, route in ROUTES.items():
        first, *later = [
            [milliseconds(http, *route) for http in clients] for _ in range(1 + REQUESTS)
        ]
        small, large = zip(*later, strict=True)
        median, baseline = statistics.median(large), statistics.median(small)
        print(
            f"{store}, {name}: {median:.1f} ms (median), "
            f"{statistics.quantiles(large, n=20)[-1]:.1f} ms (95th percentile), "
            f"{first[1]:.0f} ms the first time; {median / baseline:.2f} times the "
            f"{baseline:.1f} ms with a tenth of the data",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", action="append", choices=["sqlite", "postgres"])
    options = parser.parse_args()
    for store in options.store or ["sqlite", "postgres"]:
        with ExitStack() as running:
            measure(store, running)


if __name__ == "__main__":
    main()
