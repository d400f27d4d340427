"""The ways in which a turn can be paid under a ruleset. A goal puts a value on each."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..rules.board import ENDINGS, SKULL_LEVELS, Counts, Outcome
from ..rules.payouts import Payout, payouts, skulls_score
from ..rules.ruleset.cards import Condition
from ..rules.ruleset.model import Ruleset
from .arrays import Flags, Floats, Ints, groups
from .cache import load_graph
from .graph import Graph
from .memory import bytes_of, remembered

Goal = Callable[[int], Floats]
"""The value of each result, given the cubes that the tumbler has left before being paid."""

RULESET_BYTES = 40_000
"""About what a `Ruleset` takes in memory."""


class Result(NamedTuple):
    """An outcome and the payout taken for it. It stands for all that end and pay the same."""

    outcome: Outcome
    payout: Payout | None


class Results:
    """Tens of thousands of outcomes come down to a few hundred results, listed in `rows`.

    With `merge` off, every outcome has rows of its own, for goals that look at the very board.
    Rulesets with one `play_key` share their results, so read nothing else from `rules`.
    """

    def __init__(self, rules: Ruleset, merge: bool = True) -> None:
        self.rules = rules
        self.key = rules.play_key, merge
        graph, pay = load_graph(rules), _pay_kinds(rules)
        wins = np.array([_meets(rules, rules.condition(side)) for side in rules.sides])
        won = _bit_masks(wins)
        members, kinds = groups(np.array([won, pay.kinds]) if merge else graph.outcomes.T)
        likenesses = won * len(ENDINGS) + graph.outcomes[:, -1] if merge else np.arange(len(won))

        # A result is a likeness with a payout. They are numbered in the order of first mention.
        options = pay.options[pay.kinds[members]]
        pairs = likenesses[members, None] * len(pay.payouts) + options
        _, firsts, numbers = np.unique(pairs.ravel(), return_index=True, return_inverse=True)
        numbers, firsts = firsts.argsort().argsort()[numbers], np.sort(firsts)
        examples = members[firsts // options.shape[1]]

        self._examples: Ints = examples
        self.payouts = [pay.payouts[number] for number in options.ravel()[firsts].tolist()]
        """What is cashed in each result."""
        self.kinds: Ints = kinds.astype(np.min_scalar_type(len(members)))
        """Each outcome's kind. Outcomes of one kind have the same results to choose from."""
        self.choices: Ints = numbers.reshape(options.shape).T
        """A column for each kind, with the rows of its payouts. The last may be repeated."""
        self.wins: Flags = wins[:, examples]
        """For each of `rules.sides`, whether it wins in each result."""
        self.endings: Ints = graph.outcomes[examples, -1]
        """Each result's place in `ENDINGS`."""
        self.gears: Ints = np.array([payout.gears if payout else 0 for payout in self.payouts])
        self.cubes: Ints = np.array([payout.cubes if payout else 0 for payout in self.payouts])

    @cached_property
    def rows(self) -> list[Result]:
        """Each result with an outcome that leads to it. Playing needs only the arrays."""
        outcomes = map(self.graph.outcome, self._examples.tolist())
        return list(map(Result, outcomes, self.payouts))

    @property
    def nbytes(self) -> int:
        return RULESET_BYTES + bytes_of([self.kinds, self.choices]) + 64 * len(self.payouts)

    @property
    def graph(self) -> Graph:
        # Not kept here, or all remembered results would hold a whole graph in memory.
        return load_graph(self.rules)

    def rows_of(self, outcome: Outcome) -> list[int]:
        """The row of each of the outcome's payouts, in the rules' order. A bust has one row."""
        column = self.choices[:, self.kinds[self.graph.find(outcome)]]
        return list(dict.fromkeys(column.tolist()))

    def gears_goal(self, cube_value: float = 0) -> Goal:
        """Gears paid, plus `cube_value` for each cube held afterwards. No pot or supply limits."""
        return lambda cubes: self.gears + float(cube_value) * (cubes + self.cubes)


@remembered(megabytes=16, key=lambda rules: rules.play_key)
def results_of(rules: Ruleset) -> Results:
    return Results(rules)


def _bit_masks(wins: Flags) -> Ints:
    """Each outcome's winning sides as the bits of one number, with the first side highest."""
    masks = np.zeros(wins.shape[1], np.uint16)  # Small numbers are several times faster.
    for side_wins in wins:
        masks = 2 * masks + side_wins
    return masks.astype(np.int64)


class _PayKinds(NamedTuple):
    """The outcomes, grouped by what the tumbler may cash."""

    kinds: Ints
    payouts: list[Payout | None]
    """All that there are. A bust's is None."""
    options: Ints
    """A row for each kind, with places in `payouts`. The last may be repeated."""

    @property
    def nbytes(self) -> int:
        return bytes_of([self.kinds, self.options]) + 200 * len(self.payouts)


@remembered(megabytes=4, key=lambda rules: rules.pay_key)
def _pay_kinds(rules: Ruleset) -> _PayKinds:
    graph = load_graph(rules)
    members, kinds = groups(_pay_marks(rules, graph))
    places: dict[Payout | None, int] = {}
    rows = []
    for member in members:
        offered = payouts(rules, graph.outcome(member)) or (None,)
        rows.append([places.setdefault(payout, len(places)) for payout in offered])
    most = max(map(len, rows))
    options = np.array([row + row[-1:] * (most - len(row)) for row in rows])
    return _PayKinds(kinds, list(places), options)


@remembered(megabytes=4, key=lambda rules, condition: (rules.turn_key, condition.key))
def _meets(rules: Ruleset, condition: Condition) -> Flags:
    """Whether each outcome meets the condition. Those that it can't tell apart are tried once."""
    graph = load_graph(rules)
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
        marks.append(_meets(rules, jackpot.when) * (1 + times))
    return np.array(marks)
