"""What every HTTP request passes before it reaches a route or a page."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...table.refusal import BadInput, Refused
from ..limits.rates import Limits, address_of
from ..limits.sizes import LARGEST_MESSAGE, LARGEST_RECORD, check_json, check_size
from .error_handlers import refuse

BODY_WITHIN = 30.0
REFUSED_BODY_WITHIN = 0.5

Chunks = AsyncIterator[bytes]

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
"""Each is added unless the answer has its own."""


class RequestGuard:
    """Applies the rate limit, checks the size and JSON of a body, and adds security headers."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, send = Request(scope, receive), partial(_send_with_headers, send)
        chunks = request.stream()
        try:
            await self._limits.request(address_of(scope), cost=1)
            if request.method == "POST":
                receive = _replay(await self._checked_body(request, chunks), receive)
        except Refused as refusal:
            await _drain(chunks)
            await refuse(request, refusal)(scope, receive, send)
        except ClientDisconnect:
            pass
        else:
            with suppress(ClientDisconnect):
                await self._app(scope, receive, send)

    async def _checked_body(self, request: Request, chunks: Chunks) -> bytes:
        # Routes outside /api/tables take whole records, so they allow larger bodies.
        is_record = not request.scope["path"].startswith("/api/tables")
        body = await _read(request, chunks, LARGEST_RECORD if is_record else LARGEST_MESSAGE)
        if len(body) > LARGEST_MESSAGE:
            await self._limits.request(address_of(request.scope), cost=len(body) / 1000)
        if body and "json" in request.headers.get("content-type", "json").lower():
            check_json(_text(body))
        return body


async def _read(request: Request, chunks: Chunks, most: int) -> bytes:
    declared = request.headers.get("content-length", "")
    check_size(int(declared) if declared.isdecimal() else 0, most)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_WITHIN):
            async for chunk in chunks:
                body += chunk
                check_size(len(body), most)
    except TimeoutError:
        raise BadInput("bad_request", "the body took too long to arrive") from None
    return bytes(body)


async def _drain(chunks: Chunks) -> None:
    """Read the rest of a refused body. If we closed mid-body, nginx would answer 502 instead."""
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(REFUSED_BODY_WITHIN):
            async for _ in chunks:
                pass


def _text(body: bytes) -> str:
    """Decode a body as the routes will, accepting Notepad's UTF-16 and byte-order marks."""
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeDecodeError:
        raise BadInput("bad_request", "the body is not text in UTF-8") from None


def _replay(body: bytes, receive: Receive) -> Receive:
    """A `receive` that gives the route the body which was already read."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


async def _send_with_headers(send: Send, message: Message) -> None:
    if message["type"] == "http.response.start":
        headers = MutableHeaders(scope=message)
        for name, value in HEADERS.items():
            headers.setdefault(name, value)
    await send(message)
