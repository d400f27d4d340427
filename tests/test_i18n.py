import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import emerald_skulls
from emerald_skulls.i18n import CATALOGUE, LANGUAGES, translate
from emerald_skulls.rules.ruleset.card_text import describe
from emerald_skulls.rules.ruleset.cards import Condition

SOURCE = Path(emerald_skulls.__file__).parent
COUNTS = ("placed", "numbered", "skulls", "teeth", "nose", "eyes", "gem", "levels", "picks")


def placeholders(template):
    names = {name for _, name, _, _ in Formatter().parse(template) if name}
    return {name for name in names if not name.startswith("term[")}


def test_every_text_has_both_languages_with_the_same_placeholders():
    assert [key for key, text in CATALOGUE.items() if not (text["en"] and text["zh"])] == []
    unlike = [
        key
        for key, text in CATALOGUE.items()
        if placeholders(text["en"]) != placeholders(text["zh"])
    ]
    assert unlike == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_can_be_filled_in(language):
    for key, text in CATALOGUE.items():
        assert "{" not in translate(language, key, **dict.fromkeys(placeholders(text[language]), 1))


def test_a_value_is_chosen_by_language_and_is_never_read_as_a_template():
    name = {"en": "{term[pot]}", "zh": "{0}"}
    assert translate("en", "move.label.bet", name=name) == "bet on {term[pot]}"
    assert translate("zh", "move.label.bet", name=name) == "押{0}"


def code_of(path):
    """The module without its docstrings and comments, which may give Chinese examples."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_chinese_wording_is_kept_only_in_the_catalogue():
    chinese = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if SOURCE / "i18n" not in path.parents and re.search("[一-鿿]", code_of(path))
    }
    # They try a character on the console, spot a Chinese date, and have the bots' names.
    assert chinese == {"cli/terminal.py", "community/season_table.py", "table/names.py"}


@pytest.mark.parametrize(
    ("when", "english", "chinese"),
    [
        ({}, "Any ending", "任何结局"),
        ({"endings": ["chicken", "gem", "run", "double"]}, "No bust", "未爆掉"),
        (
            {"endings": ["double", "gem", "chicken", "bust"], "nose": {"min": 1, "max": 2}},
            "Bust or chicken out or gem out or double out; nose 1-2",
            "爆掉或退缩或宝石出局或双重出局；鼻子 1-2",
        ),
        (
            {"endings": ["run"]} | {count: {"min": 1} for count in COUNTS},
            "Run out; dice 1+, numbered 1+, skulls 1+, teeth 1+, nose 1+, eyes 1+, gem 1+, "
            "levels 1+, picks 1+",
            "用完；骰子 1+，数字骰 1+，骷髅面 1+，牙齿 1+，鼻子 1+，眼睛 1+，宝石格 1+，"
            "层数 1+，挖鼻孔 1+",
        ),
    ],
)
def test_generated_card_text_stays_as_stored_rulesets_have_it(when, english, chinese):
    text = describe(Condition.model_validate(when))
    assert (text.en, text.zh) == (english, chinese)
