"""The strategy page quotes its numbers from a file. These tests hold its other words to them."""

import json
from statistics import mode

import pytest

from emerald_skulls.rules.ruleset.loading import SHIPPED
from scripts import strategy_figures

WRITTEN = json.loads(strategy_figures.FILE.read_text("utf-8"))
PERFECT = WRITTEN["perfect_play"]


@pytest.fixture(params=SHIPPED)
def figures(request):
    return WRITTEN[request.param]


def leaves(figure, path=""):
    if isinstance(figure, dict | list):
        for key, each in figure.items() if isinstance(figure, dict) else enumerate(figure):
            yield from leaves(each, f"{path}/{key}")
    else:
        yield path, figure


def test_the_written_figures_are_up_to_date():
    computed = pytest.approx(dict(leaves(strategy_figures.figures())), abs=2e-5)
    assert dict(leaves(WRITTEN)) == computed, "Run `python -m scripts.strategy_figures`."


def best_hand(worths):
    return worths.index(max(worths))


def test_short_of_the_best_hand_every_die_is_worth_buying(figures):
    worths = figures["buys"][0]
    affordable = worths[: best_hand(worths) + 1]
    assert len(affordable) > 1
    assert affordable == sorted(affordable)


def test_with_many_cubes_fewer_dice_are_enough(figures):
    assert best_hand(figures["buys"][-1]) < best_hand(figures["buys"][0])


def test_stopping_is_seldom_right_and_little_is_lost_by_never_doing_it(figures):
    assert max(figures["stops"]) < 0.15
    assert max(figures["never_stopping"]) < 0.5


def test_stopping_on_the_teeth_is_never_right(figures):
    assert figures["lowest_floor_to_stop_on"] > 2


def test_the_table_has_a_column_for_every_hand_that_may_stop(figures):
    assert figures["most_dice_to_stop_with"] < len(figures["stages"]["teeth"])


def test_the_first_tumbler_has_an_edge_and_more_so_in_a_short_game():
    full, short = PERFECT["edge"]
    assert full["pot"] > short["pot"]
    assert 0.5 < full["chance"] < short["chance"]


def test_each_cube_adds_less_than_the_one_before():
    assert PERFECT["cubes"][0]["score"] == 0
    for first, second, third in (row["adds"] for row in PERFECT["cubes"]):
        assert first > second > third > 0


def buys(wanted):
    """The best buys of the cells whose cubes, gears and rival's gears are wanted."""
    table = PERFECT["buys"]
    return [
        dice
        for cubes, rows in zip(table["cubes"], table["dice"], strict=True)
        for gears, row in zip(table["gears"], rows, strict=True)
        for rival, dice in zip(table["rival"], row, strict=True)
        if wanted(cubes, gears, rival)
    ]


def test_five_dice_is_the_usual_buy_but_for_the_named_exceptions():
    nearly_won = PERFECT["buys"]["to_win"] - 3
    every = buys(lambda *_: True)
    assert every.count(5) > len(every) / 2
    assert max(buys(lambda cubes, gears, rival: gears >= nearly_won and cubes <= 2)) <= 4
    assert mode(buys(lambda cubes, gears, rival: cubes == 4 and gears <= 10)) == 4
    long_shots = buys(lambda cubes, gears, rival: rival >= nearly_won and rival - gears > 10)
    assert long_shots.count(7) == every.count(7) > 0


def test_the_marker_turns_stopping_on_full_eyes_into_going_on():
    bare, marked = PERFECT["marker"]["bare"], PERFECT["marker"]["marked"]
    assert bare["stop"] > bare["continue"] + 0.02
    assert marked["continue"] > marked["stop"] + 0.02
    assert bare["position"]["board"][3] == [2, 0]


def test_a_pass_is_free_against_a_large_hand_and_costly_against_a_small_one():
    costs = [
        (hold["position"]["hand"], hold["bet"] - hold["wait"]) for hold in PERFECT["holds"].values()
    ]
    assert max(cost for hand, cost in costs if hand >= 4) <= 0
    assert min(cost for hand, cost in costs if hand <= 2) > 0.02


def test_one_bet_is_best_before_the_first_roll_and_one_on_the_eyes():
    sides = {name: hold["side"] for name, hold in PERFECT["holds"].items()}
    assert sides["first_of_7"] == sides["first_of_5"]
    assert sides["one_eye_2"] == sides["both_eyes_1"]
    assert list(sides)[-1] == "both_eyes_1"
