"""The examples in the docs and in examples/ work as they are written."""

import doctest
import json
import re
import subprocess
import sys
from importlib import import_module
from random import Random

from emerald_skulls import Game, files
from emerald_skulls.bots import LEVELS, make_bot, play_out
from tests.checkout import ROOT
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until

PAGE = ROOT / "docs" / "library.md"
HTTP_BOT = ROOT / "examples" / "http_bot.py"


def test_the_examples_on_the_library_page_give_what_it_shows():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_the_library_exports_just_what_its_page_names():
    rows = re.findall(
        r"^\| `(emerald_skulls[.\w]*)` \| (.*) \|$", PAGE.read_text("utf-8"), re.MULTILINE
    )
    assert len(rows) == 4
    for module, names in rows:
        assert set(import_module(module).__all__) == set(re.findall(r"`(\w+)`", names))


def test_every_level_plays_the_example_house_rules_and_the_record_needs_no_file():
    rules = files.parse_rules((ROOT / "examples" / "house.toml").read_text("utf-8"))
    game = play_out(Game(LEVELS, rules), [make_bot(level, seed=1) for level in LEVELS], seed=1)
    replayed = Game.from_record(json.loads(json.dumps(game.to_record())))
    assert game.over
    assert (replayed.rules, replayed.summary()) == (rules, game.summary())


def test_the_example_bot_is_short_and_plays_a_real_table_to_the_end(tmp_path):
    assert len(HTTP_BOT.read_text().splitlines()) < 60
    with (
        running_server(tmp_path) as server,
        server.client() as http,
    ):
        ada = Seat.host(http, bots=["casual"], rules={"pot": 30})
        command = [sys.executable, HTTP_BOT, server.url, ada.code]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as bot:
            try:
                wait_until(lambda: len(ada.look()["view"]["room"]["players"]) == 3)
                ada.do("configure", first="p3")
                summary = play_to_the_end([ada], Random(1))
                assert json.loads(bot.communicate(timeout=60)[0]) == summary
            finally:
                bot.kill()
        assert {"buy", "roll", "place"} <= {
            m["do"] for m in ada.record()["moves"] if m["seat"] == 2
        }
