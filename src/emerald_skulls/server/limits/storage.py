"""The bytes that an address may store. docs/hosting.md states the limits."""

import json
import time

from ...table.commands import Command, Play
from .meter import Meter, Rate

DAY = 24 * 3600
SETUP_BYTES = Rate(10e6, 5e6 / DAY)
"""New tables, house rules, and commands that a running game can do without."""
TABLE_BYTES = Rate(200e6, 50e6 / DAY)
"""All that the address's tables store, moves included."""

NEW_TABLE_BYTES = 1000
ENTRY_BYTES = 200
"""About what a stored command takes beyond its own text."""

KEEPS_A_GAME_GOING = ("resume", "stand_in", "take_back", "remove")


def setup_size(command: Command) -> int:
    """What a command counts against `SETUP_BYTES`. One that counts 0 is never refused."""
    if isinstance(command, Play) or command.do in KEEPS_A_GAME_GOING:
        return 0
    return ENTRY_BYTES + len(json.dumps(command.model_dump(exclude_unset=True)))


class StorageShares:
    def __init__(self, scale: float) -> None:
        self._setup = Meter(SETUP_BYTES, scale)
        self._tables = Meter(TABLE_BYTES, scale)

    def take(self, address: str, size: int) -> float:
        """Count `size` bytes of set-up and return 0, or return the wait if a share is used up."""
        now = time.monotonic()
        wait = max(self._setup.wait(address, now), self._tables.wait(address, now))
        if not wait:
            self._setup.charge(address, now, size)
        return wait

    def table_grew(self, address: str, size: int) -> None:
        """Count what a table has stored. An address that overdraws waits so much the longer."""
        self._tables.charge(address, time.monotonic(), size)
