"""Accepts connections on Windows, in place of asyncio's own server.

There, asyncio closes the listener for good if a client aborts while it is being accepted (CPython
issue 93821). The selector loop doesn't, but on Windows it can watch only 512 sockets.
"""

import asyncio
import logging
import socket
from collections.abc import Callable

from .logs import NoRepeats

log = logging.getLogger(__name__)
log.addFilter(NoRepeats(most=5))

FAILURES_BEFORE_PAUSING = 100
PAUSE = 0.1


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Give each new connection a protocol, until cancelled."""
    listener.setblocking(False)
    failures = 0
    while True:
        try:
            await _accept_one(listener, protocol)
            failures = 0
        except OSError as fault:
            log.warning("can't accept a connection", extra={"fault": str(fault)})
            failures += 1
            # A lasting fault, such as running out of sockets, must not keep the loop busy.
            await asyncio.sleep(PAUSE if failures > FAILURES_BEFORE_PAUSING else 0)


async def _accept_one(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    connection, _ = await loop.sock_accept(listener)
    try:
        await loop.connect_accepted_socket(protocol, connection)
    except OSError:
        connection.close()
        raise
