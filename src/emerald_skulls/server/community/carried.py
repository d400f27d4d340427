"""The routes that keep a profile's browsers in step, and carry over what one held before."""

import json
import time
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from ...community.profiles import LONGEST_SOLO_NOTE, MOST_SOLO_NOTES
from ...store.community import carried
from ...table.commands import Strict
from ...table.refusal import NotFound, NotSeated, Refused
from ..api.dependencies import AnyProfile, Costly, TheCaller, TheDevice, TheProfile, TheRegistry
from ..api.error_handlers import REFUSALS
from ..api.overviews import REQUESTS_PER_TABLE, HeldSeats
from ..tables.codes import hashed, read_code
from .device import owner_of
from .profiles import ProfileView, profile_view

router = APIRouter(responses=REFUSALS)

MOST_UNFINISHED = 50
NOTES_PER_REQUEST = 50


class GivingUp(Strict):
    code: Annotated[str, Field(max_length=100)]
    given_up: bool = True


class NewSoloNote(Strict):
    id: Annotated[str, Field(pattern=r"^[0-9A-Za-z]{1,64}$")]
    ended: Annotated[float, Field(ge=0, lt=2**53)]
    note: Annotated[str, Field(max_length=LONGEST_SOLO_NOTE)]


class NewSoloNotes(Strict):
    games: Annotated[list[NewSoloNote], Field(max_length=NOTES_PER_REQUEST)]


class UnfinishedTable(TypedDict):
    """`given_up_at` is in seconds since 1970, and null for a game that waits."""

    code: str
    given_up_at: float | None


class UnfinishedTables(TypedDict):
    profile: ProfileView | None
    tables: list[UnfinishedTable]


class SeatsTied(TypedDict):
    codes: list[str]


class SoloNote(TypedDict):
    """`note` is a page's own text about a solo game, which the server does not read."""

    id: str
    ended: float
    note: str


class SoloNotes(TypedDict):
    games: list[SoloNote]


class Noted(TypedDict):
    """`noted` is false if the caller has no profile."""

    noted: bool


@router.get("/api/profiles/me/unfinished", openapi_extra={"security": [{}]})
async def unfinished_tables(profile: AnyProfile, device: TheDevice) -> UnfinishedTables:
    """The caller's profile, if there is one, and the latest of its unfinished games."""
    if profile is None:
        return {"profile": None, "tables": []}
    rows = await carried.unfinished(device.store, profile.id, MOST_UNFINISHED)
    tables = [UnfinishedTable(code=code, given_up_at=moment) for code, moment in rows]
    return {"profile": profile_view(profile), "tables": tables}


@router.post("/api/profiles/me/given-up", dependencies=[Costly])
async def give_up(body: GivingUp, profile: AnyProfile, device: TheDevice) -> Noted:
    """Take a game off the list of those that wait, or put it back. The table does not change."""
    if profile and body.given_up:
        await carried.give_up(device.store, profile.id, read_code(body.code), time.time())
    elif profile:
        await carried.take_up(device.store, profile.id, read_code(body.code))
    return {"noted": profile is not None}


@router.post("/api/profiles/me/seats")
async def tie_seats(
    body: HeldSeats, profile: TheProfile, registry: TheRegistry, caller: TheCaller
) -> SeatsTied:
    """Tie seats that were taken without a profile, by their tokens. `codes` are now its own.

    A seat that has had another profile, or was reissued during its game, stays as it is.
    """
    await caller.limits.request(caller.address, REQUESTS_PER_TABLE * len(body.seats))
    codes, missed = [], False
    for seat in body.seats:
        caller.limits.try_code(caller.address, seat.code)
        try:
            table = await registry.find(seat.code)
            if await table.tie(hashed(seat.token), owner_of(profile)):
                codes.append(table.code)
        except Refused as refusal:
            if refusal.status not in (NotFound.status, NotSeated.status):
                raise
            missed = True
    # As for overviews: a wrong code and a wrong token look alike, so the misses count as one.
    if missed:
        caller.limits.code_was_wrong(caller.address)
    return {"codes": codes}


@router.get("/api/profiles/me/solo-history")
async def read_solo_history(profile: TheProfile, device: TheDevice) -> SoloNotes:
    """What the profile's pages have noted about its solo games, oldest first."""
    rows = await carried.solo_notes(device.store, profile.id)
    games = [SoloNote(id=game, ended=ended, note=json.loads(note)) for game, ended, note in rows]
    return {"games": games}


@router.post("/api/profiles/me/solo-history", dependencies=[Costly])
async def add_to_solo_history(
    body: NewSoloNotes, profile: AnyProfile, device: TheDevice, caller: TheCaller
) -> Noted:
    """Add notes about solo games, or replace those with the same `id`."""
    if profile:
        # As JSON, since PostgreSQL takes no NUL in a text.
        notes = {game.id: (game.ended, json.dumps(game.note)) for game in body.games}
        caller.limits.store(caller.address, sum(len(note) for _, note in notes.values()))
        await carried.keep_solo_notes(device.store, profile.id, notes, MOST_SOLO_NOTES)
    return {"noted": profile is not None}
