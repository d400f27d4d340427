"""The routes that get people into seats: the invite, joining, a profile's seat, a lost token."""

import io
from typing import Annotated, Literal

import segno
from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from ...table.commands import RetryKey, Strict, TypedName
from ...table.refusal import NotFound
from ..tables.codes import hashed, new_token, seat_token
from .dependencies import AnyProfile, Costly, TheCaller, TheDevice, TheTable, Token
from .error_handlers import REFUSALS

router = APIRouter(responses=REFUSALS)


class NewSeat(Strict):
    name: TypedName
    retry_key: RetryKey | None = None


class SeatTaken(TypedDict):
    seat: int
    token: str


class MySeat(TypedDict):
    """Both are null if the caller has no profile, or it has no seat at such a table."""

    seat: int | None
    token: str | None


class TokenReplaced(TypedDict):
    token: str


@router.post("/api/tables/{code}/seats", status_code=201, openapi_extra={"security": [{}]})
async def take_seat(body: NewSeat, table: TheTable, device: TheDevice) -> SeatTaken:
    """Sit down at a table that has not started.

    A profile's key ties the seat to it. The same `retry_key` or profile gives the same seat.
    """
    owner = await device.seat_owner(body.name, body.retry_key)
    token = seat_token(body.retry_key, table.code)
    return SeatTaken(seat=await table.join(body.name, hashed(token), owner), token=token)


@router.post("/api/tables/{code}/my-seat")
async def my_seat(code: str, profile: AnyProfile, device: TheDevice, caller: TheCaller) -> MySeat:
    """A token for the profile's own seat. Its other tokens go on working.

    A seat that the host has reissued or removed is the profile's no more.
    """
    if profile is None:
        return {"seat": None, "token": None}
    try:
        table = await caller.find_table(code)
    except NotFound:
        return {"seat": None, "token": None}
    token = seat_token(device.key, table.code)
    seat = await table.add_device(profile.id, hashed(token))
    return {"seat": seat, "token": None if seat is None else token}


@router.post("/api/tables/{code}/seats/{seat}/token")
async def replace_token(seat: int, table: TheTable, host: Token) -> TokenReplaced:
    """For the host: a new `token` for a player who lost theirs. The old one stops working."""
    token = new_token()
    await table.replace_token(host, seat, hashed(token))
    return {"token": token}


@router.get(
    "/api/tables/{code}/qr.svg",
    dependencies=[Costly],
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
async def invite_as_qr_code(
    base: Annotated[str, Query(max_length=200, pattern=r"^https?://[!-~]+$")],
    table: TheTable,
    to: Literal["table", "review", "daily"] = "table",
) -> Response:
    """A QR code of the invite, `base#/t/CODE`, or of the way to the review or the daily game."""
    page = {"table": f"t/{table.code}", "review": f"review/{table.code}", "daily": "daily"}[to]
    picture = io.BytesIO()
    # A fixed mask spares the search for the best one, which would hold up the event loop.
    code = segno.make_qr(f"{base}#/{page}", mask=2)
    code.save(picture, kind="svg", omitsize=True, light="#fff", xmldecl=False)
    return Response(picture.getvalue(), media_type="image/svg+xml")
