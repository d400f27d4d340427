"""The table of a solved two-player game: its shape, its file, and looking a chance up in it."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.ruleset.model import Ruleset
from ...solver.array_files import read_arrays
from ...solver.arrays import Ints
from ...solver.cache import cache_folder
from ...solver.memory import remembered

Chances = NDArray[np.float32]

FORMAT = 1
"""Raise this when the table's layout or meaning changes."""
MOST_CUBES = 8
"""A player's cubes past these count for nothing."""
EQUAL = 1e-5
"""Chances that differ by less than this are equal but for rounding."""


class SolvedGame(NamedTuple):
    """Every position between turns, in two arrays of `table_shape`."""

    chances: Chances
    """The next tumbler's chance to win."""
    dice: NDArray[np.uint8]
    """The best number of dice to buy. Of equally good numbers it is the smallest."""

    def locate(self, *position: Ints | int) -> tuple[Ints, ...]:
        """The place of a position in the arrays. Gears and cubes past their ends are cut."""
        sizes = self.chances.shape
        return tuple(np.minimum(n, size - 1) for n, size in zip(position, sizes, strict=True))


def table_shape(rules: Ruleset) -> tuple[int, int, int, int]:
    """By the next tumbler's gears, the rival's gears, the tumbler's cubes and the rival's.

    Gears run to one more than half of them all. Whoever has that many has won.
    """
    gears, cubes = rules.starting_pot(2) // 2 + 2, min(MOST_CUBES, rules.cube_supply) + 1
    return gears, gears, cubes, cubes


def table_path(rules: Ruleset) -> Path:
    """Where `solve` keeps the table for these rules."""
    name = f"two-players-{FORMAT}-{rules.play_key[:20]}-pot-{rules.starting_pot(2)}.npz"
    return cache_folder() / name


def load_table(rules: Ruleset) -> SolvedGame | None:
    """The table for these rules, if `solve` has made it."""
    path = table_path(rules)
    if not os.access(path, os.R_OK):
        return None
    return _read_table(path, path.stat().st_mtime_ns, table_shape(rules))


@remembered(megabytes=8, key=lambda path, modified, shape: (path, modified))
def _read_table(path: Path, modified: int, shape: tuple[int, ...]) -> SolvedGame | None:
    arrays = read_arrays(path)
    shapes = {name: array.shape for name, array in arrays.items()}
    return SolvedGame(**arrays) if shapes == dict.fromkeys(SolvedGame._fields, shape) else None
