from collections import Counter
from math import sqrt
from random import Random

import numpy as np
import pytest

from emerald_skulls import Move
from emerald_skulls.rules.board import Board, Outcome, Position
from emerald_skulls.rules.payouts import winning_sides
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.moment import Moment
from tests.solver.turns import ROOMY, first_hold, for_gears

TURNS = 2500
EYES = Position(hand=1, board=Board(numbered=(0, 0, 0, 2, 0)), floor=4)


def play_a_turn(game, solution, dice):
    while not game.settlements:
        if game.phase == "hold":
            faces = dice.choices(game.rules.faces, k=game.position.hand)
            game.play(Move(0, "roll", faces=tuple(faces)))
        else:
            game.play(solution.best_move(Moment.of(game)))
    return game.settlements[0].outcome


@pytest.mark.parametrize(
    ("changes", "dice", "cubes"),
    [
        ({}, 3, 0),
        ({"cards": ["J2", "J3", "D1", "O3"]}, 6, 2),
        ({"extends": "literal", "cards": ["S1", "D2", "J4", "O4"]}, 5, 1),
    ],
)
def test_the_chances_are_those_of_turns_played_by_the_real_engine(changes, dice, cubes):
    game = first_hold(ROOMY | changes, dice, cubes)
    solution, chance = for_gears(game.rules, 2), Random(dice)
    seen = Counter()
    for _ in range(TURNS):
        outcome = play_a_turn(game.copy(), solution, chance)
        seen.update([outcome, outcome.ending, *winning_sides(game.rules, outcome)])

    odds = solution.odds(Moment.of(game))
    outcomes = odds.outcomes()
    assert {each for each in seen if isinstance(each, Outcome)} <= set(outcomes)
    common = {outcome: p for outcome, p in outcomes.items() if p > 0.01}
    for event, p in (odds.endings() | odds.bets() | common).items():
        assert abs(seen[event] - TURNS * p) <= 4 * sqrt(TURNS * p * (1 - p)), event


@pytest.mark.parametrize(
    "moment",
    [
        Moment(Position(7, 3)),
        Moment(Position(3, 6)),
        Moment(Position(4, 1), "rolled", (1, 3, 3, "skull")),
        Moment(EYES._replace(cubes=1), "placed"),
        Moment(EYES, "rolled", (1,)),
    ],
)
def test_the_chances_add_up_to_one_and_to_the_value(moment):
    solution = for_gears(load_rules(), 2.5)
    odds = solution.odds(moment)
    assert sum(odds.outcomes().values()) == pytest.approx(1)
    assert odds.expect(solution.results.gears_goal(2.5)) == pytest.approx(solution.value(moment))


def test_one_die_above_full_eyes_busts_two_times_in_three():
    odds = for_gears(load_rules()).odds(Moment(EYES))
    nothing = {"chicken": 0, "gem": 0, "run": 0}
    assert odds.endings() == pytest.approx({"bust": 2 / 3, "double": 1 / 3, **nothing})
    assert odds.bets()["busted_fowl"] == pytest.approx(2 / 3)


def test_a_cube_gives_a_dead_roll_another_hold():
    solution = for_gears(load_rules(), 0.1)
    assert solution.forward_pass(EYES).another_hold == 0
    assert solution.forward_pass(EYES._replace(cubes=1)).another_hold >= 2 / 3


def test_a_course_gives_the_mean_of_any_amounts_and_lets_later_holds_change_it():
    forward_pass = for_gears(load_rules()).forward_pass(Position(5, 1))
    wins = forward_pass.odds.results.wins.T[forward_pass.odds.case_rows].astype(float)
    assert forward_pass.mean(wins, lambda values: values) == pytest.approx(
        [*forward_pass.odds.bets().values()]
    )
    assert forward_pass.mean(wins * 0, np.ones_like) == pytest.approx(
        [forward_pass.another_hold] * 8
    )


def test_rough_odds_are_within_a_thousandth_of_the_exact_ones():
    solution, hold = for_gears(load_rules()), Position(5, cubes=6)
    rough, exact = solution.rough_odds(hold), solution.odds(Moment(hold))
    assert len(rough.chances) < len(exact.chances)
    assert rough.endings() == pytest.approx(exact.endings(), abs=1e-3)
