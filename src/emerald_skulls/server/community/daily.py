"""The routes of the daily game: one's game of the day, the day's board, and `master`'s score."""

import time
from collections.abc import Iterator, Mapping
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from typing_extensions import TypedDict

from ...community.daily import place, streak
from ...community.profiles import Profile
from ...store.community import daily
from ...store.community.daily import Day, Entry
from ...store.log import StatementFailed, Store
from ...table.commands import Strict
from ...table.dice.rolls import commitment
from ...table.facts import Fact, OpenedFor
from ...table.handlers import setup
from ...table.refusal import NotAllowed, NotFound
from ...table.state import TableState
from ..api.dependencies import AnyProfile, Costly, TheCaller, TheDevice, TheProfile, TheRegistry
from ..api.error_handlers import REFUSALS
from ..api.waiting import while_wanted
from ..limits.caller import Caller
from ..refusals import no_such_table
from ..tables.codes import hashed, seat_token
from ..tables.registry import Registry
from .daily_days import RULES, Days
from .device import owner_of

router = APIRouter(responses=REFUSALS)

BOARD_LINES = 20
DATE = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"


class DailyWanted(Strict):
    """Empty: there is nothing to choose."""


class DailySeat(TypedDict):
    code: str
    seat: int
    token: str
    day: str


class DayProof(TypedDict):
    """`seed` is null until the day is over."""

    day: str
    commitment: str
    seed: str | None


class DailyResult(TypedDict):
    """`place` is null for a game that was finished after its day."""

    gears: int
    place: int | None


class OwnDaily(TypedDict):
    """`code` is null once the game's log is deleted, and `result` until the game is over."""

    code: str | None
    result: DailyResult | None


class BoardLine(TypedDict):
    """`name` and `code` are null for a deleted profile."""

    place: int
    name: str | None
    gears: int
    code: str | None
    yours: bool


class DailyView(DayProof):
    """A day as the caller may see it. `ends_in` is in seconds, and `players` counts the board.

    `board` has the best lines and then the caller's. It is null until they have finished or the
    day is over. `streak` is null without a profile. `previous` is the latest earlier day.
    """

    ends_in: float
    players: int
    board: list[BoardLine] | None
    mine: OwnDaily | None
    streak: int | None
    previous: DayProof | None


class MasterScore(TypedDict):
    gears: int


async def _the_days(request: Request) -> Days:
    days: Days = request.app.state.days
    return days


TheDays = Annotated[Days, Depends(_the_days)]


@router.post("/api/daily")
async def play_daily(
    profile: TheProfile,
    device: TheDevice,
    days: TheDays,
    registry: TheRegistry,
    caller: TheCaller,
    body: DailyWanted | None = None,
) -> DailySeat:
    """The profile's game of the day, already started. Asking again gives the same table."""
    day = await days.today()
    own = await daily.find_entry(registry.store, day.day, profile.id)
    code = own.code if own else await _open(day, profile, registry, caller)
    if code is None:
        raise no_such_table()
    caller.limits.code_was_right(caller.address, code)
    table, token = await caller.find_table(code), seat_token(device.key, code)
    await table.add_device(profile.id, hashed(token))
    return {"code": code, "seat": 0, "token": token, "day": day.day}


@router.get("/api/daily", openapi_extra={"security": [{}]})
async def look_at_day(
    profile: AnyProfile,
    days: TheDays,
    registry: TheRegistry,
    day: Annotated[str | None, Query(pattern=DATE, description="The default is today.")] = None,
) -> DailyView:
    """A day's commitment and board, and the caller's game of it."""
    store = registry.store
    found = await _stored_day(store, day) if day else await days.today()
    own = await daily.find_entry(store, found.day, profile.id) if profile else None
    scores = await daily.players_by_score(store, found.day)
    counted = await daily.counted_days(store, profile.id, found.day) if profile else None
    previous = await daily.day_before(store, found.day)
    is_open = _may_see_scores(found, own)
    return {
        **_proof(found),
        "ends_in": max(found.ends_at - time.time(), 0),
        "players": sum(scores.values()),
        "board": await _board(store, found, scores, profile, own) if is_open else None,
        "mine": _own_view(own, scores) if own else None,
        "streak": None if counted is None else streak(counted, found.day),
        "previous": _proof(previous) if previous else None,
    }


@router.get("/api/daily/{day}/master", dependencies=[Costly], openapi_extra={"security": [{}]})
async def score_of_master(
    day: Annotated[str, Path(pattern=DATE)],
    request: Request,
    profile: AnyProfile,
    days: TheDays,
    registry: TheRegistry,
) -> MasterScore:
    """What `master` made of a day's dice. Only after the caller's own game, or after the day."""
    found = await _stored_day(registry.store, day)
    own = await daily.find_entry(registry.store, day, profile.id) if profile else None
    if not _may_see_scores(found, own):
        raise NotAllowed("daily_sealed", "finish your own game of the day first", day=day)
    return {"gears": await while_wanted(request, days.master_gears(found))}


async def _open(day: Day, profile: Profile, registry: Registry, caller: Caller) -> str | None:
    """Open the profile's table. If another request has just done so, give that one's code."""

    def start(state: TableState) -> Iterator[Fact]:
        yield OpenedFor({"kind": "daily", "day": day.day, "ends_at": day.ends_at})
        yield from setup.configure(state, {"rules": RULES})
        yield from setup.start(state)

    caller.limits.new_table(caller.address)
    try:
        seats = [(profile.name, owner_of(profile))]
        code = await registry.open_table_for(seats, "en", start, day.seed)
    except StatementFailed:
        if rival := await daily.find_entry(registry.store, day.day, profile.id):
            return rival.code
        raise
    caller.opened(code)
    return code


async def _stored_day(store: Store, day: str) -> Day:
    found = await daily.find_day(store, day)
    if found is None:
        raise NotFound("no_such_day", "there was no daily game on that day")
    return found


def _is_over(day: Day) -> bool:
    return time.time() >= day.ends_at


def _may_see_scores(day: Day, own: Entry | None) -> bool:
    """Scores tell how kind the dice are, so they wait as the games do."""
    return _is_over(day) or (own is not None and own.gears is not None)


def _proof(day: Day) -> DayProof:
    seed = day.seed if _is_over(day) else None
    return {"day": day.day, "commitment": commitment(day.seed), "seed": seed}


def _own_view(own: Entry, scores: Mapping[int, int]) -> OwnDaily:
    if own.gears is None:
        return {"code": own.code, "result": None}
    own_place = place(own.gears, scores) if own.counted else None
    return {"code": own.code, "result": {"gears": own.gears, "place": own_place}}


async def _board(
    store: Store, day: Day, scores: Mapping[int, int], profile: Profile | None, own: Entry | None
) -> list[BoardLine]:
    leaders = await daily.leaders(store, day.day, BOARD_LINES)
    is_listed = profile and any(leader.profile == profile.id for leader in leaders)
    if profile and own and own.counted and own.gears is not None and not is_listed:
        leaders.append(daily.Leader(profile.id, profile.name, own.code, own.gears))
    return [
        {
            "place": place(leader.gears, scores),
            "name": leader.name,
            "gears": leader.gears,
            "code": leader.code if leader.profile else None,
            "yours": profile is not None and leader.profile == profile.id,
        }
        for leader in leaders
    ]
