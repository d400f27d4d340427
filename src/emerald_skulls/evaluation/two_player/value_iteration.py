"""Solves the two-player game by value iteration, on all cores, with a checkpoint to resume from.

Buying dice puts gears back in the pot, so positions form cycles and no single pass can solve
them. Each sweep goes from the emptiest pot to the fullest, until the chances stop changing.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from ...rules.ruleset.model import FREE_DICE, Ruleset
from ...solver.array_files import read_arrays, write_arrays
from ...solver.results import results_of
from .kernel import flatten, solve_turn
from .table import EQUAL, Chances, SolvedGame, table_path, table_shape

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
    solved = iteration.result()
    write_arrays(table_path(rules), **solved._asdict())
    checkpoint.unlink(missing_ok=True)
    return solved


class ValueIteration:
    """The chances so far. Each step solves the turns of all positions with one size of pot."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, self._turn = rules, flatten(results_of(rules))
        self._all_gears = rules.starting_pot(2)
        self._half = self._all_gears // 2
        self._smallest_pot = self._all_gears - 2 * self._half or 1
        self._sweep, self._pot, self._change = 1, self._smallest_pot, 0.0

        self.chances: Chances = np.zeros(table_shape(rules), np.float32)
        self._bought: Chances = np.empty((*self.chances.shape, len(rules.prices)), np.float32)
        """Like `chances`, but after the buy, and by the dice that were bought."""
        gears, rival = np.indices(self.chances.shape)[:2]
        first_guess = np.tanh(2 * (gears - rival) / np.maximum(self._all_gears - gears - rival, 1))
        self._bought[:] = (1 + first_guess[..., None]) / 2
        self._choose_buys()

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
            for rival_cubes in range(self.chances.shape[3])
        ]
        solved = list(pool.map(self._solve_turn, positions))
        for (gears, rival, rival_cubes), chances in zip(positions, solved, strict=True):
            bought = self._bought[gears, rival, : len(chances), rival_cubes]
            self._change = max(self._change, float(np.abs(chances - bought).max()))
            bought[:] = chances
        self._choose_buys()
        self._pot += 1
        scores = np.arange(self._half + 1)
        done = np.mean(scores + scores[:, None] >= held)
        return Progress(self._sweep, float(done), self._change)

    def result(self) -> SolvedGame:
        by_hand = self._by_hand()
        hands = (by_hand >= by_hand.max(axis=0) - EQUAL).argmax(axis=0)
        hands[-1] = hands[:, -1] = 0
        return SolvedGame(self.chances, (FREE_DICE + hands).astype(np.uint8))

    def snapshot(self) -> dict[str, np.ndarray]:
        return {"bought": self._bought, "place": np.array([self._sweep, self._pot, self._change])}

    def restore(self, snapshot: dict[str, np.ndarray]) -> None:
        if snapshot:
            self._bought = snapshot["bought"]
            sweep, pot, self._change = snapshot["place"].tolist()
            self._sweep, self._pot = int(sweep), int(pot)
            self._choose_buys()

    def _solve_turn(self, position: tuple[int, int, int]) -> Chances:
        gears, rival, rival_cubes = position
        # The rival tumbles next, so the table is read from their side.
        ahead = 1 - self.chances[rival:, gears:, rival_cubes].transpose(1, 0, 2)
        most_cubes = min(self.chances.shape[2] - 1, self._rules.cube_supply - rival_cubes)
        solved: Chances = solve_turn(self._turn, np.ascontiguousarray(ahead), self._pot, most_cubes)
        return solved

    def _by_hand(self) -> Chances:
        """By hand and position: the chance after buying that hand, or 0 if it costs too much."""
        size = len(self.chances)
        by_hand: Chances = np.zeros((len(self._rules.prices), *self.chances.shape), np.float32)
        for hand, price in enumerate(self._rules.prices):
            by_hand[hand, price:] = self._bought[: max(size - price, 0), ..., hand]
        return by_hand

    def _choose_buys(self) -> None:
        """Work out `chances` from `_bought`, and fill in the games that are decided."""
        self.chances = chances = self._by_hand().max(axis=0)
        chances[-1], chances[:, -1] = 1, 0
        if self._all_gears == 2 * self._half:
            chances[self._half, self._half] = 0.5
