import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from emerald_skulls import Game
from tests.checkout import ROOT
from tests.servers import wait_until

# With -P, as for the installed command, Python itself doesn't look in the current folder.
COMMAND = [sys.executable, "-P", "-m", "emerald_skulls", "simulate"]

OWN_BOTS = """\
import os, pathlib, random
from emerald_skulls import Move
print("loading")

class Chatty:
    def choose(self, game, seat):
        print("hmm")
        move = random.choice(game.legal_moves(seat))
        game.play(move)
        return move

class Raises(Chatty):
    def choose(self, game, seat):
        return super().choose(game, seat) if game.turn < 3 else 1 / 0

class Cheats(Chatty):
    def choose(self, game, seat):
        return super().choose(game, seat) if game.turn < 3 else Move(seat, "buy", dice=9)

class Crashes:
    def choose(self, game, seat):
        os._exit(3)

class Signs:
    made = 0

    def __init__(self, seed):
        self.random = random.Random(seed)
        Signs.made += 1
        if Signs.made == 20:
            pathlib.Path("well-under-way").touch()

    def choose(self, game, seat):
        return self.random.choice(game.legal_moves(seat))
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "my_bot.py").write_text(OWN_BOTS)

    def run(flags):
        env = os.environ | {"TMPDIR": str(tmp_path)}
        command = [*COMMAND, *flags.split()]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=env)

    return run


def figures(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def complaint(done):
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = [line for line in done.stderr.splitlines() if line not in ("loading", "hmm")]
    return line


def test_the_figures_depend_on_the_seed_and_not_on_the_cores(run):
    flags = "--bots my_bot:Chatty,casual --games 12 --json"
    one, three, other = (
        figures(run(f"{flags} --seed {seed} --cores {cores}"))
        for seed, cores in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three
    assert one["mean_gears"] != other["mean_gears"]
    assert (one["games"], sum(one["wins"])) == (12, 12)


def test_one_bot_plays_solo_and_the_tables_can_be_read(run):
    done = run("--bots casual --games 5")
    assert (done.returncode, done.stderr) == (0, "")
    for expected in ("(opposition)", "chicken", "busted_fowl", "Turns in a finished game"):
        assert expected in done.stdout


def test_games_that_are_cut_off_are_reported(run):
    done = run("--bots random,random --games 3 --rules literal --max-turns 10")
    assert "Cut off after 10 turns: 3 of them" in done.stdout


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("my_bot:Raises", "ZeroDivisionError: division by zero (my_bot.py, line 14)"),
        ("my_bot:Cheats", "illegal move Move(seat=1, do='buy', dice=9)"),
    ],
)
def test_a_faulty_bot_is_named_with_the_record_so_far(run, bot, cause):
    line = complaint(run(f"--bots casual,{bot} --games 5 --json"))
    assert f"{bot} (seat 1, game 1," in line
    assert cause in line
    game = Game.from_record(json.loads(Path(line.partition("so far: ")[2]).read_text()))
    assert game.turn == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots casual,mastre", "no bot called 'mastre'"),
        ("--bots nowhere:Bot", "No module named 'nowhere'"),
        ("--bots my_bot:Missing", "no attribute 'Missing'"),
        ("--bots my_bot:Move", "not a class with a method choose"),
        ("--bots my_bot:Crashes", "my_bot:Crashes was lost: its process ended with status 3"),
        ("--bots " + ",".join(["random"] * 9), "at most 8 players"),
        ("--bots random --rules standrad", "standrad"),
    ],
)
def test_wrong_input_gets_one_clear_line(run, flags, cause):
    assert cause in complaint(run(flags))


def test_ctrl_c_gives_the_figures_of_the_games_so_far(run, tmp_path):
    flags = "--bots my_bot:Signs,casual --json --cores 1 --games"
    with subprocess.Popen(
        [*COMMAND, *flags.split(), "100000"],
        cwd=tmp_path,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until((tmp_path / "well-under-way").exists, 120)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert process.returncode == 130
    assert set(errors.split()) == {"loading"}
    so_far = json.loads(output)
    assert so_far == figures(run(f"{flags} {so_far['games']}")) | {"interrupted": True}


def test_a_terminal_shows_progress():
    flags = ["--bots", "random,random", "--games", "20"]
    screen = pexpect.spawn(COMMAND[0], COMMAND[1:] + flags, env=os.environ | {"TERM": "xterm"})
    with screen:
        screen.expect_exact("/20", timeout=120)
        screen.expect_exact("Win rate", timeout=120)


def test_the_bot_in_the_manual_plays(run, tmp_path):
    manual = (ROOT / "docs" / "simulate.md").read_text("utf-8")
    (tmp_path / "my_bot.py").write_text(manual.split("```python\n")[1].split("```")[0])
    assert figures(run("--bots my_bot:MyBot --games 5 --json"))["endings"]["chicken"] == 0
