"""The routes for records: a table's own, and the frames that replay any record."""

from typing import Any

from fastapi import APIRouter, Request, Response

from ...table.views.types import Replay, TableRecord
from ..jobs.frames import frames_as_json
from ..limits.rates import MOVES_PER_REQUEST
from .dependencies import Costly, TheCaller, TheRegistry, TheTable
from .error_handlers import REFUSALS
from .responses import Json, attachment
from .waiting import while_wanted

router = APIRouter(responses=REFUSALS)


@router.get("/api/tables/{code}/record", response_model=TableRecord)
async def read_record(
    table: TheTable, caller: TheCaller, download: bool = False
) -> Json[TableRecord]:
    """The game's record so far. With `download`, a browser saves it as a file."""
    record = await table.record()
    await caller.limits.request(caller.address, len(record["moves"]) / MOVES_PER_REQUEST)
    answer = Json(record)
    if download:
        answer.headers.update(attachment(f"emerald-skulls-{table.code}.json"))
    return answer


@router.post("/api/frames", dependencies=[Costly], response_model=Replay)
async def frames_of_record(
    request: Request, record: dict[str, Any], registry: TheRegistry, caller: TheCaller
) -> Response:
    """A record as the pages show it, before the first move and after each one."""
    work = frames_as_json(record, registry.pools, caller.address, len(await request.body()))
    return Response(await while_wanted(request, work), media_type="application/json")
