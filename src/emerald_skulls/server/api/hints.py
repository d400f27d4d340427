"""The route that gives a seat a hint."""

from fastapi import APIRouter, Request
from pydantic import Field

from ...coach.types import Hint
from ...rules.ruleset.loading import load_rules
from ...table.commands import Small, Strict
from ..jobs.advice import hint_for
from .dependencies import Costly, TheCaller, TheRegistry, TheTable, Token
from .error_handlers import REFUSALS
from .responses import Json
from .waiting import while_wanted

router = APIRouter(responses=REFUSALS)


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
) -> Json[Hint]:
    """Each of the seat's choices with its worth and risk, best first. The table counts it."""
    asked = await table.hint(token, body.seat if body else None)
    rules = load_rules(asked["record"]["rules"])
    work = registry.pools.advise(caller.address, rules, hint_for, asked["record"], asked["seat"])
    return Json(await while_wanted(request, work))
