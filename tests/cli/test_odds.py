import json

import pytest

from emerald_skulls.cli.failure import Failure
from emerald_skulls.cli.input_files import open_rules
from emerald_skulls.cli.odds import odds
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.cli.command import run

HOUSE = 'title = "家规"\nprices = [0, 1]\n[pay]\nlow = [1, 1, 0, 2, 4.0]\n'


def test_with_json_the_figures_are_all_that_is_printed():
    figures = json.loads(
        run("odds", "--dice", 5, "--cubes", 1, "--cube-value", 2.5, "--json").stdout
    )
    assert figures["value"] == pytest.approx(15.763573, abs=1e-6)
    assert figures["value"] == pytest.approx(figures["gears"] + 2.5 * figures["cubes_after"])
    assert list(figures["endings"]) == ["bust", "chicken", "gem", "run", "double"]
    assert sum(figures["endings"].values()) == pytest.approx(1)
    assert figures["bets"]["empty_n_shiny"] == pytest.approx(figures["endings"]["double"])


def test_without_json_a_table_gives_the_endings_and_the_bets(capsys):
    odds(dice=5, cubes=1, cube_value=2.5)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "With best play the turn is worth 15.76." in lines
    assert {"bust 6.7%", "mad_nargash 36.9% 8, 5, 3 2.96"} <= set(lines)


def test_only_a_first_build_shows_progress_and_only_on_standard_error(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE, encoding="utf-8")
    arguments = ("--dice", 4, "--rules", tmp_path / "house.toml", "--json")
    first, again = (run("odds", *arguments, EMERALD_SKULLS_CACHE=str(tmp_path)) for _ in range(2))
    assert "Mapping a turn" in first.stderr
    assert (again.stderr, json.loads(again.stdout)) == ("", json.loads(first.stdout))


def test_wrong_input_is_status_1_and_wrong_usage_status_2():
    wrong = run("odds", "--dice", 8, "--json")
    message = "error: --dice must be from 3 to 7, not 8\n"
    assert (wrong.returncode, wrong.stdout, wrong.stderr) == (1, "", message)
    assert run("odds", "--dice", "many").returncode == 2


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"dice": 2}, "--dice must be from 3 to 7"),
        ({"cubes": -1}, "--cubes must be from 0 to 24"),
        ({"cubes": 25}, "--cubes must be from 0 to 24"),
        ({"cube_value": float("nan")}, "--cube-value"),
        ({"cube_value": 1e308}, "--cube-value"),
        ({"ruleset": "litral"}, "the shipped rulesets are standard and literal"),
    ],
)
def test_a_wrong_option_is_named(given, cause):
    with pytest.raises(Failure, match=cause):
        odds(**{"dice": 3, **given})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_ruleset_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "家规.toml"
    path.write_text(HOUSE, encoding=encoding, newline="\r\n")
    meant = {"title": "家规", "prices": [0, 1], "pay": {"low": [1, 1, 0, 2, 4]}}
    assert open_rules(str(path)) == load_rules(meant)


FAULTS = {
    "the file is empty": "",
    "not valid TOML.*line 2": "pot = 1\npot = 2\n",
    "line 1, column 9: '“' has no clear meaning": "title = “家规",
    "looks like JSON": '{"pot": 80}',
    "nested too deeply": "pot = " + "[\n" * 5000,
    "skip_levels": "skip_level = false",
    "only numbers, text": "pot = 2024-01-01",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_ruleset_file_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    path = tmp_path / "house.toml"
    path.write_text(FAULTS[cause], encoding="utf-8")
    with pytest.raises(Failure, match=f"house.toml: .*{cause}"):
        open_rules(str(path))
