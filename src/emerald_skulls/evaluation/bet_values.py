"""What every moment of a turn is worth to a gambler, if the tumbler plays by the yardstick.

A marker on a card is worth what it will be paid. A marker in the hand is worth what it will be
paid if it is placed at the best hold on the best side, less something for each marker of a rival
that may take the slot first.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Literal, NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.arrays import Floats, Ints
from ..solver.moment import Moment, choices
from ..solver.paying import gears_paid
from ..solver.solution import Solution

LEFT_BY_A_RIVAL = 0.93
"""The share of a kept marker's worth that each marker in a rival's hand leaves."""

Plan = tuple[str, ...]
"""Sides for some of the markers in the hand, in table order."""

Stance = Literal["coming", "open", "passed"]
"""The next hold has yet to open, or the gambler may bet in it, or has let it go."""


class Wager(NamedTuple):
    """One of a gambler's choices: a bet, or a `pass`.

    `worth` is what all markers in the hand will bring, and `gears` is this marker's part.
    """

    move: Move
    worth: float
    gears: float = 0
    chance: float = 0
    pays: int = 0


class _Plans(NamedTuple):
    sides: list[Plan]
    """The empty plan comes first."""
    paid: Ints
    """By result and plan: all that the gambler gets."""
    wider: Ints
    """For each plan that leaves a marker over: the plans that hold it. It fills its row up."""


class Markers:
    """For one turn. It remembers its work, since a turn asks much the same again and again."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._course = cache(solution.course)
        self._plans: dict[object, _Plans] = {}
        self._waits: dict[object, Floats] = {}

    def worth(self, game: Game, seat: int, moment: Moment, stance: Stance) -> float:
        """`game` gives the pot and the markers, and `moment` the dice."""
        solution = self._solution
        while moment.phase in ("rolled", "placed"):
            moment = max(choices(game.rules, moment).values(), key=solution.value)
        plans = self._plans_of(game, seat)
        if moment.ending:
            return float(solution.odds(moment).by_result @ plans.paid[:, 0])
        now, later = self._outlook(plans, moment.position)
        share = _left_by_rivals(game, seat)
        if stance == "coming":
            return float(now[0] + share * ((now + later).max() - now[0]))
        worths = now + share * later
        return float(worths.max() if stance == "open" else worths[0])

    def wagers(self, game: Game, seat: int) -> list[Wager]:
        """The choices in the present hold, best first."""
        plans = self._plans_of(game, seat)
        now, later = self._outlook(plans, game.position)
        worths = now + _left_by_rivals(game, seat) * later - now[0]
        chances = self._course(game.position).odds.bets()
        found = [Wager(Move(seat, "pass"), float(worths[0]))]
        for move in game.legal_moves(seat):
            side = str(move.on)
            worth = worths[[side in plan for plan in plans.sides]].max()
            gears = now[plans.sides.index((side,))] - now[0]
            pays = game.next_pay(side) or 0
            found.append(Wager(move, float(worth), float(gears), chances[side], pays))
        # Of two bets that belong to one plan, the better should be made before a rival makes it.
        return sorted(found, key=lambda wager: (-round(wager.worth, 9), -wager.gears))

    def _outlook(self, plans: _Plans, hold: Position) -> tuple[Floats, Floats]:
        """By plan: what it is paid if made in this hold, and what the markers left will add."""
        course = self._course(hold)
        now = course.odds.by_result @ plans.paid
        if len(plans.sides) == 1:
            return now, np.zeros(1)
        # Without the bets already made, most gamblers have the same plans.
        added = plans.paid - plans.paid[:, :1]
        key = (hold, tuple(plans.sides), added.tobytes())
        if key not in self._waits:

            def bet_if_better(values: Floats) -> Floats:
                values = values.copy()
                values[:, : len(plans.wider)] = values[:, plans.wider].max(axis=2)
                return values

            self._waits[key] = course.mean(added[course.odds.rows].astype(float), bet_if_better)
        return now, self._waits[key] - (now - now[0])

    def _plans_of(self, game: Game, seat: int) -> _Plans:
        key = (seat, *game.bets.items())
        if key not in self._plans:
            sides = _every_plan(game, seat)
            paid = np.array([self._paid(game, seat, plan) for plan in sides]).T
            self._plans[key] = _Plans(sides, paid, _wider(tuple(sides)))
        return self._plans[key]

    def _paid(self, game: Game, seat: int, plan: Plan) -> Ints:
        bets = dict(game.bets)
        for side in plan:
            bets[side] = (*bets.get(side, ()), seat)
        stakes = game.stakes._replace(bets=bets)
        paid: Ints = gears_paid(self._solution.results, stakes, len(game.players))[seat]
        return paid


def _every_plan(game: Game, seat: int) -> list[Plan]:
    """Shortest first."""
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


@lru_cache(maxsize=256)
def _wider(plans: tuple[Plan, ...]) -> Ints:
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
