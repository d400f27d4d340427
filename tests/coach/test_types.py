"""Real hints, reviews and advice have exactly the shapes that their types declare."""

import json
import subprocess
import sys

import pytest
from pydantic import TypeAdapter

from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.coach.hint import hint
from emerald_skulls.coach.position_advice import advise
from emerald_skulls.coach.position_input import PositionInput
from emerald_skulls.coach.review import review
from emerald_skulls.coach.types import Advice, Hint, Review
from emerald_skulls.rules.board import Board
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.coach.positions import a_stop_from_winning
from tests.rules.shorthand import new_game, play

HINT, REVIEW, ADVICE = TypeAdapter(Hint), TypeAdapter(Review), TypeAdapter(Advice)
BOTH_EYES = Board(numbered=(0, 0, 0, 2, 0))


def assert_fits(shape, answer):
    # Validation drops the keys that a type lacks, so the comparison catches those.
    assert shape.validate_python(answer, strict=True) == answer
    assert shape.validate_json(json.dumps(answer), strict=True) == answer


@pytest.mark.parametrize("players", [1, 3])
def test_every_hint_of_a_game(players):
    game, bot = new_game(players, pot=30), make_bot("casual", 1)
    runner = Runner(game, seed=1)
    while (seat := runner.seat) is not None:
        assert_fits(HINT, hint(game, seat))
        assert_fits(HINT, hint(game, seat, "win_chance"))
        runner.answer(bot.choose(game, seat))


@pytest.mark.parametrize("players", [1, 3])
def test_the_review_of_a_game(players):
    game = play_out(new_game(players, pot=30), [make_bot("random", 1)] * players, seed=1)
    assert game.over
    assert_fits(REVIEW, review(game))


def test_a_hint_and_an_unfinished_review_that_point_to_a_win():
    game = a_stop_from_winning()
    hinted, reviewed = hint(game, 0), review(play(game, "continue"))
    assert hinted["to_win"]
    assert reviewed["decisions"][-1]["missed_win"]
    assert_fits(HINT, hinted)
    assert_fits(REVIEW, reviewed)


@pytest.mark.parametrize(
    ("phase", "position"),
    [
        ("buy", PositionInput()),
        ("hold", PositionInput(3, roll=())),
        ("rolled", PositionInput(3, cubes=1, roll=(1, "skull", 3))),
        ("rolled", PositionInput(1, board=BOTH_EYES, roll=(1,))),
        ("placed", PositionInput(1, board=BOTH_EYES)),
        ("cash", PositionInput(1, board=BOTH_EYES, ending="chicken")),
    ],
)
def test_advice_in_every_phase(phase, position):
    advice = advise(load_rules(), position)
    assert advice["phase"] == phase
    assert_fits(ADVICE, advice)


def test_the_types_load_without_numpy():
    code = "import sys, emerald_skulls.coach.types; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
