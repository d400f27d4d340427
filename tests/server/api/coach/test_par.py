import subprocess
import sys

import pytest

from emerald_skulls.evaluation.solo.par import solved_info
from tests.server.client import Seat


@pytest.mark.parametrize(
    ("options", "has_par"),
    [
        ({}, True),
        ({"rules": {"extends": "literal"}}, False),
        ({"rules": {"pot": 40}}, False),
        ({"bots": ["casual"]}, False),
    ],
)
def test_only_a_solo_game_under_the_solved_rules_has_a_par(http, options, has_par):
    ada = Seat.host(http, **options)
    ada.do("start")
    assert ada.look()["view"]["room"]["par"] == (solved_info().par if has_par else None)


def test_the_server_knows_par_without_loading_numpy():
    script = (
        "import sys, emerald_skulls.cli, emerald_skulls.server.run;"
        "sys.modules['emerald_skulls.evaluation.solo.par'].solved_info();"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
