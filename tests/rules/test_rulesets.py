import pickle

import pytest

from emerald_skulls.rules.errors import BadRuleset
from emerald_skulls.rules.ruleset.loading import SHIPPED, dump_rules, load_rules

RELEASED = {
    "standard": "272417858eb8cab4c8b74732b0587e6e79dfc0af6879f8cc86c24861e036b151",
    "literal": "71b030aef2f9e08e81bb4c74949362e0a57df17b6e03cd99d37d344d8c3177cd",
}
NO_PAY = {"low": [0] * 5, "high": [0] * 5}
NO_JACKPOT_GEARS = {name: {"gears": 0} for name in ("mad_nargash", "grim_grin")}


def test_a_released_ruleset_never_changes():
    """Records name these rulesets and must replay for ever: give a correction a new name."""
    assert {name: load_rules(name).fingerprint for name in SHIPPED} == RELEASED


def test_the_standard_rules_have_the_default_switches():
    rules = load_rules("standard")
    assert (rules.skip_levels, rules.tie_break, rules.same_bet_twice) == (True, "token", True)
    assert (rules.cards, rules.faces) == (("S1", "S2", "S3", "S4"), (1, 2, 3, 4, 5, "skull"))


def test_the_literal_rules_differ_only_in_skipping_and_the_pot():
    standard, literal = load_rules("standard").model_dump(), load_rules("literal").model_dump()
    changed = {key for key in standard if standard[key] != literal[key]}
    assert changed == {"extends", "title", "about", "skip_levels", "pot"}
    assert literal["skip_levels"] is False


@pytest.mark.parametrize(
    "given",
    [
        {"extends": "literal"},
        {"extends": "standard", "pot": 33, "cards": ["S1", "D2", "S3", "O4"]},
        {"extends": "standard", "opposition": {"10": False}, "pay": {"low": [1, 1, 1, 1, 1]}},
        {"extends": "standard", "bets": {"grim_grin": {"pays": [6, 1]}}},
    ],
)
def test_rules_are_written_as_their_differences_from_a_shipped_ruleset(given):
    assert dump_rules(load_rules(given)) == given


@pytest.mark.parametrize(
    ("loose", "plain"),
    [
        ({"pot": "80"}, {"pot": 80}),
        ({"cards": ["s1", " d2", "Ｓ３", "O4"]}, {"cards": ["S1", "D2", "S3", "O4"]}),
        (
            {"extends": "Ｌiteral", "skip_levels": "TRUE"},
            {"extends": "literal", "skip_levels": True},
        ),
        ({"faces": ["1", 2, 3, 4, 5, "Skull"]}, {}),
        ({"bets": {"Final_Jewel": {"pays": [9]}}}, {"bets": {"final_jewel": {"pays": [9]}}}),
        ({"jackpots": {"GRIM_GRIN ": {"gears": 1}}}, {"jackpots": {"grim_grin": {"gears": 1}}}),
        ({"betting_cards": {"j1": False}}, {"betting_cards": {"J1": False}}),
        ({"opposition": {"０1": {"take": 9}}}, {"opposition": {"1": {"take": 9}}}),
    ],
)
def test_an_unambiguous_spelling_is_read(loose, plain):
    assert load_rules(loose) == load_rules(plain)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"skip_level": False}, "skip_level: unknown key; did you mean skip_levels?"),
        ({"extends": "standart"}, "did you mean standard?"),
        ({"extends": "../standard"}, "extends: must be standard or literal"),
        ({"extends": ["standard"]}, "extends: must be standard or literal"),
        ({"pot": 0}, "pot: must be at least 1"),
        ({"pot": True}, "pot: must be a whole number"),
        ({"pot": float("inf")}, "pot: must be a whole number"),
        ({"": 1}, "unknown key"),
        ({"bets": {"": 1}}, "bets"),
        ({"skip_levels": 0}, "skip_levels: must be true or false"),
        ({"tie_break": "dice"}, "tie_break: must be 'token' or 'cubes'"),
        ({"cards": ["S1", "S2", "S3"]}, "cards: needs at least 4"),
        ({"cards": ["S1", "S1", "S2", "S3"]}, "cards: must be four different cards"),
        ({"cards": ["S1", "S2", "S3", "S5"]}, "cards: there is no card called S5"),
        ({"faces": [1, 2, 3, 4, 5, 6]}, "faces: must be 1, 2, 3, 4, 5"),
        ({"prices": [1, 2]}, "prices: the first must be 0"),
        ({"room": [7, 7, 7, 2, 2]}, "room: the skull has two eyes and one gem"),
        ({"tokens": [1, 5, 7]}, "tokens: must start at 1"),
        ({"opposition": {"4": False}}, "opposition: number the cards from 1"),
        ({"jackpots": {"grim_grin": False}}, "there is no jackpot called grim_grin"),
        ({"jackpots": {"grim_grim": False}}, "no such entry to remove; did you mean grim_grin?"),
        ({"betting_cards": {"S11": False}}, "no such entry to remove; did you mean S1?"),
        ({"opposition": {"11": False}}, "opposition.11: there is no such entry to remove"),
        ({"bets": {"cyclop": {"pays": [3]}}}, "is new, and lacks its name; did you mean cyclops?"),
        ({"bets": {"mine": {"pays": [3]}}}, "bets.mine.name: is missing"),
        ({"bets": {"cyclops": {}, "Cyclops": {}}}, "'cyclops' and 'Cyclops' name the same entry"),
        ({"bets": {"cyclops": False}}, "there is no bet called cyclops"),
        ({"bets": {"cyclops": {"when": {"eye": 1}}}}, "did you mean eyes?"),
        ({"bets": {"cyclops": {"when": {"eyes": {"min": 2, "max": 1}}}}}, "min must not be above"),
        ({"title": "\x1b[2J"}, "without control characters"),
        ({"title": "\ud800"}, "title"),
        ({"\ud800": 1}, "unicode"),
        ({"pot": {1, 2}}, "only numbers, text, lists and tables"),
        (7, "must be a table"),
    ],
)
def test_a_faulty_ruleset_is_refused_with_the_key_and_the_mend(given, fault):
    with pytest.raises(BadRuleset) as caught:
        load_rules(given)
    assert fault in str(caught.value)


@pytest.mark.parametrize(
    "given",
    [
        {"faces": [3] * 6},
        {"skip_levels": False, "faces": [2, 3, 4, 5, 5, 5]},
        {"skip_levels": False, "faces": ["skull"] * 6},
        {"pay": NO_PAY, "jackpots": NO_JACKPOT_GEARS},
    ],
)
def test_rules_under_which_three_dice_never_earn_are_refused(given):
    with pytest.raises(BadRuleset, match="never earn a gear"):
        load_rules(given)


@pytest.mark.parametrize("given", [{"faces": ["skull"] * 6}, {"pay": NO_PAY}, {"faces": [5] * 6}])
def test_one_way_for_three_dice_to_earn_is_enough(given):
    assert dump_rules(load_rules(given)) == {"extends": "standard", **given}


def test_rules_survive_the_way_to_another_process():
    rules = load_rules({"pot": 33, "bets": {"cyclops": {"when": {"eyes": 2}}}})
    assert pickle.loads(pickle.dumps(rules)) == rules != load_rules()
