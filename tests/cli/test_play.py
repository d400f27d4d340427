import json
import os
import re
import subprocess

import pytest

from emerald_skulls import Game, Move
from tests.cli.command import run
from tests.cli.terminal import playing
from tests.servers import PROGRAM

COLOUR = re.compile(r"\x1b\[(\d+;)*[34]\d(;\d+)*m")


@pytest.fixture
def short(tmp_path):
    (tmp_path / "short.toml").write_text("pot = 25")
    return "--rules", tmp_path / "short.toml"


@pytest.fixture
def rolled(tmp_path):
    """A saved game in which Ada has rolled two 2s and a skull."""
    game = Game(["Ada", "[red]小明"])
    game.play(Move(0, "buy", 3))
    game.play(Move(0, "roll", faces=(2, "skull", 2)))
    (tmp_path / "rolled.json").write_text(json.dumps(game.to_record()))
    return tmp_path / "rolled.json"


def saved(folder):
    (path,) = folder.glob("emerald-skulls/games/*")
    return json.loads(path.read_text())


def test_a_solo_game_is_played_to_the_end_in_colour(tmp_path, short):
    with playing(tmp_path, *short) as terminal:
        terminal.type("1", "Ada").play_to_the_end()
    assert "The game is over" in terminal.text
    assert COLOUR.search(terminal.printed)
    assert Game.from_record(saved(tmp_path)).over


def test_a_table_of_eight_fits_the_screen_in_chinese(tmp_path, short):
    with playing(tmp_path, *short, LC_ALL="", LANG="zh_CN.UTF-8", PYTHONUTF8="1") as terminal:
        terminal.type("２", "一个名字特别特别长的哥布林", "7", "2")
        assert len({terminal.column_of("齿", row) for row in range(8)}) == 1
        terminal.play_to_the_end()
    assert "游戏结束" in terminal.text
    assert saved(tmp_path)["bots"] == [None, *["casual"] * 7]


def test_several_people_take_goes_at_one_keyboard(tmp_path, short):
    with playing(tmp_path, *short) as terminal:
        assert "has that name already" in terminal.type("3", "Ada", "ada").text
        terminal.type("Bo", "", "0").play_to_the_end()
    assert {move["seat"] for move in saved(tmp_path)["moves"] if move["do"] == "bet"} == {0, 1}


def test_with_no_flags_a_game_resumes_after_ctrl_c_with_the_same_roll(tmp_path):
    with playing(tmp_path) as terminal:
        before = terminal.type("", "", "", "").text
        terminal.interrupt()
    assert "you rolled" in before
    assert "Saved" in terminal.text
    with playing(tmp_path, "--seed", 2) as terminal:
        assert "1 Resume: Goblin, turn 1" in terminal.text
        assert terminal.type("").text == before


def test_a_mistyped_answer_is_asked_again_and_fewer_dice_can_be_named(tmp_path, rolled):
    with playing(tmp_path, "--save", rolled) as terminal:
        for typo in ("9", "", "2:222", "\x1b[31m"):
            assert "not one of the answers" in terminal.type(typo).text
        assert '"Enter" is not one of the answers.' in terminal.type("").text
        assert "[red]小明" in terminal.text
        terminal.type("2 *2", "q")
    assert json.loads(rolled.read_text())["moves"][2:] == [
        {"seat": 0, "do": "place", "level": 2, "numbered": 1, "skulls": 1}
    ]


def test_hints_and_rules_come_on_request_and_without_colour_if_so_wished(tmp_path, rolled):
    with playing(tmp_path, "--save", rolled, NO_COLOR="1") as terminal:
        shown = terminal.type("h").text
        assert re.search(r"\n2:2 +A 2 on teeth 2 +wins +55\.\d% +gears +\d\.\d +bust +6%", shown)
        assert "(Solved)" in shown
        assert re.search(r"Grim Grin .* 3 a numbered die", terminal.type("?").text)
        assert re.search(r"\d% +gears +\d\.\d +hits +\d+%", terminal.type("", "2:2", "g", "h").text)
    assert not COLOUR.search(terminal.printed)


def test_resuming_a_record_keeps_what_other_programs_wrote_into_it(tmp_path):
    bought = {"seat": 0, "do": "buy", "dice": 3, "time": 7}
    record = Game(["Ada"]).to_record() | {"moves": [bought], "dice": {"seed": "ab"}}
    path = tmp_path / "online.json"
    path.write_text(json.dumps(record), encoding="utf-8")
    run("play", "--save", path, "--seed", 1)
    saved = json.loads(path.read_text(encoding="utf-8"))
    assert (saved["dice"], saved["moves"][0]) == (record["dice"], bought)
    assert [move["do"] for move in saved["moves"][:3]] == ["buy", "draw", "roll"]


def test_a_damaged_save_is_named_and_left_alone(tmp_path):
    damaged = tmp_path / "emerald-skulls" / "games" / "game-1.json"
    damaged.parent.mkdir(parents=True)
    damaged.write_text('{"format": "emerald')
    with playing(tmp_path) as terminal:
        assert "can't be resumed" in terminal.text
        terminal.type("1", "", "", "q")
    assert damaged.read_text() == '{"format": "emerald'


def test_a_game_that_cannot_be_saved_says_so_and_goes_on(tmp_path, rolled):
    with playing(tmp_path, "--save", rolled / "in-a-file.json") as terminal:
        assert "Can't save" in terminal.type("1", "", "").text
        assert "you rolled" in terminal.type("3").text


@pytest.mark.parametrize("console", ["cp1252", "gbk"])
def test_a_pipe_in_a_windows_code_page_gets_plain_lines_that_line_up(rolled, console):
    ran = subprocess.run(
        [*PROGRAM, "play", "--save", rolled, "--language", "zh"],
        input=b"\xff\x81\n?\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": console},
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"\x1b" not in ran.stdout
    # In GBK a character has as many bytes as it takes columns.
    gears = {"cp1252": "gears", "gbk": "齿轮"}[console].encode(console)
    ada, ming = ran.stdout.strip().splitlines()[:2]
    assert ada.rindex(gears) == ming.rindex(gears)
