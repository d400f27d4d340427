"""Waits for a worker on behalf of a request, for as long as there is someone to answer."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from ...table.refusal import Unavailable

T = TypeVar("T")


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Await work, or cancel it and raise: `ClientDisconnect`, or `Unavailable` if we stop."""
    working = asyncio.ensure_future(work)
    stopping = asyncio.create_task(request.app.state.registry.pools.stopping.wait())
    tasks = working, stopping, asyncio.create_task(_until_hung_up(request))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise server_stopping() if stopping.done() else ClientDisconnect
    finally:
        for task in tasks:
            task.cancel()


def server_stopping() -> Unavailable:
    return Unavailable("server_stopping", "the server is stopping; try again when it is back")


async def _until_hung_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
