"""The forward pass: where best play goes from a hold, and how likely each way is."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, first_best, spans
from .backward_pass import BackwardPass, Stage
from .graph import CHICKEN, PLACED, REROLL, Tier
from .odds import Odds


class Step(NamedTuple):
    """The rolls of some holds that don't lead to one another, each with its best answer."""

    holds: Ints
    roll_counts: Ints
    chances: Floats
    targets: Ints
    """The hold or the end that comes next."""


class ForwardPass:
    """Follows best play from one hold to every way in which it can end.

    It keeps only the nodes that it reaches, and numbers those of all its stages in one sequence.
    Holds whose chance is no more than `least` are not followed. Then only `odds` may be used.
    """

    def __init__(
        self, backward_pass: BackwardPass, stage: Stage, hold: int, least: float = 0
    ) -> None:
        self._least = least
        self.steps: list[Step] = []
        """In the order of play."""
        self.size = 0
        self._ends: list[Ints] = []
        self._end_chances: list[Floats] = []

        arriving = np.zeros(hold + 1)
        arriving[hold] = 1
        while (arriving > least).any():
            arriving = self._cross(backward_pass, stage, arriving)
            stage = backward_pass.after_cube(stage)
        ends, outcomes, cubes, rows = np.hstack(self._ends)
        self.odds = Odds(
            backward_pass.results, np.concatenate(self._end_chances), outcomes, cubes, rows
        )
        self.ends: Ints = ends
        """The node of each way to end, in the order of `odds`."""

    @property
    def nbytes(self) -> int:
        """Its size, with the results that it keeps alive. The odds repeat each way to end."""
        ends = sum(array.nbytes for array in (*self._ends, *self._end_chances))
        steps = sum(array.nbytes for step in self.steps for array in step)
        return 2 * ends + steps + self.odds.results.nbytes

    @property
    def another_hold(self) -> float:
        """The chance that the first roll is not the last."""
        first = self.steps[0]
        return float(first.chances[~np.isin(first.targets, self.ends, kind="table")].sum())

    def mean(self, at_ends: Floats, at_holds: Callable[[Floats], Floats]) -> Floats:
        """The expected values at the first hold of several amounts, a column each in `at_ends`.

        Its rows are the cases of `odds`.
        `at_holds` may change the expectations of the later holds: a gambler can still act there.
        """
        places = np.empty(self.size, np.intp)
        visited = np.concatenate([self.ends, *(step.holds for step in self.steps)])
        places[visited] = np.arange(len(visited))
        values = np.empty((len(visited), at_ends.shape[1]))
        values[: len(self.ends)] = at_ends[self.odds.cases]
        for holds, roll_counts, chances, targets in reversed(self.steps):
            weighted = values.take(places[targets], axis=0)
            weighted *= chances[:, None]
            rolled = np.add.reduceat(weighted, roll_counts.cumsum() - roll_counts)
            values[places[holds]] = at_holds(rolled.copy())
        return np.asarray(rolled[0])

    def _cross(self, backward_pass: BackwardPass, stage: Stage, arriving: Floats) -> Floats:
        """Follow the turn through one stage. Gives the chance of each hold of the next."""
        first = self.size
        tier, values = backward_pass.tier(stage), backward_pass.nodes(stage)
        leads_to = _shortcuts(tier, values, backward_pass.by_cube(stage))
        reached = np.zeros(len(values) + tier.after_cube.max() + 1)
        reached[: len(arriving)] = arriving
        for layer in reversed(tier.layers):
            holds = (reached[layer.holds] > self._least).nonzero()[0] + layer.holds.start
            if len(holds):
                rolls, roll_counts = spans(tier.roll_starts, holds)
                places, option_counts = spans(tier.option_starts, rolls)
                options = tier.options.take(places)
                targets = leads_to[options[first_best(values.take(options), option_counts)]]
                chances = tier.chances[rolls]
                np.add.at(reached, targets, chances * reached[holds].repeat(roll_counts))
                self.steps.append(Step(holds + first, roll_counts, chances, targets + first))

        first_end = CHICKEN * tier.size
        (ends,) = (reached[first_end : len(values)] > 0).nonzero()
        outcomes = tier.outcomes[ends]
        rows = backward_pass.cashing(stage.cubes).best_rows[backward_pass.results.kinds[outcomes]]
        cubes = np.full(len(ends), stage.cubes)
        self._ends.append(np.array([ends + first_end + first, outcomes, cubes, rows]))
        self._end_chances.append(reached[ends + first_end])
        self.size += len(values)
        return reached[len(values) :]


def _shortcuts(tier: Tier, values: Floats, by_cube: Floats) -> Ints:
    """The hold or end that each node comes down to. The next stage's holds follow the last node."""
    nodes = np.arange(len(values))
    holds, placed, reroll, chicken = (
        slice(block * tier.size, (block + 1) * tier.size) for block in (0, PLACED, REROLL, CHICKEN)
    )
    nodes[placed] = np.where(values[holds] >= values[chicken], nodes[holds], nodes[chicken])
    nodes[reroll] = np.where(
        by_cube >= values[reroll], tier.after_cube + len(values), tier.after_pick
    )
    return nodes
