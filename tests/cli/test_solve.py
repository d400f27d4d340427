import json

import pytest

from tests.cli.command import run


@pytest.fixture
def rules_file(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text)
        return tmp_path / "mine.toml"

    return write


def test_it_solves_house_rules_once_and_shows_its_progress(rules_file, tmp_path):
    command = "solve", "--json", "--rules", rules_file("pot = 9\ncube_supply = 1")
    first, again = (run(*command, EMERALD_SKULLS_CACHE=str(tmp_path)) for _ in range(2))
    assert json.loads(first.stdout)["first_tumbler_wins"] == pytest.approx(0.879690, abs=1e-5)
    assert "Sweep 2" in first.stderr
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_a_game_that_is_too_large_is_refused_with_an_estimate(rules_file):
    answer = run("solve", "--rules", rules_file("pot = 1000"))
    assert (answer.returncode, answer.stdout) == (1, "")
    assert "20,412,324 positions, and would take about" in answer.stderr
