"""The solver's array types, and helpers for ragged tables."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


class RowIndex:
    """Finds a row in a table of numbers from 0 to 255, in a tenth of the memory of a dict."""

    def __init__(self, table: Ints) -> None:
        rows = table.astype(np.uint8).view(f"S{table.shape[1]}").ravel()
        self._places = rows.argsort().astype(np.int32)
        self._rows = rows[self._places]

    def find(self, row: Sequence[int]) -> int | None:
        try:
            key = bytes(row)
        except ValueError:
            return None
        at = self._rows.searchsorted(key)
        return self._places.item(at) if self._rows[at : at + 1].tobytes() == key else None


def spans(starts: Ints, rows: Ints) -> tuple[Ints, Ints]:
    """The indexes of these rows' entries in a ragged table, row by row, and each row's length.

    Row `r` runs from `starts[r]` to `starts[r + 1]`.
    """
    first = starts[rows]
    lengths = starts[rows + 1] - first
    ends = lengths.cumsum()
    return np.arange(ends[-1]) + (first - ends + lengths).repeat(lengths), lengths


def first_best(values: Floats, lengths: Ints) -> Ints:
    """The place of the first highest value in each row of a ragged table."""
    starts = lengths.cumsum() - lengths
    highest = np.maximum.reduceat(values, starts)
    (best,) = (values == highest.repeat(lengths)).nonzero()
    firsts: Ints = best[best.searchsorted(starts)]
    return firsts


def rectangles(starts: Ints, entries: Ints, rows: Ints) -> tuple[Ints, list[Ints]]:
    """Regroup ragged rows as the columns of a few tables, and give the rows' new order.

    NumPy finds the maxima of a table several times faster than those of ragged rows. A short
    row repeats its last entry, which changes no maximum.
    """
    lengths = starts[rows + 1] - starts[rows]
    sizes = np.ceil(np.log2(lengths))
    order = sizes.argsort(kind="stable")
    rows, lengths = rows[order], lengths[order]
    cuts = [0, *np.flatnonzero(np.diff(sizes[order])) + 1, len(rows)]
    tables = []
    for low, high in pairwise(cuts):
        depth = np.arange(lengths[low:high].max())[:, None]
        tables.append(entries[starts[rows[low:high]] + np.minimum(depth, lengths[low:high] - 1)])
    return rows, tables


def groups(columns: Ints) -> tuple[Ints, Ints]:
    """Group equal columns of small numbers: a member of each group, and each column's group."""
    key = np.zeros(columns.shape[1], np.int64)
    for row in columns:
        if key.max() > 1 << 32:
            key = np.unique(key, return_inverse=True)[1]
        key = key * (row.max() + 1) + row
    if key.max() < 16 * len(key):
        # Marking the keys that occur is several times faster than sorting them.
        firsts = np.full(key.max() + 1, len(key))
        np.minimum.at(firsts, key, np.arange(len(key)))
        occurring = np.flatnonzero(firsts < len(key))
        numbers = np.empty(len(firsts), np.int64)
        numbers[occurring] = np.arange(len(occurring))
        return firsts[occurring], numbers[key]
    _, members, group = np.unique(key, return_index=True, return_inverse=True)
    return members, group
