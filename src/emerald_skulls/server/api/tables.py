"""The HTTP routes. docs/protocol.md describes them."""

import io
import time
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from ...bots import LEVELS
from ...rules.ruleset.loading import SHIPPED, load_rules
from ...table.commands import Command, Configure, NewTable, Strict, TypedName
from ...table.refusal import Refused
from ...table.views.rules import rules_view
from ..jobs.frames import frames_as_json
from ..limits.caller import Caller
from ..limits.rates import MOVES_PER_REQUEST
from ..tables.codes import hashed, new_token
from ..tables.registry import AnyRoom, Registry
from .error_handlers import Refusal

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})
_bearer = HTTPBearer(auto_error=False, description="A seat's token.")


async def the_hall(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


TheRegistry = Annotated[Registry, Depends(the_hall)]


async def _the_caller(request: Request) -> Caller:
    return Caller(request)


TheCaller = Annotated[Caller, Depends(_the_caller)]


async def _wait_for_costly_work(request: Request, caller: TheCaller) -> None:
    await caller.limits.costly_work(caller.address, len(await request.body()))


Costly = Depends(_wait_for_costly_work)
"""For a route that takes milliseconds or more."""


async def _the_room(code: str, caller: TheCaller) -> AnyRoom:
    return await caller.room(code)


async def _hashed_token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> str | None:
    return hashed(given.credentials) if given else None


TheRoom = Annotated[AnyRoom, Depends(_the_room)]
Token = Annotated[str | None, Depends(_hashed_token)]


class NewSeat(Strict):
    name: TypedName


class SeatTaken(BaseModel):
    seat: int
    token: str


class TableOpened(BaseModel):
    code: str
    seat: int | None = None
    token: str | None = None


class TableSeen(BaseModel):
    seq: int = Field(description="Grows with every change.")
    summary: dict[str, Any] | None = Field(description="Null before the start.")
    legal: list[dict[str, Any]] = Field(description="The commands that this token may send now.")
    seat: int | None
    view: dict[str, Any]


@router.get("/healthz")
async def health(registry: TheRegistry) -> dict[str, str]:
    """200 when the server can serve."""
    await registry.check()
    return {"status": "ok"}


@router.get("/api/server")
async def about_server(request: Request) -> dict[str, Any]:
    """The bot levels, the shipped rulesets, and where other devices reach this server."""
    return {
        "bots": LEVELS,
        "rulesets": {name: rules_view(load_rules(name)) for name in SHIPPED},
        "address": request.app.state.settings.address,
        "public": request.app.state.settings.public,
    }


@router.post("/api/tables", status_code=201)
async def open_table(wish: NewTable, registry: TheRegistry, caller: TheCaller) -> TableOpened:
    """Open a table, and sit down as its host. With a null `name`, the first to join is host."""
    caller.limits.new_table(caller.address)
    await caller.bring_rules(wish.rules)
    token = new_token()
    code = await registry.open_table(wish, hashed(token))
    caller.opened(code)
    if wish.name is None:
        return TableOpened(code=code)
    return TableOpened(code=code, seat=0, token=token)


@router.post("/api/tables/{code}/seats", status_code=201)
async def take_seat(wish: NewSeat, room: TheRoom) -> SeatTaken:
    """Sit down at a table that has not started."""
    token = new_token()
    return SeatTaken(seat=await room.join(wish.name, hashed(token)), token=token)


@router.get("/api/tables/{code}")
async def look_at_table(room: TheRoom, token: Token) -> TableSeen:
    """The table as it stands. Without a token, as a spectator sees it."""
    return TableSeen(**await room.look(token))


@router.post("/api/tables/{code}/commands")
async def send_command(
    command: Annotated[Command, Body()], room: TheRoom, token: Token, caller: TheCaller
) -> dict[str, int]:
    """Send one entry of `legal`, with an `id`. The answer is the new `seq`, once it is stored."""
    arrived = time.monotonic()
    caller.limits.command(caller.address, token, arrived)
    if isinstance(command, Configure):
        await caller.bring_rules(command.rules)
    try:
        seq = await room.command(token, command)
    except Refused as refusal:
        caller.answered(token, refusal, arrived)
        raise
    caller.answered(token, seq, arrived)
    return {"seq": seq}


@router.get("/api/tables/{code}/record")
async def read_record(room: TheRoom, caller: TheCaller) -> dict[str, Any]:
    """The game's record so far."""
    record = await room.record()
    await caller.limits.request(caller.address, len(record["moves"]) / MOVES_PER_REQUEST)
    return record


@router.post("/api/tables/{code}/rematch")
async def rematch(
    room: TheRoom, token: Token, registry: TheRegistry, caller: TheCaller
) -> dict[str, str]:
    """The `code` of a lobby with the same players, tokens and settings."""
    caller.limits.new_table(caller.address)
    code = await registry.rematch(room, token)
    caller.limits.code_was_right(caller.address, code)
    return {"code": code}


@router.post("/api/tables/{code}/seats/{seat}/token")
async def replace_token(seat: int, room: TheRoom, host: Token) -> dict[str, str]:
    """For the host: a new `token` for a player who lost theirs. The old one stops working."""
    token = new_token()
    await room.replace_token(host, seat, hashed(token))
    return {"token": token}


@router.get(
    "/api/tables/{code}/qr.svg",
    dependencies=[Costly],
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def invite_as_qr_code(
    base: Annotated[str, Query(max_length=200, pattern=r"^https?://[!-~]+$")], room: TheRoom
) -> Response:
    """A QR code of the invite, `base#/t/CODE`."""
    picture = io.BytesIO()
    # A fixed mask spares the search for the best one, which would hold up the event loop.
    code = segno.make_qr(f"{base}#/t/{room.code}", mask=2)
    code.save(picture, kind="svg", omitsize=True, light="#fff", xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/api/frames", dependencies=[Costly], response_model=dict[str, Any])
async def frames_of_record(record: dict[str, Any], registry: TheRegistry) -> Response:
    """A record as the pages show it, before the first move and after each one."""
    return Response(await frames_as_json(record, registry.pools), media_type="application/json")
