import pytest

from emerald_skulls.i18n.shown_cards import REWORDED
from emerald_skulls.rules.ruleset.card_text import describe
from emerald_skulls.rules.ruleset.cards import Condition, Text
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.ruleset.shown_text import shown_text
from emerald_skulls.table.views.rules import rules_view


def test_a_shipped_card_is_shown_reworded_and_stored_as_it_was():
    rules = load_rules("standard")
    assert rules_view(rules)["bets"]["grim_grin"]["text"]["zh"] == "骰子用完，而且全在牙齿上"
    assert rules.bets["grim_grin"].text.zh == "用完，且骰子全在牙齿上"
    assert REWORDED.keys() <= {bet.text.zh for bet in rules.bets.values()}


@pytest.mark.parametrize(
    ("when", "chinese"),
    [
        ({"picks": 0, "eyes": 2}, "不论结局，眼睛上正好 2 颗，没挖过鼻孔"),
        (
            {"endings": ["run", "double"], "teeth": {"min": 4}},
            "骰子用完或双重出局，牙齿上至少 4 颗",
        ),
        (
            {"endings": ["bust", "chicken", "gem"], "nose": {"min": 1, "max": 2}},
            "爆掉、退缩或宝石出局，鼻子上有 1 到 2 颗",
        ),
        (
            {"endings": ["chicken", "gem", "run", "double"], "skulls": {"max": 1}},
            "只要不是爆掉，骷髅面最多 1 颗",
        ),
    ],
)
def test_a_generated_text_is_shown_as_a_sentence(when, chinese):
    condition = Condition.model_validate(when)
    assert shown_text(describe(condition), condition)["zh"] == chinese


def test_an_authors_own_text_is_shown_as_written():
    own = Text(en="Mine", zh="我的；牙齿 4+")
    assert shown_text(own, Condition()) == own.to_dict()
