"""One profile's games and figures. Every query starts from an index on the profile."""

from collections.abc import Sequence
from typing import NamedTuple

from ..log import Store
from ..statements import Row, Statement, marks

PAGE = """
    SELECT * FROM (
        SELECT sat_at, game, code, seat FROM seats
        WHERE profile = ? AND finished = FALSE AND (sat_at, game) < (?, ?)
        ORDER BY sat_at DESC, game DESC LIMIT ?
    ) AS running
    UNION ALL SELECT * FROM (
        SELECT sat_at, game, code, seat FROM results
        WHERE profile = ? AND (sat_at, game) < (?, ?)
        ORDER BY sat_at DESC, game DESC LIMIT ?
    ) AS ended
    ORDER BY sat_at DESC, game DESC LIMIT ?
"""

TOTALS = "SELECT games, wins, solo_games, solo_wins FROM profile_totals WHERE profile = ?"

ACCURACIES = """
    SELECT ended_at, accuracy FROM results WHERE profile = ? AND accuracy IS NOT NULL
    ORDER BY sat_at DESC, game DESC LIMIT ?
"""

AGAINST_FRIENDS = """
    SELECT id, name, goblin, won, lost, games - won - lost
    FROM friend_records JOIN profiles ON id = friend
    WHERE profile = ? ORDER BY games DESC, friend LIMIT ?
"""

AGAINST_BOTS = "SELECT bot, won, lost, games - won - lost FROM bot_records WHERE profile = ?"


class Entry(NamedTuple):
    """A profile's seat in one game. The first two fields order its games."""

    sat_at: float
    game: str
    code: str
    seat: int


class Finish(NamedTuple):
    """What a list of games needs of a row of `results`."""

    game: str
    name: str
    bot: str | None
    gears: int
    opposition: int | None
    place: int
    counted: str
    win: float
    accuracy: float | None
    ended_at: float
    occasion: str | None


async def page(store: Store, profile: str, before: tuple[float, str], most: int) -> list[Entry]:
    """A profile's games that come after `before` in the list, where the newest is first."""
    part = (profile, *before, most)
    return [Entry(*row) for row in await store.query(Statement(PAGE, (*part, *part, most)))]


async def listings(store: Store, codes: Sequence[str]) -> dict[str, str]:
    """By game: the listing of each of these tables that still has its log."""
    sql = f"SELECT game, listed FROM listings WHERE code IN ({marks(codes)})"
    return dict(await store.query(Statement(sql, codes)))


async def finishes(store: Store, games: Sequence[str]) -> dict[str, list[Finish]]:
    """By game: every seat's result in order, for those of these games that are over."""
    sql = f"SELECT {', '.join(Finish._fields)} FROM results WHERE game IN ({marks(games)})"
    found: dict[str, list[Finish]] = {}
    for row in await store.query(Statement(f"{sql} ORDER BY game, seat", games)):
        found.setdefault(row[0], []).append(Finish(*row))
    return found


async def totals(store: Store, profile: str) -> Row:
    """Games, wins, solo games and solo wins."""
    return next(iter(await store.query(Statement(TOTALS, (profile,)))), (0, 0, 0, 0))


async def accuracies(store: Store, profile: str, most: int) -> list[Row]:
    """The end and the accuracy of the latest games that have one, oldest first."""
    return sorted(await store.query(Statement(ACCURACIES, (profile, most))))


async def against_friends(store: Store, profile: str, most: int) -> list[Row]:
    """Each friend's id, name and goblin, and the games won, lost and tied against them."""
    return await store.query(Statement(AGAINST_FRIENDS, (profile, most)))


async def against_bots(store: Store, profile: str) -> list[Row]:
    """Each level, and the games ended ahead of, behind and level with its best bot in the game."""
    return await store.query(Statement(AGAINST_BOTS, (profile,)))
