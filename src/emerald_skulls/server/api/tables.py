"""The routes that open a table, show it, send it commands and open its rematch."""

import time
from typing import Annotated

from fastapi import APIRouter, Body
from typing_extensions import TypedDict

from ...table.commands import Command, NewTable
from ...table.refusal import Refused
from ..tables.codes import hashed, new_token, seat_token
from ..tables.handle import TableSeen
from .dependencies import OwnTable, TheCaller, TheDevice, TheRegistry, TheTable, Token
from .error_handlers import REFUSALS
from .responses import Json

router = APIRouter(responses=REFUSALS)


class TableOpened(TypedDict):
    """`seat` and `token` are null if nobody sat down."""

    code: str
    seat: int | None
    token: str | None


class CommandStored(TypedDict):
    seq: int


class RematchOpened(TypedDict):
    code: str


@router.post("/api/tables", status_code=201, openapi_extra={"security": [{}]})
async def open_table(
    body: NewTable, registry: TheRegistry, caller: TheCaller, device: TheDevice
) -> TableOpened:
    """Open a table, and sit down as its host. With a null `name`, the first to join is host.

    The same `retry_key` gives the same table and seat. A profile's key ties the seat to it.
    """
    caller.limits.new_table(caller.address)
    await caller.charge_for_rules(body.rules)
    owner = None if body.name is None else await device.seat_owner(body.name, body.retry_key)
    if body.retry_key is None:
        token = new_token()
        code, is_new = await registry.open_table(body, hashed(token), owner), True
    else:
        code, is_new = await registry.open_table_once(body, body.retry_key, owner)
        token = seat_token(body.retry_key, code)
    if is_new:
        caller.opened(code)
    else:
        caller.limits.code_was_right(caller.address, code)
    if body.name is None:
        return {"code": code, "seat": None, "token": None}
    seat = 0 if is_new else await (await registry.find(code)).join(body.name, hashed(token), owner)
    return {"code": code, "seat": seat, "token": token}


# In OpenAPI, an empty choice of security makes the token optional.
@router.get("/api/tables/{code}", response_model=TableSeen, openapi_extra={"security": [{}]})
async def look_at_table(table: TheTable, token: Token, peek: bool = False) -> Json[TableSeen]:
    """The table as it stands. Without a token, as a spectator sees it.

    The caller counts as present for 30 s, in which bots play, unless `peek` is true.
    """
    return Json(await (table.peek(token) if peek else table.look(token)))


@router.post("/api/tables/{code}/commands")
async def send_command(
    command: Annotated[Command, Body()], table: OwnTable, token: Token, caller: TheCaller
) -> CommandStored:
    """Send one entry of `legal`, with an `id`. The answer is the new `seq`, once it is stored."""
    arrived = time.monotonic()
    caller.limits.command(caller.address, token, arrived)
    await caller.admit(command)
    try:
        seq = await table.command(token, command)
    except Refused as refusal:
        caller.answered(token, refusal, arrived)
        raise
    caller.answered(token, seq, arrived)
    return {"seq": seq}


@router.post("/api/tables/{code}/rematch")
async def rematch(
    table: TheTable, token: Token, registry: TheRegistry, caller: TheCaller
) -> RematchOpened:
    """The `code` of a lobby with the same players, tokens and settings."""
    caller.limits.new_table(caller.address)
    code = await registry.rematch(table, token)
    caller.limits.code_was_right(caller.address, code)
    return {"code": code}
