"""What a bet does for the chance to win, against keeping the marker for a later hold."""

from functools import lru_cache

import numpy as np

from ..bots.expert import best_bet
from ..rules.board import Position
from ..rules.game import Game
from ..rules.moves import Move
from ..solver.arrays import Floats, groups
from ..solver.course import Course
from ..solver.moment import Moment
from ..solver.odds import Odds
from ..solver.solution import Solution
from .objectives import bet_values, forecast
from .tumbler_style import played_in, tumblers_style
from .win_objective import MASTERS_EDGE, Race, best_to_win

BETS_WEIGHED, SIDES_PLANNED = 3, 5
"""Of the sides that promise the most gears, so many are candidates for this hold, and for later."""


def choose_bet(game: Game, seat: int) -> Move | None:
    race, hold, style = Race.of(game, MASTERS_EDGE), game.position, tumblers_style(game)
    course = _course(played_in(style, game), hold)
    most, values = _weigh_against_waiting(race, hold, seat, course)
    best = None
    for side in sorted(values, key=values.__getitem__, reverse=True):
        value = values[side]
        if value > most and style == "to win":
            value -= _loss_to_dodging(race.with_marker(seat, side), hold, seat, course.odds)
        if value > most:
            best, most = side, value
    return Move(seat, "bet", on=best) if best else None


def with_rival_bets(race: Race, hold: Position, seat: int) -> Race:
    """The race once the gamblers other than `seat` have bet in this hold, as experts would."""
    players = len(race.gears)
    rivals = [(seat + step) % players for step in range(1, players)]
    for rival in rivals * race.rules.markers:
        if sides := race.open_sides(rival):
            ahead = forecast(race.rules, players, race.pot, hold)
            if side := best_bet(race.rules, race.stakes, ahead, sides):
                race = race.with_marker(rival, side)
    return race


class _Plans:
    """Every way in which one gambler's markers may come to lie, each after those it leads to."""

    def __init__(self, seat: int, sides: list[str]) -> None:
        self._seat, self._sides = seat, sides
        self._numbers: dict[Race, int] = {}
        self._with_one_more: dict[int, list[int]] = {}

    def add(self, race: Race) -> int:
        if race not in self._numbers:
            sides = [side for side in race.open_sides(self._seat) if side in self._sides]
            later = [self.add(race.with_marker(self._seat, side)) for side in sides]
            self._numbers[race] = number = len(self._numbers)
            if later:
                self._with_one_more[number] = [number, *later]
        return self._numbers[race]

    def bet_if_better(self, values: Floats) -> Floats:
        """From each plan's value (last axis) if no marker is added here, that if one may be."""
        values = values.copy()
        for plan, options in self._with_one_more.items():
            values[..., plan] = values[..., options].max(axis=-1)
        return values

    def prospects(self, odds: Odds) -> Floats:
        """By way to end and plan. Most of them pay alike, and those are judged only once."""
        races = list(self._numbers)
        members, end = groups(np.array([odds.rows, odds.cubes]))
        rows, cubes = odds.rows[members], odds.cubes[members]
        held = cubes + odds.results.cubes[rows]
        paid = np.hstack([race.paid()[:, rows] for race in races])
        cases = np.vstack([paid, np.tile(held, len(races))])
        members, case = groups(cases)
        values = races[0].prospects(self._seat, cases[:-1, members], cases[-1, members])
        return values[case].reshape(len(races), -1).T[end]


def _weigh_against_waiting(
    race: Race, hold: Position, seat: int, course: Course
) -> tuple[float, dict[str, float]]:
    """The prospects of passing and of the likeliest bets, if the other markers are well timed."""
    gears = bet_values(race.rules, race.stakes, course.odds.by_result)
    sides = [side for side in race.open_sides(seat) if gears[side] > 0]
    sides.sort(key=gears.__getitem__, reverse=True)

    plans = _Plans(seat, sides[:SIDES_PLANNED])
    passing = plans.add(with_rival_bets(race, hold, seat))
    betting = {
        side: plans.add(with_rival_bets(race.with_marker(seat, side), hold, seat))
        for side in sides[:BETS_WEIGHED]
    }
    rolled = course.mean(plans.prospects(course.odds), at_holds=plans.bet_if_better)
    # A gambler who passes is out of this hold, while one who bets gets another go.
    another_go = plans.bet_if_better(rolled)
    return rolled[passing], {side: another_go[plan] for side, plan in betting.items()}


def _loss_to_dodging(race: Race, hold: Position, seat: int, unchanged: Odds) -> float:
    """What it costs `seat` that the tumbler sees the newest marker and changes course."""
    goal = race.goal(seat)
    return max(0, unchanged.expect(goal) - best_to_win(race).odds(Moment(hold)).expect(goal))


@lru_cache(maxsize=8)
def _course(solution: Solution, hold: Position) -> Course:
    return solution.course(hold)
