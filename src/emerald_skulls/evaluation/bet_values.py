"""What a bet is worth in gears: quickly for the `expert` bot, and in full for the coach.

In full, a marker on a card is worth what it will be paid. A marker in the hand is worth what it
will be paid if it is placed at the best hold on the best side, less something for each marker of a
rival that may take the slot first.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..rules.settlement import Stakes
from ..solver.arrays import Floats, Ints
from ..solver.memory import remembered
from ..solver.moment import Moment, choices
from ..solver.payments import gears_paid, next_slots_pay
from ..solver.results import results_of
from ..solver.solution import Solution
from .cube_values import ruleset_values
from .gears_objective import HoldOdds

KEPT_MARKER = 0.28
"""What a marker tends to earn at a later hold, as a share of the cards' mean first slot."""
LEFT_BY_A_RIVAL = 0.93
"""The share of a kept marker's worth that each marker in a rival's hand leaves."""

Plan = tuple[str, ...]
"""The sides on which to place some of the markers in the hand, in table order."""

HoldStatus = Literal["coming", "open", "passed"]
"""A hold, for one gambler: it has yet to open, or they may bet in it, or they have passed."""


def next_marker_gears(rules: Ruleset, stakes: Stakes, chances: Floats) -> dict[str, float]:
    """The gears that one more marker can expect on each side, given each result's chance."""
    values = next_slots_pay(results_of(rules), stakes) @ chances
    return dict(zip(rules.sides, values.tolist(), strict=True))


def best_bet(rules: Ruleset, stakes: Stakes, odds: HoldOdds, sides: Iterable[str]) -> str | None:
    """Pick the side that promises the most gears, or None if a kept marker usually earns more."""
    values = next_marker_gears(rules, stakes, odds.results)
    best = max(sides, key=values.__getitem__, default=None)
    first_slot = sum(rules.bets[side].pays[0] for side in rules.sides) / len(rules.sides)
    # The tumbler is paid first, so a low pot leaves less for any bet.
    fullness = min(1, stakes.pot / (2 * ruleset_values(rules).turn))
    kept = KEPT_MARKER * first_slot * fullness * odds.another_hold
    return best if best and values[best] > kept else None


class BetValue(NamedTuple):
    """One of a gambler's choices, a bet or a `pass`, with its worth.

    `worth` is what all markers in the hand will bring, and `gears` is this marker's part.
    """

    move: Move
    worth: float
    gears: float = 0
    chance: float = 0
    pays: int = 0


class _Plans(NamedTuple):
    """Every plan open to one gambler, and what each is paid."""

    sides: list[Plan]
    """The empty plan comes first."""
    paid: Ints
    """By result and plan: all that the gambler gets."""
    supersets: Ints
    """For each plan that leaves a marker over: the plans that include it, padded with itself."""


class BetEvaluator:
    """Values the gamblers' markers in one turn, if the tumbler plays by `solution`.

    It caches its work, since a review asks much the same at every step of a turn.
    """

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._forward_pass = cache(solution.forward_pass)
        self._plans: dict[object, _Plans] = {}
        self._waits: dict[object, Floats] = {}

    def worth(self, game: Game, seat: int, moment: Moment, status: HoldStatus) -> float:
        """The gears that the gambler can expect of this turn, from markers placed and in hand.

        `game` gives the pot and the markers, and `moment` the dice.
        """
        solution = self._solution
        while moment.phase in ("rolled", "placed"):
            moment = max(choices(game.rules, moment).values(), key=solution.value)
        plans = self._plans_of(game, seat)
        if moment.ending:
            return float(solution.odds(moment).by_result @ plans.paid[:, 0])
        now, later = self._plan_values(plans, moment.position)
        share = _left_by_rivals(game, seat)
        if status == "coming":
            return float(now[0] + share * ((now + later).max() - now[0]))
        worths = now + share * later
        return float(worths.max() if status == "open" else worths[0])

    def ranked_bets(self, game: Game, seat: int) -> list[BetValue]:
        """The gambler's choices in the present hold, passing included, best first."""
        plans = self._plans_of(game, seat)
        now, later = self._plan_values(plans, game.position)
        worths = now + _left_by_rivals(game, seat) * later - now[0]
        chances = self._forward_pass(game.position).odds.bets()
        found = [BetValue(Move(seat, "pass"), float(worths[0]))]
        for move in game.legal_moves(seat):
            side = str(move.on)
            worth = worths[[side in plan for plan in plans.sides]].max()
            gears = now[plans.sides.index((side,))] - now[0]
            pays = game.next_pay(side) or 0
            found.append(BetValue(move, float(worth), float(gears), chances[side], pays))
        # Of two bets that belong to one plan, the better should be made before a rival makes it.
        return sorted(found, key=lambda bet: (-round(bet.worth, 9), -bet.gears))

    def _plan_values(self, plans: _Plans, hold: Position) -> tuple[Floats, Floats]:
        """By plan: what it is paid if made in this hold, and what the markers left will add."""
        forward_pass = self._forward_pass(hold)
        now = forward_pass.odds.by_result @ plans.paid
        if len(plans.sides) == 1:
            return now, np.zeros(1)
        # Without the bets already made, most gamblers have the same plans.
        added = plans.paid - plans.paid[:, :1]
        key = (hold, tuple(plans.sides), added.tobytes())
        if key not in self._waits:

            def bet_if_better(values: Floats) -> Floats:
                values = values.copy()
                values[:, : len(plans.supersets)] = values[:, plans.supersets].max(axis=2)
                return values

            self._waits[key] = forward_pass.mean(
                added[forward_pass.odds.rows].astype(float), bet_if_better
            )
        return now, self._waits[key] - (now - now[0])

    def _plans_of(self, game: Game, seat: int) -> _Plans:
        key = (seat, *game.bets.items())
        if key not in self._plans:
            sides = _every_plan(game, seat)
            paid = np.array([self._paid(game, seat, plan) for plan in sides]).T
            self._plans[key] = _Plans(sides, paid, _supersets(tuple(sides)))
        return self._plans[key]

    def _paid(self, game: Game, seat: int, plan: Plan) -> Ints:
        bets = dict(game.bets)
        for side in plan:
            bets[side] = (*bets.get(side, ()), seat)
        stakes = game.stakes._replace(bets=bets)
        paid: Ints = gears_paid(self._solution.results, stakes, len(game.players))[seat]
        return paid


def _every_plan(game: Game, seat: int) -> list[Plan]:
    """Every legal way to place none, some or all of the markers in hand, shortest first."""
    rules, room = game.rules, {}
    for side in rules.sides:
        taken = game.bets.get(side, ())
        room[side] = len(rules.bets[side].pays) - len(taken)
        if not rules.same_bet_twice:
            room[side] = min(room[side], seat not in taken)
    return [
        plan
        for markers in range(game.markers(seat) + 1)
        for plan in combinations_with_replacement(rules.sides, markers)
        if all(plan.count(side) <= room[side] for side in plan)
    ]


@remembered(megabytes=2, key=lambda plans: plans)
def _supersets(plans: tuple[Plan, ...]) -> Ints:
    counts = [Counter(plan) for plan in plans]
    return np.array(
        [
            [other if counts[number] <= counts[other] else number for other in range(len(plans))]
            for number, plan in enumerate(plans)
            if len(plan) < len(plans[-1])
        ]
    )


def _left_by_rivals(game: Game, seat: int) -> float:
    rivals = (other for other in game.seats if other not in (seat, game.tumbler))
    return LEFT_BY_A_RIVAL ** sum(map(game.markers, rivals))
