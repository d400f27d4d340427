"""The route that shows a player several of their tables at once, in brief."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from ...store.log import StoreAway
from ...table.commands import Strict
from ...table.refusal import NotFound, NotSeated, Refusal, Refused
from ...table.views.overview import TableOverview
from ..refusals import storage_away
from ..tables.codes import hashed
from .dependencies import TheCaller, TheRegistry
from .error_handlers import REFUSALS

router = APIRouter(responses=REFUSALS)

MOST_TABLES = 20
REQUESTS_PER_TABLE = 10
"""What a table counts as against the limit on requests, since it may have to be loaded."""


class HeldSeat(Strict):
    code: Annotated[str, Field(max_length=100)]
    token: Annotated[str, Field(max_length=200)]


class HeldSeats(Strict):
    seats: Annotated[list[HeldSeat], Field(max_length=MOST_TABLES)]


class OverviewFound(TypedDict):
    """Both `overview` and `refusal` are null if there is no such table, or no seat at it."""

    code: str
    overview: TableOverview | None
    refusal: Refusal | None


class Overviews(TypedDict):
    tables: list[OverviewFound]


@router.post("/api/overviews")
async def overviews_of_tables(
    body: HeldSeats, registry: TheRegistry, caller: TheCaller
) -> Overviews:
    """The players, scores and whose go it is, at each table. Nobody counts as present for it."""
    await caller.limits.request(caller.address, REQUESTS_PER_TABLE * len(body.seats))
    tables = []
    for seat in body.seats:
        found: OverviewFound = {"code": seat.code, "overview": None, "refusal": None}
        try:
            caller.limits.try_code(caller.address, seat.code)
            table = await registry.find(seat.code)
            found["overview"] = await table.overview(hashed(seat.token))
            caller.limits.code_was_right(caller.address, table.code)
        except StoreAway:
            found["refusal"] = storage_away().to_dict()
        except Refused as refusal:
            # By status, since a refusal from another process has lost its class.
            if refusal.status not in (NotFound.status, NotSeated.status):
                found["refusal"] = refusal.to_dict()
        tables.append(found)
    # A guesser can't tell a wrong code from a wrong token here, so all the misses count as one.
    # Otherwise the deleted tables in a few old browsers could lock a whole club out.
    if any(not found["overview"] and not found["refusal"] for found in tables):
        caller.limits.code_was_wrong(caller.address)
    return {"tables": tables}
