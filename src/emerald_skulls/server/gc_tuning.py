"""Schedules Python's cycle collector, so that long collections don't pause every table."""

import gc
import sys

from ..workers import trim_heap

GROWTH = 1.5
MEASURE_EVERY = 50
"""In collections. Measuring the heap is slow, as it walks all the allocator's pools."""
IDLE_SERVER = 800
"""An idle server's heap, in connections: 380,000 blocks, where each connection adds 475.

If this is too high, a server that fills up seems to hold garbage, and pauses to find none.
"""


class GcScheduler:
    """Collects new objects once and freezes them. Collects all once the heap has grown by half.

    By default, full collections run all the time: what a table holds is replaced every few seconds,
    which is long enough to count as old.
    """

    def __init__(self) -> None:
        self._collections = 0
        self._clean_size = 0.0

    def collect(self, connections: int) -> None:
        """Collect the new objects, and now and then hand freed memory back to the system.

        Call it often, so that there are few each time.
        """
        measuring = self._collections % MEASURE_EVERY == 0
        self._collections += 1
        piled_up = measuring and _heap_per_connection(connections) >= self._clean_size * GROWTH
        if piled_up:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if piled_up:
            self._clean_size = _heap_per_connection(connections)
        if measuring:
            trim_heap()


def _heap_per_connection(connections: int) -> float:
    """Allocated blocks per connection. Growth that comes from more connections is not garbage."""
    return sys.getallocatedblocks() / (IDLE_SERVER + connections)
