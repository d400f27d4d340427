"""The budget that a process's caches share, and the index of a graph's rows."""

import numpy as np
import pytest

from emerald_skulls.solver import memory
from emerald_skulls.solver.arrays import RowIndex


@pytest.fixture
def caches(monkeypatch):
    """Two caches with room for ten megabytes each, and for three together."""
    monkeypatch.setattr(memory, "_budget", memory.Budget())
    memory.limit_caches(3)
    return memory.byte_cache(10), memory.byte_cache(10)


def nearly(megabytes):
    return np.zeros(megabytes * memory.MEGABYTE - 1000, np.uint8)


def test_of_all_caches_the_entry_used_longest_ago_makes_room(caches):
    one, other = caches
    one["a"], other["b"], one["c"] = nearly(1), nearly(1), nearly(1)
    assert one["a"] is not None
    one["d"] = nearly(1)
    assert (sorted(one), list(other)) == (["a", "c", "d"], [])


def test_an_entry_larger_than_the_budget_is_kept_alone(caches):
    one, other = caches
    one["small"], other["large"] = nearly(1), nearly(5)
    assert (list(one), list(other)) == ([], ["large"])


def test_the_index_finds_each_row_also_with_zeros_at_its_end_and_no_other():
    rows = [(2, 0, 0), (0, 0, 0), (2, 0, 1), (0, 255, 0)]
    index = RowIndex(np.array(rows))
    assert list(map(index.find, rows)) == [0, 1, 2, 3]
    assert [index.find(row) for row in [(1, 0, 0), (9, 9, 9), (0, 256, 0), (-1, 0, 0)]] == [
        None
    ] * 4
