"""Solves the two-player game by value iteration, on all cores, with a checkpoint to resume from.

Buying dice puts gears back in the pot, so positions form cycles and no single pass can solve
them. Each sweep goes from the emptiest pot to the fullest, until the chances stop changing.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ...rules.ruleset.model import Ruleset
from ...solver.array_files import read_arrays, write_arrays
from ...solver.results import results_of
from .kernel import flatten, solve_turn
from .table import Chances, SolvedGame, table_path, table_shape

SETTLED = 1e-4
"""The work is done after a sweep that changes no chance by more than this. The error that is left
is a fraction of that change."""


class Progress(NamedTuple):
    """`change` is the largest in this sweep so far, and `done` the share of the sweep."""

    sweep: int
    done: float
    change: float


def solve(rules: Ruleset, cores: int, report: Callable[[Progress], None]) -> SolvedGame:
    """Compute the table and store it. After an interruption, the next call goes on from there."""
    iteration = ValueIteration(rules)
    checkpoint = table_path(rules).with_suffix(".checkpoint")
    iteration.restore(read_arrays(checkpoint))
    with ThreadPoolExecutor(cores) as pool:
        while not iteration.settled:
            progress = iteration.step(pool)
            write_arrays(checkpoint, **iteration.snapshot())
            report(progress)
    write_arrays(table_path(rules), bought=iteration.table.bought)
    checkpoint.unlink(missing_ok=True)
    return iteration.table


class ValueIteration:
    """The chances so far. Each step solves the turns of all positions with one size of pot."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, self._turn = rules, flatten(results_of(rules))
        self._all_gears = rules.starting_pot(2)
        self._half = self._all_gears // 2
        self._smallest_pot = self._all_gears - 2 * self._half or 1
        self._sweep, self._pot, self._change = 1, self._smallest_pot, 0.0

        gears, rival = np.indices((*table_shape(rules), len(rules.prices)), np.float32)[:2]
        first_guess = np.tanh(2 * (gears - rival) / np.maximum(self._all_gears - gears - rival, 1))
        first_guess[-1], first_guess[:, -1] = 1, -1
        self.table = SolvedGame(rules, (1 + first_guess) / 2)

    @property
    def settled(self) -> bool:
        return self._pot > self._all_gears and self._change <= SETTLED

    def step(self, pool: ThreadPoolExecutor) -> Progress:
        if self._pot > self._all_gears:
            self._sweep, self._pot, self._change = self._sweep + 1, self._smallest_pot, 0.0
        held = self._all_gears - self._pot
        positions = [
            (gears, held - gears, rival_cubes)
            for gears in range(max(held - self._half, 0), min(held, self._half) + 1)
            for rival_cubes in range(self.table.chances.shape[3])
        ]
        solved = list(pool.map(self._solve_turn, positions))
        for (gears, rival, rival_cubes), chances in zip(positions, solved, strict=True):
            bought = self.table.bought[gears, rival, : len(chances), rival_cubes]
            self._change = max(self._change, float(np.abs(chances - bought).max()))
            bought[:] = chances
        self.table = SolvedGame(self._rules, self.table.bought)
        self._pot += 1
        scores = np.arange(self._half + 1)
        done = np.mean(scores + scores[:, None] >= held)
        return Progress(self._sweep, float(done), self._change)

    def snapshot(self) -> dict[str, np.ndarray]:
        place = np.array([self._sweep, self._pot, self._change])
        return {"bought": self.table.bought, "place": place}

    def restore(self, snapshot: dict[str, np.ndarray]) -> None:
        if snapshot:
            self.table = SolvedGame(self._rules, snapshot["bought"])
            sweep, pot, self._change = snapshot["place"].tolist()
            self._sweep, self._pot = int(sweep), int(pot)

    def _solve_turn(self, position: tuple[int, int, int]) -> Chances:
        gears, rival, rival_cubes = position
        # The rival tumbles next, so the table is read from their side.
        ahead = 1 - self.table.chances[rival:, gears:, rival_cubes].transpose(1, 0, 2)
        most_cubes = min(self.table.chances.shape[2] - 1, self._rules.cube_supply - rival_cubes)
        solved: Chances = solve_turn(self._turn, np.ascontiguousarray(ahead), self._pot, most_cubes)
        return solved
