from statistics import mean

import numpy as np
import pytest

from emerald_skulls.evaluation.solo.estimate import score_estimate
from emerald_skulls.evaluation.solo.final_score import solve_solo_turn
from emerald_skulls.evaluation.solo.par import is_solved, par, solved_info
from emerald_skulls.evaluation.solo.solved_table import solved_table
from emerald_skulls.evaluation.solo.turn_goal import opposition_due
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.settlement import OPPOSITION, payments
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.results import results_of
from tests.rules.shorthand import new_game, play

STANDARD = load_rules()


def worth_of_each_buy(gears, pot, cubes):
    """One step of the table's equation, by the solver and not by the script."""
    return {
        dice: mean(
            solve_solo_turn(STANDARD, gears - price, pot + price, card).value(
                Moment(Position(dice, cubes))
            )
            for card in STANDARD.opposition
        )
        for dice, price in enumerate(STANDARD.prices, 3)
        if price <= gears
    }


def test_the_table_belongs_to_the_shipped_rules():
    assert par(STANDARD) == solved_info().par, "run scripts/solve_solo.py"
    assert solved_table().final_score(0, 80, 0) == pytest.approx(solved_info().par, abs=0.01)


@pytest.mark.parametrize(
    ("gears", "pot", "cubes"), [(0, 80, 0), (5, 66, 2), (14, 45, 1), (30, 19, 10), (48, 1, 0)]
)
def test_the_table_meets_its_own_equation(gears, pot, cubes):
    table, buys = solved_table(), worth_of_each_buy(gears, pot, cubes)
    best = pytest.approx(max(buys.values()), abs=0.003)
    assert table.final_score(gears, pot, cubes) == best
    assert buys[table.dice_to_buy(gears, pot, cubes)] == best


@pytest.mark.parametrize(
    ("changes", "solved", "has_par"),
    [
        ({"tie_break": "cubes", "same_bet_twice": False, "title": "Ours"}, True, True),
        ({"pot": 80}, True, True),
        ({"pot": 40}, True, False),
        ({"pot": 81}, False, False),
        ({"skip_levels": False}, False, False),
        ({"cards": ["S2", "S1", "S3", "S4"]}, False, False),
        ({"faces": [1, 2, 3, 4, "skull", "skull"]}, False, False),
        ({"prices": [0, 1, 2, 3, 4]}, False, False),
        ({"jackpots": {"grim_grin": {"gears": 4}}}, False, False),
        ({"bets": {"final_jewel": {"pays": [3, 1]}}}, False, False),
        ({"opposition": {"1": {"take": 9}}}, False, False),
    ],
)
def test_the_table_is_used_only_where_it_is_right(changes, solved, has_par):
    rules = load_rules(changes)
    assert (is_solved(rules), par(rules) is not None) == (solved, has_par)


@pytest.mark.parametrize("card", STANDARD.opposition)
def test_a_card_claims_what_the_game_would_pay_it(card):
    game = play(new_game(1, pot=1000), f"buy 3; draw {card}")
    due = [
        sum(
            each.gears
            for each in payments(game.rules, game.stakes, *row)
            if each.seat == OPPOSITION
        )
        for row in results_of(game.rules).rows
    ]
    assert opposition_due(game.rules, card).tolist() == due


def test_the_estimate_comes_within_a_tenth_of_the_table():
    gears, pot, cubes = np.array([(0, 80, 0), (10, 60, 1), (25, 35, 2), (40, 10, 0), (50, 0, 3)]).T
    estimated = score_estimate(STANDARD).final_score(gears, pot, cubes)
    assert estimated == pytest.approx(solved_table().final_score(gears, pot, cubes), rel=0.1)
