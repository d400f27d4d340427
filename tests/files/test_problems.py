import ast
import json
import pickle
import re
from pathlib import Path

import pytest

import emerald_skulls
from emerald_skulls import BadRecord, Game, IllegalMove, files
from emerald_skulls.i18n import faults
from emerald_skulls.rules.problem import Problem
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.cli.command import run
from tests.house_files import REFUSED
from tests.test_i18n import placeholders

SOURCE = Path(emerald_skulls.__file__).parent
NODES = [
    (path.relative_to(SOURCE).as_posix(), node)
    for path in SOURCE.rglob("*.py")
    if "i18n" not in path.parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
ENGLISH_PHRASE = re.compile("[A-Za-z]+ [A-Za-z]+")


def calls(*names):
    return [
        (file, node)
        for file, node in NODES
        if isinstance(node, ast.Call) and ast.unparse(node.func) in names
    ]


def fault_of(read, given):
    with pytest.raises((BadRecord, IllegalMove)) as caught:
        read(given)
    return caught.value


def read_rules(data):
    return files.parse_rules(files.decode(data, "ruleset").text)


def record_with(*moves):
    return Game(["Ada", "Bo"]).to_record() | {"moves": list(moves)}


@pytest.mark.parametrize("code", faults.TEXTS)
def test_every_code_has_both_languages_with_the_same_placeholders(code):
    english, chinese = faults.TEXTS[code]
    assert english.isascii()
    assert re.search("[一-鿿]", chinese)
    assert placeholders(english) == placeholders(chinese)


def test_every_code_is_used_and_every_code_that_is_used_exists():
    strings = {node.value for _, node in NODES if isinstance(node, ast.Constant)}
    assert faults.TEXTS.keys() - strings == set()
    made = calls("Problem", "IllegalMove.of", "MalformedMove.of", "_malformed")
    named = {call.args[0].value for _, call in made if isinstance(call.args[0], ast.Constant)}
    assert named > {"empty_file", "no_room"}
    assert named - faults.TEXTS.keys() == set()


def test_no_fault_can_be_raised_without_a_code():
    with pytest.raises(LookupError):
        Problem("the file is odd")
    foreign = BadRecord("the file is odd")
    assert (str(foreign), foreign.problems[0].code) == ("the file is odd", "other")
    refusals = calls("BadRecord", "BadRuleset", "BadFile", "Unproven")
    bare = [
        file
        for file, call in refusals
        if not call.args or isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.List)
    ]
    assert bare == []
    # Only a program can cause the one that is left: it passed `play` something else than a Move.
    uncoded = calls("ValueError", "IllegalMove", "MalformedMove")
    assert [file for file, _ in uncoded if file.startswith(("rules/", "files/"))] == [
        "rules/game.py"
    ]


@pytest.mark.parametrize(
    ("given", "found"),
    [
        ({"pay": {"low": [1, -1, 0, 2, 3]}}, [("too_small", "pay", "low", 1)]),
        ({"pot": 0}, [("too_small", "pot")]),
        ({"pot": [9, 9, 0, 9, 9, 9, 9, 9]}, [("too_small", "pot", 2)]),
        ({"title": ""}, [("empty_text", "title")]),
        ({"prices": [1, 2]}, [("first_price", "prices", 0)]),
        ({"room": [7, 7, 7, 3, 2]}, [("too_much_room", "room", 3), ("too_much_room", "room", 4)]),
        ({"tokens": [1, 5, 7]}, [("bad_tokens", "tokens", 2)]),
        (
            {"cards": ["S1", "S2", "S1", "Z9"]},
            [("unknown_card", "cards", 3), ("repeated_bet", "cards", 2)],
        ),
        (
            {"bets": {"snatch": {"when": {"nose": 9}}}},
            [("too_big", "bets", "snatch", "when", "nose")],
        ),
        ({"bets": {"snatch": False}}, [("unknown_bet", "betting_cards", "O3", "right")]),
        (
            {"betting_cards": {"H1": {"left": "snatch"}}},
            [("missing", "betting_cards", "H1", "right")],
        ),
        (
            {"opposition": {"2": {"markers": ["1L", "9X"]}}},
            [("bad_spot", "opposition", "2", "markers", 1)],
        ),
        ({"faces": [3] * 6}, [("cannot_earn", "pay")]),
    ],
)
def test_a_problem_has_the_exact_path_of_its_field(given, found):
    problems = fault_of(load_rules, given).problems
    assert [(problem.code, *problem.path) for problem in problems] == found


