import re
import tomllib

import pytest

from emerald_skulls.rules.errors import BadRuleset
from emerald_skulls.rules.ruleset.changes import changes
from emerald_skulls.rules.ruleset.loading import SHIPPED, dump_rules, load_rules
from emerald_skulls.rules.ruleset.model import Ruleset
from emerald_skulls.rules.ruleset.template import complete_file

TWO_SKULLS = {"endings": ["run", "double"], "skulls": {"min": 2}, "nose": 0}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_file_to_start_from_has_every_key_and_changes_nothing(name):
    document = tomllib.loads(complete_file(name))
    assert document.keys() == Ruleset.model_fields.keys()
    assert load_rules(document) == load_rules(name)


def test_the_files_own_example_of_removing_an_entry_works():
    text = complete_file("standard")
    name, table = re.search(r"`(\w+) = false` under \[(\w+)\]", text).groups()
    edited = re.sub(rf"(?m)^{name} = .*$", f"{name} = false", text)
    left = getattr(load_rules(tomllib.loads(edited)), table)
    assert len(left) == len(getattr(load_rules(), table)) - 1


@pytest.mark.parametrize("side", ["cyclops", "grim_grin", "brand_new"])
def test_a_card_with_a_new_condition_and_no_new_words_is_given_true_ones(side):
    rules = load_rules({"bets": {side: {"name": "Mine", "when": TWO_SKULLS, "pays": [4]}}})
    assert rules.bets[side].text.en == "Run out or double out; skulls 2+, nose 0"
    assert rules.bets[side].text.zh == "用完或双重出局；骷髅面 2+，鼻子 0"
    assert load_rules(dump_rules(rules)) == rules


def test_old_words_that_were_copied_along_give_way_also_on_the_jackpots_bet():
    document = tomllib.loads(complete_file("standard"))
    document["jackpots"]["emerald_skull"]["when"] = {"endings": ["double"], "eyes": 2}
    rules = load_rules(document)
    assert rules.jackpots["emerald_skull"].text.en == "Double out; eyes 2"
    assert rules.bets["emerald_skull"].text.en == "Double out; eyes 2"


def test_a_players_own_words_are_kept():
    rules = load_rules({"bets": {"cyclops": {"when": TWO_SKULLS, "text": "<b>mine</b>"}}})
    assert rules.bets["cyclops"].text.zh == "<b>mine</b>"


def test_the_fullest_condition_can_be_put_into_words():
    counts = "placed numbered skulls teeth nose eyes gem levels picks".split()  # noqa: SIM905
    when = {name: {"min": 1, "max": 2} for name in counts}
    when["endings"] = ["bust", "chicken", "run", "double"]
    assert "picks 1-2" in load_rules({"bets": {"cyclops": {"when": when}}}).bets["cyclops"].text.en


def test_changes_are_listed_with_what_was_and_what_is():
    rules = load_rules(
        {"extends": "literal", "pay": {"low": [2, 1, 0, 2, 3]}, "opposition": {"10": False}}
    )
    assert list(map(str, changes(rules))) == [
        "pay.low: [1, 1, 0, 2, 3] -> [2, 1, 0, 2, 3]",
        "opposition.10: removed",
    ]


def test_one_check_finds_faults_of_every_kind_and_none_that_only_follow_from_them():
    given = {
        "skip_level": False,
        "prices": [1, 2],
        "cards": ["S1", "S9", "S3", "H1"],
        "bets": {"mine": {"name": "Mine", "when": {}, "pays": []}},
        "betting_cards": {"H1": {"left": "mine", "right": "cyclops"}},
    }
    with pytest.raises(BadRuleset) as caught:
        load_rules(given)
    keys = {fault.partition(":")[0] for fault in caught.value.faults}
    assert keys == {"skip_level", "prices", "cards", "bets.mine.pays"}
