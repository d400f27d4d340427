"""Keeps Python's cycle collector from stopping every table to look at every socket."""

import gc
import sys

GROWTH = 2
WEIGH_EVERY = 50
"""In sweeps. Weighing the heap walks through all its pools."""
IDLE_SERVER = 1000
"""An idle server has about as many objects as this many connections."""


class Sweeper:
    """Looks at each object once, while it is new, and at the old ones only when they pile up.

    Left alone, the collector makes its long rounds all the time: what a table holds is replaced
    every few seconds, which is long enough to count as old.
    """

    def __init__(self) -> None:
        self._sweeps = 0
        self._clean_weight = 0.0

    def sweep(self, connections: int) -> None:
        """Call it often, so that there is little new each time."""
        weighing = self._sweeps % WEIGH_EVERY == 0
        self._sweeps += 1
        piled_up = weighing and _weight(connections) >= self._clean_weight * GROWTH
        if piled_up:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if piled_up:
            self._clean_weight = _weight(connections)


def _weight(connections: int) -> float:
    """For each connection, since a heap that grows with the crowd holds no garbage."""
    return sys.getallocatedblocks() / (IDLE_SERVER + connections)
