"""What every moment of a turn is worth to the tumbler, who is taken to play the best from there.

With company that is the gears which the pot will pay, plus the worth of the cubes held afterwards.
Alone it is the final score.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..rules.ruleset.model import Ruleset
from ..solver.arrays import Floats
from ..solver.moment import Moment, choices
from ..solver.paying import cubes_held
from ..solver.results import results_of
from ..solver.solution import Solution
from .objectives import cubes_worth
from .solo.objective import opposition_due
from .solo.planning import foresight, solve_turn

BOTTOMLESS = 1 << 40


class Yardstick(NamedTuple):
    """For one turn, once the dice are bought and the opposition's `card` is drawn."""

    solution: Solution
    pot: int = BOTTOMLESS
    card: int | None = None


class Forecast(NamedTuple):
    """What a move leads to on average. `cubes` are those held after the turn."""

    gears: float
    cubes: float
    bust: float
    jackpots: dict[str, float]
    opposition: float


@dataclass(frozen=True)
class Play:
    """One of the tumbler's choices."""

    move: Move
    worth: float
    yardsticks: Sequence[Yardstick]
    """Only a solo buy has several: one for each opposition card that may be drawn."""
    then: Moment

    @cached_property
    def forecast(self) -> Forecast:
        cases = [_forecast(yardstick, self.then) for yardstick in self.yardsticks]
        jackpots = cases[0].jackpots
        return Forecast(
            gears=fmean(case.gears for case in cases),
            cubes=fmean(case.cubes for case in cases),
            bust=fmean(case.bust for case in cases),
            jackpots={name: fmean(case.jackpots[name] for case in cases) for name in jackpots},
            opposition=fmean(case.opposition for case in cases),
        )


def yardstick_of(game: Game, price: int = 0, card: int | None = None) -> Yardstick:
    """With `price` and `card`: as it would be after that buy and that draw."""
    rules, pot, card = game.rules, game.pot + price, card or game.card
    if card:
        return Yardstick(solve_turn(rules, game.gears(0) - price, pot, card), pot, card)
    others = sum(game.cubes) - game.cubes[game.tumbler]
    return Yardstick(_solution(rules, len(game.players), pot, others), pot)


def plays(game: Game) -> list[Play]:
    """The tumbler's choices, best first. What is in the purse or already spent is left out."""
    held = in_store(game, game.position.cubes, game.pot)
    if game.phase == "buy":
        found = [_buying(game, move, held) for move in game.legal_moves(game.tumbler)]
    else:
        yardstick = yardstick_of(game)
        found = [
            Play(move, yardstick.solution.value(then) - held, [yardstick], then)
            for move, then in choices(game.rules, Moment.of(game), game.tumbler).items()
        ]
    return sorted(found, key=lambda play: -play.worth)


def in_store(game: Game, cubes: int, pot: int) -> float:
    """The worth of a tumbler's cubes. A final score has that in it already."""
    return 0 if game.solo else float(cube_prices(game, pot)[cubes])


def cube_prices(game: Game, pot: int) -> Floats:
    """What each number of cubes is worth while the pot holds this much."""
    cubes = np.arange(game.rules.cube_supply + 1)
    return cubes_worth(game.rules, len(game.players), np.full_like(cubes, pot), cubes)


def final_score(game: Game) -> float:
    """What a solo game promises between turns."""
    gears, pot, cubes = np.array([[game.gears(0)], [game.pot], game.cubes])
    return float(foresight(game.rules).final_score(gears, pot, cubes)[0])


def _buying(game: Game, move: Move, held: float) -> Play:
    assert move.dice
    price, then = game.rules.price(move.dice), Moment(Position(move.dice, game.position.cubes))
    if not game.solo:
        yardstick = yardstick_of(game, price)
        return Play(move, yardstick.solution.value(then) - price - held, [yardstick], then)
    cards = sorted(game.rules.opposition.keys() - game.drawn)
    draws = [yardstick_of(game, price, card) for card in cards]
    return Play(move, fmean(draw.solution.value(then) for draw in draws), draws, then)


def _forecast(yardstick: Yardstick, moment: Moment) -> Forecast:
    solution, pot, card = yardstick
    rules, results, odds = solution.rules, solution.results, solution.odds(moment)
    chances, paid = odds.by_result, np.minimum(results.gears, pot)
    payouts = np.array([row.payout.name if row.payout else "" for row in results.rows])
    claimed = opposition_due(rules, card) if card else 0
    return Forecast(
        gears=float(chances @ paid),
        cubes=odds.expect(lambda cubes: cubes_held(results, cubes, others=0).astype(float)),
        bust=odds.endings()["bust"],
        jackpots={name: float(chances[payouts == name].sum()) for name in rules.jackpots},
        opposition=float(chances @ np.minimum(claimed, pot - paid)),
    )


@lru_cache(maxsize=32)
def _solution(rules: Ruleset, players: int, pot: int, others: int) -> Solution:
    results = results_of(rules)
    gears = np.minimum(results.gears, pot)

    def goal(cubes: int) -> Floats:
        return gears + cubes_worth(rules, players, pot - gears, cubes_held(results, cubes, others))

    return Solution(results, goal)
