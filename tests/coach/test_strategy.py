"""The strategy page quotes its numbers from a file. These tests hold its other words to them."""

import json

import pytest

from emerald_skulls.rules.ruleset.loading import SHIPPED
from scripts import strategy_figures

WRITTEN = json.loads(strategy_figures.FILE.read_text("utf-8"))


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
    assert dict(leaves(WRITTEN)) == computed, "Run `python scripts/strategy_figures.py`."


def best_hand(worths):
    return worths.index(max(worths))


def test_short_of_the_best_hand_every_die_is_worth_buying(figures):
    worths = figures["buys"][0]
    affordable = worths[: best_hand(worths) + 1]
    assert len(affordable) > 1
    assert affordable == sorted(affordable)


def test_with_many_cubes_fewer_dice_are_enough(figures):
    assert best_hand(figures["buys"][-1]) < best_hand(figures["buys"][0])


def test_cubes_are_priced_for_one_to_three_turns_to_come(figures):
    assert [len(by_cube) for by_cube in figures["cubes"]] == [4, 4, 4]


def test_stopping_is_seldom_right_and_little_is_lost_by_never_doing_it(figures):
    assert max(figures["stops"]) < 0.15
    assert max(figures["never_stopping"]) < 0.5


def test_stopping_on_the_teeth_is_never_right(figures):
    assert figures["lowest_floor_to_stop_on"] > 2


def test_the_table_has_a_column_for_every_hand_that_may_stop(figures):
    assert figures["most_dice_to_stop_with"] < len(figures["stages"]["teeth"])
