"""The route that gives a seat a hint."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from ....coach.types import AskedMeasure, Hint
from ....rules.ruleset.loading import load_rules
from ....table.commands import Small, Strict
from ...jobs.advice import hint_for
from ..dependencies import Costly, TheCaller, TheRegistry, TheTable, Token
from ..error_handlers import REFUSALS
from ..responses import Json
from ..waiting import while_wanted

router = APIRouter(responses=REFUSALS)

MEASURE = Query(description="What a worth counts. The default is gears. Solo counts the score.")


class HintRequest(Strict):
    seat: Small | None = Field(None, description="Only for a token that keeps several seats.")


@router.post("/api/tables/{code}/hint", dependencies=[Costly], response_model=Hint)
async def ask_for_hint(
    request: Request,
    table: TheTable,
    token: Token,
    registry: TheRegistry,
    caller: TheCaller,
    body: HintRequest | None = None,
    measure: Annotated[AskedMeasure | None, MEASURE] = None,
) -> Json[Hint]:
    """Each of the seat's choices with its worth and risk, best first. The table counts it."""
    asked = await table.hint(token, body.seat if body else None)
    record, seat = asked["record"], asked["seat"]
    rules = load_rules(record["rules"])
    work = registry.pools.advise(caller.address, rules, hint_for, record, seat, measure)
    return Json(await while_wanted(request, work))
