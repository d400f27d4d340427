"""What a bet does for the chance to win, against keeping the marker for a later hold."""

from functools import lru_cache

import numpy as np

from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.arrays import Floats, groups
from ..solver.course import Course
from ..solver.moment import Moment
from ..solver.odds import Odds
from ..solver.paying import cubes_held
from ..solver.solution import Solution
from .expert import best_bet
from .race import Race, best_to_win
from .reckoning import best_for_gears, bet_values, forecast

BETS_WEIGHED = 4
"""Only so many bets are candidates for this hold: those that promise the most gears."""
LONG_SHOT = 0.005
"""A side with less of a chance is left out of plans."""
HEED = 0.4
"""The chance that the tumbler plays against the markers, and not just for gears."""


def choose_bet(game: Game, seat: int) -> Move | None:
    solution = best_for_gears(game.rules, len(game.players), game.pot)
    course = _course(solution, game.position)
    values = _weigh_against_waiting(game, seat, course)
    waiting = values.pop(None)
    best, most = None, waiting
    for bet in sorted(values, key=values.__getitem__, reverse=True):
        if values[bet] <= most:
            break
        value = values[bet] - HEED * _loss_to_dodging(game, bet, course.odds)
        if value > most:
            best, most = bet, value
    return best


def with_rival_bets(game: Game, seat: int) -> Game:
    """The game once the gamblers other than `seat` have bet in this hold, as experts would."""
    game, players = game.copy(), len(game.players)
    ahead = forecast(game.rules, players, game.pot, game.position)
    rivals = [(seat + step) % players for step in range(1, players)]
    for rival in rivals * game.rules.markers:
        sides = [move.on for move in game.legal_moves(rival) if move.on]
        if sides and (side := best_bet(game.rules, game.stakes, ahead, sides)):
            game.play(Move(rival, "bet", on=side))
    return game


def after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.play(move)
    return game


class _Plans:
    """Every way in which one gambler's markers may come to lie, each after those it leads to."""

    def __init__(self, seat: int, sides: list[str]) -> None:
        self._seat, self._sides = seat, sides
        self._numbers: dict[Race, int] = {}
        self.races: list[Race] = []
        self.with_one_more: dict[int, list[int]] = {}

    def add(self, game: Game) -> int:
        race = Race.of(game)
        if race not in self._numbers:
            bets = [move for move in game.legal_moves(self._seat) if move.on in self._sides]
            later = [self.add(after(game, bet)) for bet in bets]
            self._numbers[race] = number = len(self.races)
            self.races.append(race)
            if later:
                self.with_one_more[number] = [number, *later]
        return self._numbers[race]

    def bet_if_better(self, values: Floats) -> Floats:
        """From each plan's value (last axis) if no marker is added here, that if one may be."""
        values = values.copy()
        for plan, options in self.with_one_more.items():
            values[..., plan] = values[..., options].max(axis=-1)
        return values

    def prospects(self, odds: Odds) -> Floats:
        """By way to end and plan. Most of them pay alike, and those are judged only once."""
        race = self.races[0]
        members, end = groups(np.array([odds.rows, odds.cubes]))
        rows, cubes = odds.rows[members], odds.cubes[members]
        held = np.minimum(
            cubes + odds.results.cubes[rows], race.rules.cube_supply - sum(race.cubes)
        )
        cases = np.hstack([np.vstack([plan.paid()[:, rows], held]) for plan in self.races])
        members, case = groups(cases)
        values = race.prospects(self._seat, cases[:-1, members], cases[-1, members])
        return values[case].reshape(len(self.races), -1).T[end]


def _weigh_against_waiting(game: Game, seat: int, course: Course) -> dict[Move | None, float]:
    """The prospects of the likeliest bets and of none, if the other markers are well timed."""
    sides = [side for side, chance in course.odds.bets().items() if chance > LONG_SHOT]
    gears = bet_values(game.rules, game.stakes, course.odds.by_result)
    bets = [move for move in game.legal_moves(seat) if move.on in sides]
    bets = sorted(bets, key=lambda bet: -gears[str(bet.on)])[:BETS_WEIGHED]

    plans = _Plans(seat, sides)
    passing = plans.add(with_rival_bets(game, seat))
    betting = {bet: plans.add(with_rival_bets(after(game, bet), seat)) for bet in bets}
    rolled = course.mean(plans.prospects(course.odds), at_holds=plans.bet_if_better)
    # A gambler who passes is out of this hold, while one who bets gets another go.
    another_go = plans.bet_if_better(rolled)
    return {None: rolled[passing]} | {bet: another_go[plan] for bet, plan in betting.items()}


def _loss_to_dodging(game: Game, bet: Move, heedless: Odds) -> float:
    """How much less the marker adds against a tumbler who sees it and plays to win."""
    hold = Moment(game.position)
    before, then = Race.of(game), Race.of(after(game, bet))
    without, with_it = before.goal(bet.seat), then.goal(bet.seat)
    hoped = heedless.expect(with_it) - heedless.expect(without)
    left = best_to_win(then).odds(hold).expect(with_it) - best_to_win(before).odds(hold).expect(
        without
    )
    return max(0, hoped - left)


@lru_cache(maxsize=16)
def _course(solution: Solution, hold: Position) -> Course:
    return solution.course(hold)
