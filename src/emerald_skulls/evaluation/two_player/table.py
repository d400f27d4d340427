"""The table of a solved two-player game: its shape, its file, and looking a chance up in it."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...rules.ruleset.loading import load_rules
from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...solver.array_files import read_arrays
from ...solver.arrays import Floats, Ints
from ...solver.cache import cache_folder
from ...solver.memory import remembered

Chances = NDArray[np.float32]

FORMAT = 1
"""Raise this when the table's layout or meaning changes."""
MOST_CUBES = 8
"""A player's cubes past these count for nothing."""
SHIPPED_FOLDER = Path(__file__).with_name("solved")


class SolvedGame:
    """The next tumbler's chance to win in every position between turns.

    A position is their gears, the rival's gears, their cubes and the rival's cubes.
    """

    def __init__(self, rules: Ruleset, bought: Chances) -> None:
        self.bought = bought
        """By position and hand: the chance once that hand is paid for."""
        self.chances: Chances = np.zeros(bought.shape[:-1], np.float32)
        """By position: the chance with the best buy."""
        for hand, price in enumerate(rules.prices):
            rich_enough = self.chances[price:]
            np.maximum(rich_enough, bought[: len(rich_enough), ..., hand], out=rich_enough)
        self.chances[-1], self.chances[:, -1] = 1, 0
        if rules.starting_pot(2) % 2 == 0:
            self.chances[-2, -2] = 0.5

    @property
    def nbytes(self) -> int:
        return self.bought.nbytes + self.chances.nbytes

    def before_the_buy(self, *position: Ints | int) -> Floats:
        return np.asarray(self.chances[self._locate(position)], float)

    def after_the_buy(self, position: tuple[int, ...], dice: int) -> float:
        return float(self.bought[self._locate(position)][dice - FREE_DICE])

    def _locate(self, position: tuple[Ints | int, ...]) -> tuple[Ints, ...]:
        """The place of a position in the arrays. Gears and cubes past their ends are cut."""
        sizes = self.chances.shape
        return tuple(np.minimum(n, size - 1) for n, size in zip(position, sizes, strict=True))


def table_shape(rules: Ruleset) -> tuple[int, int, int, int]:
    """The size of each part of a position.

    Gears run to one more than half of them all. Whoever has that many has won.
    """
    gears, cubes = rules.starting_pot(2) // 2 + 2, min(MOST_CUBES, rules.cube_supply) + 1
    return gears, gears, cubes, cubes


def table_path(rules: Ruleset) -> Path:
    """Where `solve` keeps the table for these rules."""
    name = f"two-players-{FORMAT}-{rules.play_key[:20]}-pot-{rules.starting_pot(2)}.npz"
    return cache_folder() / name


def shipped_path(pot: int) -> Path:
    """Where the table for `standard` with this pot is, if one is shipped."""
    return SHIPPED_FOLDER / f"standard-pot-{pot}.npz"


def load_table(rules: Ruleset) -> SolvedGame | None:
    """The table for these rules, if it is shipped or `solve` has made it."""
    paths = [table_path(rules)]
    if rules.play_key == load_rules("standard").play_key:
        paths.insert(0, shipped_path(rules.starting_pot(2)))
    path = next((path for path in paths if os.access(path, os.R_OK)), None)
    return _read_table(rules, path, path.stat().st_mtime_ns) if path else None


@remembered(megabytes=8, key=lambda rules, path, modified: (path, modified))
def _read_table(rules: Ruleset, path: Path, modified: int) -> SolvedGame | None:
    bought = read_arrays(path).get("bought")
    if bought is None or bought.shape != (*table_shape(rules), len(rules.prices)):
        return None
    return SolvedGame(rules, bought)
