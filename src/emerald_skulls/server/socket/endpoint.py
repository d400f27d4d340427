"""Lets a page's WebSocket in, or tells it why not."""

import asyncio
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...store.log import StoreAway
from ...table.refusal import BadInput, NotAllowed, Refused, TooMuch, Unavailable
from ..api.error_handlers import counted
from ..limits.caller import Caller
from ..tables.actor import storage_away
from ..tables.codes import hashed
from ..tables.subscriber import Visitor, encode
from .connection import Connection, receive
from .messages import Hello, read_message

router = APIRouter()

HELLO_WITHIN = 10.0
SOCKET_COSTS = 10
"""In requests: a new socket is sent the whole state, and everyone else an update."""

CALL_AGAIN, CALL_LATER, FOR_GOOD = 1012, 1013, 4000


@router.websocket("/api/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    await socket.accept()
    caller = Caller(socket)
    # Starlette raises RuntimeError for a socket that is closed already.
    with suppress(WebSocketDisconnect, RuntimeError), ExitStack() as until_closed:
        try:
            until_closed.enter_context(caller.limits.socket_from(caller.address))
            await _converse(socket, code, caller)
        except (StoreAway, Unavailable):
            await socket.send_text(encode("refused", id=None, **counted(socket, storage_away())))
            await socket.close(CALL_AGAIN)
        except TimeoutError:
            await socket.close(CALL_AGAIN)
        except Refused as refusal:
            await socket.send_text(encode("refused", id=None, **counted(socket, refusal)))
            await socket.close(CALL_LATER if isinstance(refusal, TooMuch) else FOR_GOOD)
        else:
            await socket.close(CALL_AGAIN)


async def _converse(socket: WebSocket, code: str, caller: Caller) -> None:
    limits = caller.limits
    await limits.request(caller.address, SOCKET_COSTS)
    _check_origin(socket)
    async with asyncio.timeout(HELLO_WITHIN):
        hello = read_message(await receive(socket))
    if not isinstance(hello, Hello):
        raise BadInput("bad_request", "the first message must be `hello`")
    room = await caller.room(code)
    token = hashed(hello.token) if hello.token else None
    seated = token is not None and limits.is_crowded(room.code) and await room.is_seated(token)
    with ExitStack() as visit:
        visit.enter_context(limits.socket_at(caller.address, room.code, token, seated))
        if caller.metrics:
            visit.enter_context(caller.metrics.sockets.track_inprogress())
        await Connection(socket, caller, room, Visitor(token)).run()


def _check_origin(socket: WebSocket) -> None:
    """Another site's page may not use a visitor's browser to reach us. Scripts send no origin."""
    origin = socket.headers.get("origin")
    address = socket.app.state.settings.address or ""
    ours = {socket.headers.get("host", "").lower(), urlsplit(address).netloc.lower()} - {""}
    if origin is not None and origin.lower().partition("://")[2] not in ours:
        raise NotAllowed("wrong_origin", "this page is not from this server")
