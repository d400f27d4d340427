"""A season's standings: the stored ones, brought up to date with the games that followed."""

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple
from weakref import WeakValueDictionary

from ....community.ratings import Places, Standing, after_games
from ....store.community import club_games
from ....store.community.club_games import Covered
from ....store.log import Store, StoreAway
from ....store.statements import Row
from ....table.refusal import NotFound

GAMES_AT_ONCE = 10
"""How many games are rated before the tables get a turn on the event loop."""

_updating: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
"""By club and season. It only spares repeated work: the store keeps the standings right."""


class SeasonStandings(NamedTuple):
    """`games` is how many have counted, and `members` is by member number."""

    started_at: float
    ended_at: float | None
    games: int
    members: dict[int, Standing]


async def season_standings(store: Store, club: str, number: int) -> SeasonStandings:
    async with _updating.setdefault((club, number), asyncio.Lock()):
        season = await club_games.read_season(store, club, number)
        if season is None:
            raise NotFound("no_such_season", "the club has no such season")
        counted, members = _decoded(season.covered.standings)
        if rows := await club_games.places_after(store, club, number, season.covered):
            games = _games(rows)
            for start in range(0, len(games), GAMES_AT_ONCE):
                members = after_games(members, games[start : start + GAMES_AT_ONCE])
                await asyncio.sleep(0)
            counted += sum(len(places) > 1 for places in games)
            last_ended, last_game = rows[-1][:2]
            stored = json.dumps([counted, members])
            covered = Covered(season.covered.games + len(games), last_ended, last_game, stored)
            with suppress(StoreAway):  # A full disk can still be read.
                await club_games.store_standings(store, club, number, season.strikes, covered)
    return SeasonStandings(season.started_at, season.ended_at, counted, members)


def _decoded(stored: str | None) -> tuple[int, dict[int, Standing]]:
    counted, members = json.loads(stored) if stored else (0, {})
    return counted, {int(number): Standing(*fields) for number, fields in members.items()}


def _games(rows: Iterable[Row]) -> list[Places]:
    return [
        {member: place for _, _, member, place in seats if member is not None}
        for _, seats in groupby(rows, key=lambda row: row[1])
    ]
