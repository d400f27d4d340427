"""What each of the tumbler's moves is worth in gears, if the best play follows it.

With two or more players that is the gears which the pot will pay, plus the worth of the cubes held
afterwards. In solo it is the final score.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..solver.arrays import Floats
from ..solver.moment import Moment, choices
from ..solver.payments import cubes_held
from ..solver.results import results_of
from ..solver.solution import Solution
from .cube_values import HORIZON, cubes_worth, held_cubes_worth, ruleset_values
from .gears_objective import best_for_gears
from .solo.final_score import solve_solo_turn
from .solo.objective import UNLIMITED_POT, opposition_due


class SolvedTurn(NamedTuple):
    """A turn's best play, with the pot after the buy and the opposition's card in solo."""

    solution: Solution
    pot: int = UNLIMITED_POT
    card: int | None = None


class Forecast(NamedTuple):
    """What a move leads to on average. `cubes` are those held after the turn."""

    gears: float
    cubes: float
    bust: float
    jackpots: dict[str, float]
    opposition: float


@dataclass(frozen=True)
class MoveValue:
    """One of the tumbler's choices, with its worth and the moment that it leads to."""

    move: Move
    worth: float
    solved_turns: Sequence[SolvedTurn]
    """Only a solo buy has several: one for each opposition card that may be drawn."""
    then: Moment

    @cached_property
    def forecast(self) -> Forecast:
        cases = [_forecast(solved, self.then) for solved in self.solved_turns]
        jackpots = cases[0].jackpots
        return Forecast(
            gears=fmean(case.gears for case in cases),
            cubes=fmean(case.cubes for case in cases),
            bust=fmean(case.bust for case in cases),
            jackpots={name: fmean(case.jackpots[name] for case in cases) for name in jackpots},
            opposition=fmean(case.opposition for case in cases),
        )


def solved_turn(game: Game, price: int = 0, card: int | None = None) -> SolvedTurn:
    """Solve the game's present turn, or the turn as it would be after this buy and this draw."""
    rules, pot, card = game.rules, game.pot + price, card or game.card
    if card:
        return SolvedTurn(solve_solo_turn(rules, game.gears(0) - price, pot, card), pot, card)
    others = sum(game.cubes) - game.cubes[game.tumbler]
    return SolvedTurn(_solution(rules, len(game.players), pot, others), pot)


def ranked_moves(game: Game) -> list[MoveValue]:
    """The tumbler's choices, best first. Worths leave out what is already held or spent."""
    held = held_cubes_worth(game, game.position.cubes, game.pot)
    if game.phase == "buy":
        found = [_buying(game, move, held) for move in game.legal_moves(game.tumbler)]
    else:
        solved = solved_turn(game)
        found = [
            MoveValue(move, solved.solution.value(then) - held, [solved], then)
            for move, then in choices(game.rules, Moment.of(game), game.tumbler).items()
        ]
    return sorted(found, key=lambda option: -option.worth)


def buy_values(game: Game) -> dict[Move, float]:
    """What each affordable hand will bring, less its price. For speed, large pots are rounded."""
    values = {}
    for move in game.legal_moves(game.tumbler):
        assert move.dice
        price = game.rules.price(move.dice)
        solution = best_for_gears(game.rules, len(game.players), game.pot + price)
        values[move] = solution.value(Moment(Position(move.dice, game.position.cubes))) - price
    return values


class PositionEvaluator:
    """Values a turn whose pot and purses are unknown, as on the odds page.

    It counts the gears paid, and what the cubes held afterwards add to `turns_left` more turns.
    """

    def __init__(self, rules: Ruleset, turns_left: int) -> None:
        self.rules, self._results = rules, results_of(rules)
        self._cube_worth: Floats = ruleset_values(rules).cubes[turns_left]
        self.solution = Solution(self._results, self.goal, ("position", rules.pay_key, turns_left))

    def goal(self, cubes: int) -> Floats:
        held = cubes + self._results.cubes
        return self._results.gears + self._cube_worth.take(held, mode="clip")

    def worth(self, moment: Moment, cubes: int) -> float:
        """What the turn will add, in gears and cubes' worth, for a tumbler who holds `cubes`."""
        return self.solution.value(moment) - float(self._cube_worth.take(cubes, mode="clip"))


def position_evaluator(rules: Ruleset, last_turn: bool = False) -> PositionEvaluator:
    return PositionEvaluator(rules, 0 if last_turn else HORIZON)


def _buying(game: Game, move: Move, held: float) -> MoveValue:
    assert move.dice
    price, then = game.rules.price(move.dice), Moment(Position(move.dice, game.position.cubes))
    if not game.solo:
        solved = solved_turn(game, price)
        return MoveValue(move, solved.solution.value(then) - price - held, [solved], then)
    cards = sorted(game.rules.opposition.keys() - game.drawn)
    draws = [solved_turn(game, price, card) for card in cards]
    return MoveValue(move, fmean(draw.solution.value(then) for draw in draws), draws, then)


def _forecast(solved: SolvedTurn, moment: Moment) -> Forecast:
    solution, pot, card = solved
    rules, results, odds = solution.rules, solution.results, solution.odds(moment)
    chances, paid = odds.by_result, np.minimum(results.gears, pot)
    payouts = np.array([payout.name if payout else "" for payout in results.payouts])
    claimed = opposition_due(rules, card) if card else 0
    return Forecast(
        gears=float(chances @ paid),
        cubes=odds.expect(lambda cubes: cubes_held(results, cubes, others=0).astype(float)),
        bust=odds.endings()["bust"],
        jackpots={name: float(chances[payouts == name].sum()) for name in rules.jackpots},
        opposition=float(chances @ np.minimum(claimed, pot - paid)),
    )


def _solution(rules: Ruleset, players: int, pot: int, others: int) -> Solution:
    results = results_of(rules)
    gears = np.minimum(results.gears, pot)

    def goal(cubes: int) -> Floats:
        return gears + cubes_worth(rules, players, pot - gears, cubes_held(results, cubes, others))

    return Solution(results, goal, ("turn", rules.pay_key, players, pot, others))
