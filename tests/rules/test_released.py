"""Records only name their ruleset, so a released one must never change.

A correction is a new ruleset with a new name. Add its file to `released/`, and edit none there.
"""

import json
from pathlib import Path

import pytest

from emerald_skulls import Game
from emerald_skulls.rules.ruleset.loading import SHIPPED, load_rules

RELEASED = {
    path.stem: json.loads(path.read_text("utf-8"))
    for path in Path(__file__).with_name("released").glob("*.json")
}


def test_every_shipped_ruleset_is_pinned_and_none_is_withdrawn():
    assert sorted(SHIPPED) == sorted(RELEASED)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_released_ruleset_keeps_every_figure_and_word(name):
    assert json.loads(load_rules(name).snapshot) == RELEASED[name]["rules"]


@pytest.mark.parametrize("name", SHIPPED)
def test_games_played_under_a_released_ruleset_keep_their_results(name):
    games = RELEASED[name]["games"]
    results = [Game.from_record(game["record"]).summary() for game in games]
    assert results == [game["summary"] for game in games]
