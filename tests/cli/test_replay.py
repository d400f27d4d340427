import json
import subprocess
import sys

import pytest
from rich.cells import cell_len

from emerald_skulls import Game
from tests.cli.command import run
from tests.rules.shorthand import play


def record(players=("小明", "Ada")):
    game = Game(players, {"pot": 8})
    play(game, "buy 3; 1 bet final_jewel; 1 bet final_jewel; roll s 1 1; place 5 0 1")
    return play(game, "cash mad_nargash").to_record()


@pytest.fixture
def saved(tmp_path):
    def save(document, encoding="utf-8"):
        path = tmp_path / "对局.json"
        path.write_text(json.dumps(document, ensure_ascii=False), encoding=encoding)
        return path

    return save


def test_with_json_the_summary_is_all_that_is_printed(saved):
    done = run("replay", saved(record()), "--json")
    summary = {"over": True, "pot": 0, "gears": [5, 3], "cubes": [0, 0], "winners": [0]}
    assert (done.returncode, json.loads(done.stdout), done.stderr) == (0, summary, "")


@pytest.mark.parametrize(
    ("console", "name"), [("utf-8", "小明"), ("gbk", "小明"), ("cp437", r"\u5c0f\u660e")]
)
def test_columns_line_up_on_any_console(saved, console, name):
    _, *table, verdict = run("replay", saved(record()), console=console).stdout.splitlines()
    assert [row.split() for row in table[1:]] == [["0", name, "5", "0"], ["1", "Ada", "3", "0"]]
    assert len(set(map(cell_len, table))) == 1
    assert verdict == f"Won by {name}."


def test_names_stay_text(saved):
    printed = run("replay", saved(record(["\x1b[2J\n\u202e", "[red]:skull:[/]"]))).stdout
    assert r"Won by \x1b[2J\n\u202e." in printed
    assert "[red]:skull:[/]" in printed
    assert "\x1b" not in printed


def test_a_guessed_encoding_is_named_on_standard_error(saved):
    done = run("replay", saved(record(), "gbk"))
    assert "Won by 小明." in done.stdout
    assert "read as GBK" in done.stderr


def test_an_illegal_move_is_named_in_one_line(saved):
    document = record()
    document["moves"][1]["seat"] = 0
    path = saved(document)
    done = run("replay", path, "--json")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"error: {path}: move 2: the tumbler can't bet\n"


@pytest.mark.parametrize(("name", "cause"), [("对局\n.json", "can't be read"), (".", "a folder")])
def test_a_file_that_cannot_be_read_is_wrong_input(tmp_path, name, cause):
    done = run("replay", tmp_path / name, console="cp437")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (1, True)


@pytest.mark.parametrize("arguments", [["replay"], ["replay", "game.json", "--jsno"], ["dance"]])
def test_wrong_usage_exits_with_two(arguments):
    assert run(*arguments).returncode == 2


def test_the_command_starts_without_the_heavy_libraries():
    script = (
        "import sys, emerald_skulls.cli;print({'numpy', 'fastapi', 'uvicorn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
