import re

from tests.cli.command import run


def test_a_flag_is_shown_without_a_value():
    assert re.search(r"--lan +Let in", run("serve", "--help").stdout)


def test_no_commands_summary_is_cut_short():
    _, commands = run("--help", COLUMNS="80").stdout.split("Commands:")
    assert "..." not in commands
