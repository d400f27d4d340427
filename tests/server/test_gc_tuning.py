import gc
import sys
import weakref

import pytest

from emerald_skulls.server.gc_tuning import IDLE_SERVER, WEIGH_EVERY, Sweeper


class Knot:
    """Only the cycle collector can free it."""

    def __init__(self):
        self.itself = self


@pytest.fixture
def sweeper():
    sweeper = Sweeper()
    sweeper.sweep(connections=0)
    yield sweeper
    gc.unfreeze()


def old_garbage(sweeper):
    knot = Knot()
    sweeper.sweep(connections=0)
    return weakref.ref(knot)


def sweep_until_weighed(sweeper, connections):
    for _ in range(WEIGH_EVERY):
        sweeper.sweep(connections)


def test_new_garbage_goes_at_the_next_sweep(sweeper):
    garbage = weakref.ref(Knot())
    sweeper.sweep(connections=0)
    assert garbage() is None


def test_old_garbage_stays_while_the_heap_grows_with_the_crowd_and_goes_when_that_leaves(sweeper):
    garbage = old_garbage(sweeper)
    heap = [object() for _ in range(2 * sys.getallocatedblocks())]
    sweep_until_weighed(sweeper, connections=2 * IDLE_SERVER)
    assert garbage() is not None
    sweep_until_weighed(sweeper, connections=0)
    assert garbage() is None
    del heap
