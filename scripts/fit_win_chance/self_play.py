"""Plays games by the present estimate, a turn at a time, and keeps how each might have ended."""

from typing import Any, NamedTuple

import numpy as np

from emerald_skulls.evaluation.move_values import Play
from emerald_skulls.evaluation.turn_context import TurnContext
from emerald_skulls.evaluation.win_estimate import Scores
from emerald_skulls.evaluation.win_objective import WinObjective, scores_after
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.model import FREE_DICE, Ruleset
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.payments import gears_paid

ENDINGS_KEPT = 96
MOST_TURNS = 150


class Table(NamedTuple):
    """Games to play: at how many seats, under which changes to the rules, and for how long."""

    players: int
    rules: dict[str, Any]
    turns: int


class Turns(NamedTuple):
    """Positions, a column each, and for each a sample of equally likely positions after its turn.

    The arrays of `after` have one more axis, for the sample.
    """

    before: Scores
    after: Scores


def play(table: Table, seed: int) -> Turns:
    """Play whole games until there are enough turns."""
    rules, random = load_rules(table.rules), np.random.default_rng(seed)
    turns: list[tuple[Scores, Scores]] = []
    while len(turns) < table.turns:
        # A few cubes are handed out, so that the network meets many of them early in a game too.
        cubes = np.minimum(random.geometric(0.6, (table.players, 1)) - 1, 3)
        scores = Scores(np.zeros_like(cubes), cubes, np.array([rules.starting_pot(table.players)]))
        for _ in range(MOST_TURNS):
            after = _endings(*_best_buy(rules, scores), random)
            turns.append((scores, after))
            drawn = random.integers(ENDINGS_KEPT, size=1)
            scores = Scores(*(part[..., drawn] for part in after))
            if not scores.pot[0]:
                break
    before, afters = (zip(*each, strict=True) for each in zip(*turns, strict=True))
    return Turns(
        Scores(*(np.concatenate(part, axis=-1) for part in before)),
        Scores(*(np.stack(part, axis=-2) for part in afters)),
    )


def _best_buy(rules: Ruleset, scores: Scores) -> tuple[Play, Moment]:
    """The hand that `master` would buy, and its play against the likely bets."""
    objective, gears = WinObjective(), scores.gears[:, 0].tolist()
    cubes, *others = scores.cubes[:, 0].tolist()
    context = TurnContext(rules, 0, int(scores.pot[0]), tuple(gears), (0, *others))
    hands = [dice for dice, price in enumerate(rules.prices, FREE_DICE) if price <= gears[0]]
    plays = {
        Moment(hold): objective.against_likely_bets(context.after_buying(hold.hand), hold)
        for hold in (Position(dice, cubes) for dice in hands)
    }
    worths = {start: each.solution.value(start) for start, each in plays.items()}
    start = next(each for each in plays if worths[each] >= max(worths.values()) - objective.equal)
    return plays[start], start


def _endings(turn: Play, start: Moment, random: np.random.Generator) -> Scores:
    """Positions after the turn, spread evenly by their chance from the tumbler's worst to best."""
    context, odds = turn.context, turn.odds(start)
    order = WinObjective().at_ends(context, odds)[0].argsort()
    steps = (np.arange(ENDINGS_KEPT) + random.random()) / ENDINGS_KEPT
    cases = order.take(odds.by_case[order].cumsum().searchsorted(steps), mode="clip")
    rows = odds.case_rows[cases]
    paid = gears_paid(odds.results, context.stakes, context.players, rows)
    return scores_after(context, paid, odds.case_cubes[cases] + odds.results.cubes[rows])
