import os
import subprocess

import pytest

from emerald_skulls.cli.failure import Failure
from emerald_skulls.cli.input_files import open_rules
from emerald_skulls.cli.rules import check
from emerald_skulls.rules.ruleset.loading import dump_rules, load_rules
from tests.house_files import MEANT, READABLE, REFUSED
from tests.servers import PROGRAM


def run(*arguments, **environment):
    command = [*PROGRAM, "rules", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("console", ["utf-8", "cp1252", "gbk"])
def test_what_show_prints_on_any_console_is_the_ruleset(file, console):
    file.write_bytes(run("show", "literal", PYTHONIOENCODING=console).stdout)
    assert open_rules(str(file)) == load_rules("literal")


def test_show_names_the_rulesets_that_there_are():
    ran = run("show", "deluxe")
    assert (ran.returncode, ran.stdout) == (1, b"")
    assert b"standard and literal" in ran.stderr


def test_check_lists_what_a_sound_file_changes(file, capsys):
    file.write_text("[bets.final_jewel]\npays = [3, 1]")
    check(str(file))
    assert "bets.final_jewel.pays: [2, 1] -> [3, 1]" in capsys.readouterr().out


def test_check_gives_each_fault_a_line(file):
    file.write_text('skip_level = false\npot = 0\ncards = ["S1", "S2", "S3", "Z9"]')
    ran = run("check", file)
    first, *faults = ran.stderr.decode().splitlines()
    assert (ran.returncode, first) == (1, f"error: {file} has 3 faults:")
    assert {fault.split(":")[0].strip() for fault in faults} == {"skip_level", "pot", "cards"}


@pytest.mark.parametrize("form", READABLE)
def test_a_file_is_read_however_it_was_saved(file, form, capsys):
    file.write_bytes(READABLE[form])
    assert dump_rules(open_rules(str(file))) == MEANT
    assert ("GBK" in capsys.readouterr().err) == (form == "GBK")


@pytest.mark.parametrize("reason", REFUSED)
def test_a_faulty_file_is_named_with_the_reason(file, reason):
    file.write_bytes(REFUSED[reason])
    with pytest.raises(Failure, match=f"mine.toml.*{reason}"):
        check(str(file))
