"""The routes of My games: a profile's games, and its figures. Neither loads a table."""

import json
import sys
from statistics import fmean
from typing import Annotated, Literal, cast

from fastapi import APIRouter, Query
from typing_extensions import TypedDict

from ...bots import LEVELS
from ...community.results import Counted
from ...store.community import games
from ...store.community.games import Entry, Finish
from ...table.facts import Occasion
from ...table.views.types import Stage
from ..api.dependencies import Costly, TheProfile, TheRegistry
from ..api.error_handlers import REFUSALS
from ..tables.results import Listed, ListedPlayer

router = APIRouter(responses=REFUSALS)

LONGEST_PAGE = 100
ACCURACIES_SHOWN = 100
FRIENDS_SHOWN = 50

Before = Annotated[
    str | None,
    Query(pattern=r"^[0-9]{1,12}\.[0-9]{1,9}~[A-Za-z0-9-]{1,40}$", description="A page's `next`."),
]


class MyResult(TypedDict):
    """`place` and `winners` follow the final score. `won` is how it counts: see `counted`."""

    place: int
    winners: list[int]
    won: bool
    counted: Counted
    ended_at: float


class MyGame(TypedDict):
    """One game of a profile. Times are seconds since 1970, and `seat` is the profile's.

    `to_move` has the seats whose go it is. `playable` is false once the game is over or was
    `closed` at a club night, or the seat was left or reissued. `accuracy` is null until the review
    is done, and if another played the seat. Without `has_log`, the table and its review are gone.
    `day` is that of a daily game.
    """

    code: str
    stage: Stage
    sat_at: float
    seat: int
    players: list[ListedPlayer]
    opposition: int | None
    to_move: list[int]
    paused: bool
    closed: bool
    playable: bool
    result: MyResult | None
    accuracy: float | None
    has_log: bool
    occasion: Literal["daily", "club"] | None
    day: str | None


class MyGames(TypedDict):
    """`next` is the `before` of the following page, or null on the last."""

    games: list[MyGame]
    next: str | None


class AccuracyPoint(TypedDict):
    ended_at: float
    accuracy: float


class HeadToHead(TypedDict):
    """The games that the profile ended ahead of, behind and level with someone."""

    won: int
    lost: int
    tied: int


class FriendRecord(HeadToHead):
    id: str
    name: str
    goblin: int


class BotRecord(HeadToHead):
    level: str


class MyFigures(TypedDict):
    """Of the finished games that count, solo ones included. A shared win is a win.

    `accuracies` has the latest games, oldest first, and `accuracy` is their mean. `friends` has
    those met most often.
    """

    games: int
    wins: int
    solo_games: int
    solo_wins: int
    accuracy: float | None
    accuracies: list[AccuracyPoint]
    friends: list[FriendRecord]
    bots: list[BotRecord]


@router.get("/api/profiles/me/games", dependencies=[Costly])
async def my_games(
    profile: TheProfile,
    registry: TheRegistry,
    before: Before = None,
    limit: Annotated[int, Query(ge=1, le=LONGEST_PAGE)] = 50,
) -> MyGames:
    """The profile's games, running or finished, newest first by when it sat down."""
    store = registry.store
    moment, _, game = (before or f"{sys.maxsize}~").partition("~")
    entries = await games.page(store, profile.id, (float(moment), game), limit + 1)
    if not entries:
        return {"games": [], "next": None}
    shown = entries[:limit]
    # In this order, a game that ends meanwhile is found with its result.
    listings = await games.listings(store, [entry.code for entry in shown])
    finishes = await games.finishes(store, [entry.game for entry in shown])
    found = []
    for entry in shown:
        if entry.game in finishes:
            found.append(_finished(entry, finishes[entry.game], entry.game in listings))
        elif entry.game in listings:
            found.append(_running(entry, json.loads(listings[entry.game])))
    last = shown[-1]
    return {"games": found, "next": f"{last.sat_at!r}~{last.game}" if entries[limit:] else None}


@router.get("/api/profiles/me/figures", dependencies=[Costly])
async def my_figures(profile: TheProfile, registry: TheRegistry) -> MyFigures:
    """The profile's wins, its accuracy over time, and its record against friends and bots."""
    store = registry.store
    played, wins, solo_games, solo_wins = await games.totals(store, profile.id)
    accuracies = await games.accuracies(store, profile.id, ACCURACIES_SHOWN)
    friends = await games.against_friends(store, profile.id, FRIENDS_SHOWN)
    bots = {level: counts for level, *counts in await games.against_bots(store, profile.id)}
    return {
        "games": played,
        "wins": wins,
        "solo_games": solo_games,
        "solo_wins": solo_wins,
        "accuracy": fmean(share for _, share in accuracies) if accuracies else None,
        "accuracies": [{"ended_at": ended, "accuracy": share} for ended, share in accuracies],
        "friends": [
            {"id": friend, "name": name, "goblin": goblin, **_head_to_head(*counts)}
            for friend, name, goblin, *counts in friends
        ],
        "bots": [
            {"level": level, **_head_to_head(*bots[level])} for level in LEVELS if level in bots
        ],
    }


def _head_to_head(won: int, lost: int, tied: int) -> HeadToHead:
    return {"won": won, "lost": lost, "tied": tied}


def _running(entry: Entry, listed: Listed) -> MyGame:
    return {
        **_basics(entry, listed["occasion"]),
        "stage": "lobby" if listed["players"][0]["gears"] is None else "playing",
        "players": listed["players"],
        "opposition": listed["opposition"],
        "to_move": listed["to_move"],
        "paused": listed["paused"],
        "closed": listed["closed"],
        "playable": not listed["closed"] and entry.seat not in listed["shut_out"],
    }


def _finished(entry: Entry, seats: list[Finish], has_log: bool) -> MyGame:
    own = seats[entry.seat]
    return {
        **_basics(entry, json.loads(own.occasion) if own.occasion else None),
        "stage": "over",
        "players": [{"name": each.name, "bot": each.bot, "gears": each.gears} for each in seats],
        "opposition": own.opposition,
        "result": {
            "place": own.place,
            "winners": [seat for seat, each in enumerate(seats) if each.place == 1],
            "won": own.win > 0,
            "counted": cast("Counted", own.counted),
            "ended_at": own.ended_at,
        },
        "accuracy": own.accuracy,
        "has_log": has_log,
    }


def _basics(entry: Entry, occasion: Occasion | None) -> MyGame:
    """What every game starts from. It names no club, as a guest at its table has no link to it."""
    return {
        "code": entry.code,
        "stage": "lobby",
        "sat_at": entry.sat_at,
        "seat": entry.seat,
        "players": [],
        "opposition": None,
        "to_move": [],
        "paused": False,
        "closed": False,
        "playable": False,
        "result": None,
        "accuracy": None,
        "has_log": True,
        "occasion": occasion["kind"] if occasion else None,
        "day": occasion["day"] if occasion and occasion["kind"] == "daily" else None,
    }
