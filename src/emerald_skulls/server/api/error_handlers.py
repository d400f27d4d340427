"""Gives every refusal over HTTP the same form."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from ...rules.errors import BadRecord, IllegalMove
from ...store.entries import Damaged
from ...store.log import StoreAway
from ...table.refusal import Refusal, Refused, bad_record
from ...workers import WorkerLost
from ..refusals import malformed, storage_away, too_busy
from ..tables.store_faults import table_damaged

_KINDS = (
    Refused, RequestValidationError, HTTPException, StoreAway, BadRecord, IllegalMove, WorkerLost,
    Damaged,
)  # fmt: skip


REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}
"""Describes a router's refusals in OpenAPI."""


def add_error_handlers(app: FastAPI) -> None:
    for kind in _KINDS:
        app.add_exception_handler(kind, _respond)


def counted(connection: HTTPConnection, refusal: Refused) -> Refusal:
    """Count a refusal in the metrics, and return it as it is sent."""
    if metrics := connection.app.state.metrics:
        metrics.refusals.labels(refusal.code).inc()
    return refusal.to_dict()


def refuse(
    request: Request, refusal: Refused, headers: Mapping[str, str] | None = None
) -> Response:
    """The HTTP response for a refusal."""
    if refusal.status == HTTPStatus.UNAUTHORIZED:
        headers = {"WWW-Authenticate": "Bearer"}
    if "retry_after" in refusal.details:
        headers = {"Retry-After": str(refusal.details["retry_after"])}
    return Response(to_json(counted(request, refusal)), refusal.status, headers, "application/json")


async def _respond(request: Request, fault: Exception) -> Response:
    return refuse(request, _as_refusal(fault), getattr(fault, "headers", None))


def _as_refusal(fault: Exception) -> Refused:
    match fault:
        case Refused():
            return fault
        case RequestValidationError():
            return malformed(fault.errors())
        case StoreAway():
            return storage_away()
        case Damaged():
            return table_damaged()
        case WorkerLost():
            return too_busy("the server could not work that out")
        case HTTPException():
            refusal = Refused("bad_request", fault.detail)
            if fault.status_code == HTTPStatus.NOT_FOUND:
                refusal = Refused("not_found", "there is nothing at that address")
            refusal.status = fault.status_code
            return refusal
        case BadRecord() | IllegalMove():
            return bad_record(fault)
        case _:
            raise fault
