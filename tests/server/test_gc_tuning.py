import gc
import sys
import weakref

import pytest

from emerald_skulls.server.gc_tuning import IDLE_SERVER, MEASURE_EVERY, GcScheduler


class Knot:
    """An object in a cycle, which only the cycle collector can free."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def scheduler():
    scheduler = GcScheduler()
    scheduler.collect(connections=0)
    yield scheduler
    gc.unfreeze()


def old_garbage(scheduler):
    knot = Knot()
    scheduler.collect(connections=0)
    return weakref.ref(knot)


def collect_until_measured(scheduler, connections):
    for _ in range(MEASURE_EVERY):
        scheduler.collect(connections)


def test_new_garbage_goes_at_the_next_collection(scheduler):
    garbage = weakref.ref(Knot())
    scheduler.collect(connections=0)
    assert garbage() is None


def test_old_garbage_stays_while_the_heap_grows_with_the_crowd_and_goes_when_that_leaves(scheduler):
    garbage = old_garbage(scheduler)
    heap = [object() for _ in range(2 * sys.getallocatedblocks())]
    collect_until_measured(scheduler, connections=2 * IDLE_SERVER)
    assert garbage() is not None
    collect_until_measured(scheduler, connections=0)
    assert garbage() is None
    del heap
