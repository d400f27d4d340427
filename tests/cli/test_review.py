import json

import pytest
from rich.cells import cell_len

from emerald_skulls.cli.review.win_report import sparkline
from emerald_skulls.coach.review import review
from tests.cli.command import run
from tests.coach.positions import BOTH_EYES, a_stop_from_winning, both_eyes
from tests.rules.shorthand import new_game, play


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def reviewed(path, game, *options):
    path.write_text(json.dumps(game.to_record()), encoding="utf-8")
    done = run("review", path, *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_with_json_the_review_is_all_that_is_printed(path):
    game = play(both_eyes(), "stop")
    assert json.loads(reviewed(path, game, "--json")) == review(game)


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["not over", "Better: Bet on Busted Fowl. Cost: 5.3 gears.", "The yardstick is"]),
        ("zh", ["还没结束", "更好的是：押非爆即怂。代价：5.3 个齿轮。", "衡量标准"]),
    ],
)
def test_an_unfinished_game_is_reviewed_in_plain_words(path, language, phrases):
    text = reviewed(
        path, play(both_eyes(), "continue; roll 1"), "--language", language, "--measure", "gears"
    )
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_all_lists_every_turn_and_marks_what_was_done_to_win(path):
    text = reviewed(
        path, play(a_stop_from_winning(), "stop"), "--all", "--language", "en", "--measure", "gears"
    )
    assert "Turn 4: P0" in text
    assert "Stop (for the win)" in text


def test_json_can_be_asked_for_by_the_chance_to_win(path):
    # A solved game, as an estimate's last digits depend on how many threads NumPy uses.
    game = play(new_game(), f"{BOTH_EYES}; stop")
    printed = reviewed(path, game, "--json", "--measure", "win_chance")
    assert json.loads(printed) == review(game, measure="win_chance")


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["through the game", "Turning points", "Pushing too far. Turn 4", "Accuracy"]),
        ("zh", ["胜率走势", "转折点", "该退缩时没有退缩。第 4 回合", "准确率"]),
    ],
)
def test_people_read_the_chance_to_win_in_80_columns(path, language, phrases):
    text = reviewed(path, play(a_stop_from_winning(), "continue"), "--language", language)
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert max(map(cell_len, text.splitlines())) <= 80


def test_a_sparkline_runs_from_the_first_chance_to_the_last():
    assert sparkline([0, 0.5, 1]) == "▁▅█"
    assert sparkline([0] + [0.5] * 500 + [1]) == "▁" + "▅" * 42 + "█"


def test_a_bad_file_gets_one_clear_line(path):
    path.write_text(json.dumps(both_eyes().to_record())[:-9], encoding="utf-8")
    done = run("review", path)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert "game.json: the file is cut off" in line
