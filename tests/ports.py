"""Hands out ports that nothing else takes, however long they stand unused."""

import socket
from contextlib import suppress

from emerald_skulls.server.network import PORTS_TO_TRY

# These lie below the ports that systems pick for connections and for port 0. A block has room for
# a launcher, which looks at the ports that follow its own.
BLOCKS = range(10_100, 32_000, PORTS_TO_TRY + 1)

_held = []


def free_port():
    """The second port of a block. Holding the first keeps other test processes out of it."""
    for first in BLOCKS:
        lock = socket.socket()
        with suppress(OSError):
            lock.bind(("127.0.0.1", first))
            socket.create_server(("127.0.0.1", first + 1)).close()
            _held.append(lock)
            return first + 1
        lock.close()
    raise AssertionError("Every block of ports is taken.")
