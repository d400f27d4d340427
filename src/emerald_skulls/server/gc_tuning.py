"""Schedules Python's cycle collector, so that long collections don't pause every table."""

import gc
import sys

from ..workers import trim_heap

GROWTH = 1.25
MEASURE_EVERY = 50
"""In collections. Measuring the heap is slow, as it walks all the allocator's pools."""
IDLE_SERVER = 1000
"""An idle server has about as many objects as this many connections."""


class GcScheduler:
    """Collects new objects once and freezes them. Collects all once the heap is a quarter larger.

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
