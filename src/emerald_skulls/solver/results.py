"""The ways in which a turn can be paid under a ruleset. A goal puts a value on each."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.board import ENDINGS, SKULL_LEVELS, Counts, Outcome
from ..rules.payouts import Payout, payouts, skulls_score
from ..rules.ruleset.cards import Condition
from ..rules.ruleset.model import Ruleset
from .arrays import Flags, Floats, Ints, groups
from .cache import load_graph
from .graph import Graph

Goal = Callable[[int], Floats]
"""The value of each result, given the cubes that the tumbler has left before being paid."""


class Result(NamedTuple):
    """An outcome and the payout taken for it. It stands for all that end and pay the same."""

    outcome: Outcome
    payout: Payout | None


class Results:
    """Tens of thousands of outcomes come down to a few hundred results, listed in `rows`.

    With `merge` off, every outcome has rows of its own, for goals that look at the very board.
    """

    def __init__(self, rules: Ruleset, merge: bool = True) -> None:
        self.rules = rules
        graph = load_graph(rules)
        wins = np.array([_meets(graph, rules.condition(side)) for side in rules.sides])
        marks = np.vstack([wins, _pay_marks(rules, graph)])
        members, kinds = groups(marks if merge else graph.outcomes.T)

        self.rows: list[Result] = []
        numbers: dict[object, int] = {}
        choices, examples = [], []
        for member in members.tolist():
            outcome = graph.outcome(member)
            likeness = (outcome.ending, wins[:, member].tobytes()) if merge else member
            options: tuple[Payout | None, ...] = payouts(rules, outcome) or (None,)
            for payout in options:
                if (likeness, payout) not in numbers:
                    numbers[likeness, payout] = len(self.rows)
                    self.rows.append(Result(outcome, payout))
                    examples.append(member)
            choices.append([numbers[likeness, payout] for payout in options])

        most = max(map(len, choices))
        self.kinds: Ints = kinds
        """Each outcome's kind. Outcomes of one kind have the same results to choose from."""
        self.choices: Ints = np.array([rows + rows[-1:] * (most - len(rows)) for rows in choices]).T
        """A column for each kind, with the rows of its payouts. The last may be repeated."""
        self.wins: Flags = wins[:, examples]
        """For each of `rules.sides`, whether it wins in each result."""
        self.endings: Ints = graph.outcomes[examples, -1]
        """Each result's place in `ENDINGS`."""
        self.gears: Ints = np.array([row.payout.gears if row.payout else 0 for row in self.rows])
        self.cubes: Ints = np.array([row.payout.cubes if row.payout else 0 for row in self.rows])

    @property
    def graph(self) -> Graph:
        # Not kept here, or every remembered solution would hold a whole graph in memory.
        return load_graph(self.rules)

    def rows_of(self, outcome: Outcome) -> list[int]:
        """The row of each of the outcome's payouts, in the rules' order. A bust has one row."""
        column = self.choices[:, self.kinds[self.graph.find(outcome)]]
        return list(dict.fromkeys(column.tolist()))

    def gears_goal(self, cube_value: float = 0) -> Goal:
        """Gears paid, plus `cube_value` for each cube held afterwards. No pot or supply limits."""
        return lambda cubes: self.gears + float(cube_value) * (cubes + self.cubes)


@lru_cache(maxsize=32)
def results_of(rules: Ruleset) -> Results:
    return Results(rules)


def _meets(graph: Graph, condition: Condition) -> Flags:
    """Whether each outcome meets the condition. Those that it can't tell apart are tried once."""
    asked = [Counts._fields.index(name) for name, _, _ in condition.spans]
    members, group = groups(np.vstack([graph.outcomes[:, -1], graph.counts.T[asked]]))
    return np.array([condition.holds(graph.outcome(member)) for member in members])[group]


def _pay_marks(rules: Ruleset, graph: Graph) -> Ints:
    """A column for each outcome. Outcomes with equal columns have equal payouts."""
    numbered, skulls, (_, endings) = np.split(
        graph.outcomes.T, [len(SKULL_LEVELS), 2 * len(SKULL_LEVELS)]
    )
    skulls_count = np.array([skulls_score(ending) for ending in ENDINGS])[endings]
    marks = [endings, *(numbered + skulls * skulls_count) * (endings != ENDINGS.index("bust"))]
    for jackpot in rules.jackpots.values():
        times = 0 if jackpot.per == "board" else graph.counts[:, Counts._fields.index(jackpot.per)]
        marks.append(_meets(graph, jackpot.when) * (1 + times))
    return np.array(marks)