BAD_TOML = [
    "pot",
    "pot =",
    "pot = [1 2]",
    "[pay",
    "a = {b = 1",
    "a = 'b",
    'a = "\\x"',
    "= 1",
    "a=1\na=2",
    "a = 1 b",
    "tie_break = 'x'",
    "奖 = 1",
]
BAD_JSON = ["x", "{1}", '{"a" 1}', "[1 2]", "[1,]", "{} x", '["\\x"]', '["\t"]', '{"a": [']


def test_no_english_phrase_of_a_parser_gets_into_a_chinese_sentence():
    found = [
        *(fault_of(read_rules, data) for data in REFUSED.values()),
        *(fault_of(files.parse_rules, text) for text in BAD_TOML),
        *(fault_of(files.parse_json, text) for text in BAD_JSON),
    ]
    assert [line for f in found if ENGLISH_PHRASE.search(line := f.explain("zh"))] == []
    assert [str(fault) for fault in found if fault.problems[0].code == "bad_syntax"] == []


@pytest.mark.parametrize(
    ("move", "english", "chinese"),
    [
        (
            {"seat": 0, "do": "buy", "dice": 7},
            "move 1: 7 dice cost 10 gears, and the tumbler has 0",
            "第 1 步：7 颗骰子要 10 个齿轮，掷骰手只有 0 个",
        ),
        (
            {"do": "stop"},
            "move 1: `seat` must be a small whole number, but is missing",
            "第 1 步：`seat` 必须是不大的整数，这里却是空的",
        ),
    ],
)
def test_an_illegal_move_is_explained_with_its_number_also_from_a_worker(move, english, chinese):
    fault = pickle.loads(pickle.dumps(fault_of(Game.from_record, record_with(move))))
    assert (str(fault), fault.explain("en"), fault.explain("zh")) == (english, english, chinese)


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
        (b"RIFF\n\0\0\0WEBP", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"\0\0\0\x18ftypmp42", "media"),
        (b"%PDF-1.7", "pdf"),
        (b"PK\3\4\x14\0[Content_Types].xml", "office"),
        (b"\xd0\xcf\x11\xe0", "office"),
        (b"PK\3\4\x14\0game.json", "archive"),
        (b"<!DOCTYPE html>", "markup"),
        (b"MZ\x90" + bytes(20), "binary"),
    ],
)
@pytest.mark.parametrize("wanted", ["record", "ruleset"])
def test_a_file_chosen_by_mistake_is_called_what_it_is(start, kind, wanted):
    fault = fault_of(lambda data: files.decode(data, wanted), start + b"\xff\x80")
    (problem,) = fault.problems
    assert (problem.code, problem.details) == (f"not_a_{wanted}", {"kind": kind})
    assert "UTF-8" not in fault.explain("en") + fault.explain("zh")


@pytest.mark.parametrize("command", [["replay"], ["verify"], ["review"], ["play", "--save"]])
def test_a_chinese_terminal_explains_a_record_in_chinese(tmp_path, command):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(record_with() | {"rules": {"markers": 9}}))
    ran = run(*command, file, LC_ALL="", LC_MESSAGES="", LANG="zh_CN.UTF-8")
    said = f"错误：{file}：rules：markers：不能大于 2，而这里是 9\n"
    assert (ran.returncode, ran.stderr) == (1, said)


@pytest.mark.parametrize("console", ["utf-8", "gbk"])
def test_the_chinese_starter_from_the_command_is_the_same_rules(console):
    text = run("rules", "show", "literal", "--language", "zh", console=console).stdout
    assert "# 齿轮池里的齿轮数" in text
    assert read_rules(text.encode(console)) == load_rules("literal")
