import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls.files import BadFile, parse_json, parse_toml
from emerald_skulls.files.punctuation import plain_json, plain_toml
from emerald_skulls.rules.ruleset.template import complete_file
from tests.rules.house_rules import seeded

TRICKY = st.text("，、；。：＝＃“”‘’「」【】１\u3000\"'#\\[]{}\n a骰", max_size=12)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("prices ＝ ［０，２、４；６］", "prices = [0, 2, 4, 6]"),
        (
            "pot：80。\nmarkers = 1；\ncube_supply = 3， ＃ 少一点",
            "pot=80\nmarkers=1\ncube_supply=3",
        ),
        ("【pay】\nlow\u3000=\xa0【1、\n2；\n】", "[pay]\nlow = [1, 2]"),
        ("[bets。snatch]\nwhen = ｛ gem：１ ｝", "[bets.snatch]\nwhen = { gem = 1 }"),
        ("cards = [“S1”、”S2“，‘S3’，「S4」]", 'cards = ["S1", "S2", "S3", "S4"]'),
        ('title = “我的，那盒＃１。"', 'title = "我的，那盒＃１。"'),
        ("title = '“１”，'。 # “不改，\npot = ９", "title = '“１”，'\npot = 9"),
        ('about = """一，\n"二"。"""\npot = ９', 'about = """一，\n"二"。"""\npot = 9'),
    ],
)
def test_chinese_punctuation_in_a_ruleset_is_read_as_it_was_meant(typed, meant):
    assert parse_toml(typed) == tomllib.loads(meant)


def test_chinese_punctuation_in_a_record_is_read_as_it_was_meant():
    typed = '｛“players”：【"小明，１"、‘阿花’】；"first_tumbler"：１｝。'
    assert parse_json(typed) == {"players": ["小明，１", "阿花"], "first_tumbler": 1}


@pytest.mark.parametrize(
    ("parse", "typed", "character", "line"),
    [
        (parse_toml, "markers = 1\npot = 1，000", "，", 2),
        (parse_toml, "pot = 1、2", "、", 1),
        (parse_toml, "pot = 80；markers = 1", "；", 1),
        (parse_toml, "prices = [\n0,\n1。5]", "。", 3),
        (parse_toml, "title = “他说“好””", "“", 1),
        (parse_toml, 'title = "我的那盒”\npot = 9', "”", 1),
        (parse_toml, "prices = （0，1）", "（", 1),
        (parse_json, '{"a": 1,\n"b": 1。5}', "。", 2),
    ],
)
def test_a_character_with_no_one_meaning_is_named_with_its_line(parse, typed, character, line):
    with pytest.raises(BadFile) as caught:
        parse(typed)
    (problem,) = caught.value.problems
    assert problem.code == "unclear_character"
    assert (problem.details["character"], problem.details["line"]) == (repr(character), line)


@seeded(100)
@given(TRICKY, TRICKY)
def test_texts_and_comments_are_never_changed(text, comment):
    quoted = json.dumps(text, ensure_ascii=False)
    toml = f"a = {quoted} # {comment.replace(chr(10), '')}\n"
    assert plain_toml(f"{toml}b ＝ １") == f"{toml}b = 1"
    assert plain_json(f"[{quoted}，１]") == f"[{quoted},1]"


@pytest.mark.parametrize("name", ["standard", "literal"])
def test_the_chinese_starter_has_the_same_lines_and_every_comment_in_chinese(name):
    english, chinese = (complete_file(name, language).split("\n") for language in ("en", "zh"))
    comments = [line for line in chinese if line.startswith("#")]
    assert comments
    assert [line for line in comments if line.isascii()] == []
    assert [line for line in chinese if line not in comments] == [
        line for line in english if not line.startswith("#")
    ]
