"""The routes by which a founder starts a club night, deals its rounds, and ends it."""

import time
from dataclasses import replace

from fastapi import APIRouter
from typing_extensions import TypedDict

from ....community.clubs import Club
from ....community.nights import (
    LONGEST_NIGHT_SECONDS,
    MOST_PRESENT,
    MOST_ROUNDS,
    NIGHTS_KEPT,
    night_link,
)
from ....community.seating import table_count
from ....store.community import nights
from ....store.log import Store
from ....table.commands import Length, Small, Strict
from ....table.refusal import NotFound, Refused
from ...api.dependencies import Costly, TheCaller, TheRegistry
from ...api.error_handlers import REFUSALS
from ...limits.storage import NEW_TABLE_BYTES
from ..clubs.access import TheClub, TheFounder
from .access import TheVisit
from .rounds import Rounds, deal_round, read_present, read_rounds
from .view import NightView, night_view

router = APIRouter(responses=REFUSALS)

NIGHT_BYTES = MOST_ROUNDS * table_count(MOST_PRESENT) * NEW_TABLE_BYTES
"""A night pays at its start for all the tables that it can open, so no limit ever stops a deal."""


class NewNight(Strict):
    length: Length = "full"


class RoundToFollow(Strict):
    after: Small


class TableToClose(Strict):
    round: Small
    table: Small


class LatestNight(TypedDict):
    """`link` is null if the club has had no night. Routes take it as `X-Night-Link`."""

    link: str | None
    open: bool


@router.get("/api/club/night")
async def latest_night(club: TheClub, registry: TheRegistry) -> LatestNight:
    """The club's latest night."""
    return await _latest(registry.store, club)


@router.post("/api/club/night")
async def start_night(
    body: NewNight, club: TheClub, founder: TheFounder, registry: TheRegistry, caller: TheCaller
) -> LatestNight:
    """Start a night whose games have this `length`. If one is open, that one is the answer."""
    caller.limits.store(caller.address, NIGHT_BYTES)
    now = time.time()
    until = now + LONGEST_NIGHT_SECONDS
    await nights.start(registry.store, club.id, body.length, now, until, NIGHTS_KEPT)
    return await _latest(registry.store, club)


@router.post("/api/night/rounds", dependencies=[Costly])
async def deal(body: RoundToFollow, visit: TheVisit, registry: TheRegistry) -> NightView:
    """Deal the round that follows `after`, and start its games. Asking again changes nothing."""
    visit.check_founder()
    visit.check_open()
    rounds = await read_rounds(registry, visit)
    if body.after > len(rounds):
        raise _round_not_over()
    if body.after == len(rounds):
        _check_round_over(rounds)
        if len(rounds) >= MOST_ROUNDS:
            message = f"a club night has at most {MOST_ROUNDS} rounds"
            raise Refused("too_many_rounds", message, most=MOST_ROUNDS)
        present = await read_present(registry, visit)
        if len(present) < 2:
            raise Refused("too_few_present", "a round needs two people who have checked in")
        await deal_round(registry, visit, present, rounds)
    return await night_view(registry, visit)


@router.post("/api/night/close")
async def close_table(body: TableToClose, visit: TheVisit, registry: TheRegistry) -> NightView:
    """Stop a table for good, and rank it by its gears. A finished game stays as it is."""
    visit.check_founder()
    visit.check_open()
    rounds = await read_rounds(registry, visit)
    if not (0 < body.round <= len(rounds) and 0 < body.table <= len(rounds[body.round - 1])):
        raise NotFound("no_such_night_table", "this club night has no such table")
    table = rounds[body.round - 1][body.table - 1].stored
    if not table.places and (places := await (await registry.find(table.code)).halt()):
        await nights.close_table(registry.store, visit.night.id, table.code, places)
    return await night_view(registry, visit)


@router.post("/api/night/end")
async def end_night(visit: TheVisit, registry: TheRegistry) -> NightView:
    """Make the standings final. Every table must be done."""
    visit.check_founder()
    if not visit.over:
        _check_round_over(await read_rounds(registry, visit))
        await nights.end(registry.store, visit.night.id)
    return await night_view(registry, replace(visit, night=visit.night._replace(open_until=0)))


async def _latest(store: Store, club: Club) -> LatestNight:
    night = await nights.latest(store, club.id)
    if night is None:
        return {"link": None, "open": False}
    return {"link": night_link(club, night.id.night), "open": night.open_until > time.time()}


def _check_round_over(rounds: Rounds) -> None:
    if rounds and not all(table.places for table in rounds[-1]):
        raise _round_not_over()


def _round_not_over() -> Refused:
    return Refused("round_not_over", "a table is still playing; wait for it, or close it")
