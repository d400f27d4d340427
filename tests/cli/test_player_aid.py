"""The terminal's rules and labels follow the game's ruleset."""

import pytest
from hypothesis import given

from emerald_skulls import Game, Move
from emerald_skulls.cli.play import narration, panels
from emerald_skulls.cli.play.player_aid import player_aid
from emerald_skulls.cli.play.translator import Translator
from emerald_skulls.cli.play.widgets import HEIGHT, WIDTH
from emerald_skulls.i18n import LANGUAGES
from tests.rules.house_rules import rulesets, seeded

ENGLISH = Translator("en")


def text_of(lines):
    return "\n".join(line.plain for line in lines)


@seeded(60)
@given(rulesets())
def test_the_rules_fit_the_screen_and_name_only_what_the_game_has(rules):
    game = Game(["Ada", "Bo"], rules)
    for language in LANGUAGES:
        lines = player_aid(game, Translator(language))
        assert len(lines) < HEIGHT - 1
        assert max(line.cell_len for line in lines) <= WIDTH
    said = text_of(player_aid(game, ENGLISH))
    cubes = rules.cube_supply > 0 and any(rules.pay.cubes)
    true_if = {
        "are wild": "skull" in rules.faces,
        "no skipping": not rules.skip_levels,
        "may bet": rules.markers > 0,
        "nose pick": rules.markers > 0 and 3 in rules.faces,
        "Cubes keep": cubes,
        f"up to {rules.dice} in play": cubes and rules.dice > 3,
        f"nose x{rules.room[2]}": rules.room[2] < rules.dice,
        "highest single token": rules.tie_break == "token",
    }
    assert {words: words in said for words in true_if} == true_if


@pytest.mark.parametrize(
    ("rules", "label"),
    [
        ({}, "1 cube"),
        ({"cube_supply": 0}, "0/0"),
        ({"pay": {"cubes": [0, 0, 2, 0, 0]}}, "2 cubes"),
        ({"pay": {"low": [1, 1, 100, 2, 3], "high": [1, 2, 250, 5, 5]}}, "100/250+1"),
    ],
)
def test_the_nose_is_labelled_with_all_that_it_pays(rules, label):
    nose = panels.table(Game(["Ada", "Bo"], rules), ENGLISH)[4].plain
    assert nose.rpartition("|")[2].strip() == label


def test_a_bust_by_the_ban_on_skipping_says_so():
    game = Game(["Ada", "Bo"], "literal")
    game.play(Move(0, "buy", 3))
    game.play(Move(0, "roll", faces=(2, 4, 5)))
    assert "levels can't be skipped" in narration.ending(game, ENGLISH, game.settlements[0]).plain
