from statistics import mean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner, play_out
from emerald_skulls.evaluation.solo.estimate import judgement_of
from emerald_skulls.evaluation.solo.objective import opposition_due
from emerald_skulls.evaluation.solo.par import is_solved, label, par
from emerald_skulls.evaluation.solo.planning import solve_turn
from emerald_skulls.evaluation.solo.solved_table import solved_table
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.settlement import OPPOSITION, payments
from emerald_skulls.solver.moment import Moment
from emerald_skulls.solver.results import results_of
from tests.rules.house_rules import seeded
from tests.rules.shorthand import FREE_DICE, new_game, play, read

STANDARD = load_rules()


def worth_of_each_buy(gears, pot, cubes):
    """One step of the table's equation, by the solver and not by the script."""
    return {
        dice: mean(
            solve_turn(STANDARD, gears - price, pot + price, card).value(
                Moment(Position(dice, cubes))
            )
            for card in STANDARD.opposition
        )
        for dice, price in enumerate(STANDARD.prices, 3)
        if price <= gears
    }


def test_the_table_belongs_to_the_shipped_rules():
    assert par(STANDARD) == label().par, "run scripts/solve_solo.py"
    assert solved_table().final_score(0, 80, 0) == pytest.approx(label().par, abs=0.01)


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


@pytest.mark.parametrize("rules", [{}, {"cube_supply": 20}], ids=["table", "judgement"])
def test_master_stops_when_the_board_already_pays_the_whole_pot(rules):
    game = play(new_game(1, pot=2, **rules), "buy 3; draw 1; roll 4 1 1; place 4 1 0")
    assert make_bot("master").choose(game, 0) == read(game, "stop")


def test_judgement_comes_within_a_tenth_of_the_table():
    gears, pot, cubes = np.array([(0, 80, 0), (10, 60, 1), (25, 35, 2), (40, 10, 0), (50, 0, 3)]).T
    judged = judgement_of(STANDARD).final_score(gears, pot, cubes)
    assert judged == pytest.approx(solved_table().final_score(gears, pot, cubes), rel=0.1)


ODD_RULES = [
    {},
    {"extends": "literal"},
    {"pot": 1},
    {"pot": 1_000_000},
    {"prices": FREE_DICE, "cube_supply": 0},
    {"prices": [0, 900, 2, 900, 900], "pay": {"cubes": [2, 2, 2, 2, 2]}},
    {"opposition": {str(card): {"take": 0, "markers": []} for card in range(1, 11)}},
]


@pytest.mark.parametrize("rules", ODD_RULES)
@seeded(3)
@given(seed=st.integers(0, 1000))
def test_master_takes_over_at_any_point_under_any_rules(rules, seed):
    game, stranger = Game(["someone"], rules), make_bot("random", seed)
    runner = Runner(game, seed, max_turns=4)
    while runner.seat is not None:
        assert make_bot("master").choose(game, 0) in game.legal_moves(0)
        runner.answer(stranger.choose(game, 0))


def test_master_empties_the_pot_though_the_opposition_takes_nothing():
    game = play_out(Game(["master"], ODD_RULES[-1]), [make_bot("master")], seed=1, max_turns=40)
    assert game.summary()["gears"] == [80]
