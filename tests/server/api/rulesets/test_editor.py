"""The editor's routes: judging a draft, a bet's chances, and the way to a file and back."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls.rules.ruleset.loading import dump_rules, load_rules
from tests.rules.house_rules import rulesets, seeded
from tests.servers import running_server

AWKWARD = [
    'say "bust"', "it's", "'''", '"""', "back\\slash\\n", "<img src=x onerror=alert(1)>", "# [pay]",
    "我的那盒", "“引号”，、；。＝１２３", " 　spaced　 ", "```", "🎲", "{name}", "false", "\ufeff",
    '"' * 200,
]  # fmt: skip
lines = st.sampled_from(AWKWARD) | st.text(
    st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), min_size=1, max_size=12
)
texts = st.fixed_dictionaries({"en": lines, "zh": lines})

REMOVALS = {
    "opposition": {"10": False, "1": {"take": 0, "markers": []}},
    "jackpots": {"grim_grin": False},
}
SMALL = {"prices": [0, 1]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server"), "--limits", 0) as server:
        yield server


@st.composite
def drafts(draw):
    """Random rules, with a card of the user's, awkward texts, and perhaps entries removed."""
    rules = dump_rules(draw(rulesets()))
    own = {"name": draw(texts), "when": {"endings": ["run"], "teeth": {"min": 2}}, "pays": [4]}
    own |= draw(st.fixed_dictionaries({}, optional={"text": texts}))
    bets = rules.get("bets", {}) | {"own": own, "snatch": {"name": draw(texts)}}
    if draw(st.booleans()):
        rules |= REMOVALS
        bets["grim_grin"] = {"when": {"endings": ["run"]}}
        rules["pay"] = rules.get("pay", {}) | {"low": [1] * 5, "high": [2] * 5}
    card = {"H1": {"left": "own", "right": "snatch"}}
    return rules | {"title": draw(texts), "bets": bets, "betting_cards": card}


def post(http, route, **body):
    return http.post(f"/api/rulesets/{route}", json=body)


def test_editor_to_toml_to_editor_changes_nothing(http):
    @seeded(60)
    @given(drafts())
    def there_and_back(draft):
        before = post(http, "check", rules=draft).json()
        file = post(http, "toml", rules=before["rules"]).json()["toml"].encode()
        headers = {"Content-Type": "application/octet-stream"}
        read = http.post("/api/rulesets", content=file, headers=headers).json()
        assert post(http, "check", rules=read["rules"]).json() == before
        assert load_rules(read["rules"]) == load_rules(draft)

    there_and_back()


def test_a_file_has_only_what_differs(http):
    rules = {"markers": 1, "bets": {"snatch": {"name": "抢", "pays": [9]}}}
    assert post(http, "toml", rules=rules).json()["toml"].split("\n") == [
        'extends = "standard"',
        "markers = 1",
        "",
        "[bets.snatch]",
        'name = {en = "抢", zh = "抢"}',
        "pays = [9]",
        "",
    ]


@pytest.mark.parametrize("route", ["check", "toml"])
@pytest.mark.parametrize(
    ("rules", "path"),
    [
        ({"pay": {"cubes": [0, 3, 0, 0, 0]}}, ["pay", "cubes", 1]),
        (
            {"bets": {"snatch": {"name": {"en": "a\nb", "zh": "a"}}}},
            ["bets", "snatch", "name", "en"],
        ),
    ],
)
def test_a_fault_names_its_field(http, route, rules, path):
    refusal = post(http, route, rules=rules).json()
    assert refusal["error"] == "bad_rules"
    assert [problem["path"] for problem in refusal["details"]["problems"]] == [path]


def many_bets(count):
    bet = {"name": "n" * 200, "text": "t" * 200, "when": {"endings": ["run"]}, "pays": [1]}
    return {"bets": {f"bet_{number}": bet for number in range(count)}}


@pytest.mark.parametrize("route", ["check", "toml"])
def test_no_rules_pass_whose_file_could_not_be_read_again(http, route):
    assert post(http, route, rules=many_bets(20)).status_code == 200
    too_long = many_bets(32) | {"opposition": {"1": {"take": 1}}, "title": '"' * 200}
    for bet in too_long["bets"].values():
        bet["name"] = '"' * 100 + "n" * 100
    assert load_rules(too_long).bets["bet_31"]
    refusal = post(http, route, rules=too_long).json()
    assert refusal["error"] == "bad_rules"
    assert [problem["path"] for problem in refusal["details"]["problems"]] == [[]]


def test_the_whole_document_is_the_same_rules(http):
    checked = post(http, "check", rules={"extends": "literal", "pot": 7}).json()
    assert checked["rules"] == {"extends": "literal", "pot": 7}
    assert checked["document"] == json.loads(load_rules(checked["rules"]).snapshot)


def chances(http, rules, name, table="bets"):
    hands = post(http, "chances", rules=rules, table=table, name=name).json()["hands"]
    return {hand["dice"]: hand["chance"] for hand in hands}


def test_a_chance_can_be_worked_out_by_hand(http):
    """Only a 1 can be placed, and it always pays. So a turn busts if its first roll has none.

    With room for one die the tumbler then stops, as a second roll could only bust.
    """
    rules = SMALL | {"faces": [1, 1, 1, 4, 4, 4], "skip_levels": False, "room": [1, 1, 1, 1, 1]}
    assert chances(http, rules, "flat_bust") == pytest.approx({3: 1 / 8, 4: 1 / 16})


def test_a_bet_off_the_table_has_the_chance_that_the_odds_page_gives_its_twin(http):
    odds = http.post("/api/odds", json={"hand": 4, "last_turn": True}).json()["bets"]
    twin = {"name": "Twin", "when": {"endings": ["bust"], "picks": {"min": 1}}, "pays": [1]}
    rules = {"bets": {"twin": twin}}
    assert chances(http, rules, "twin")[4] == pytest.approx(odds["pick_n_bust"]["chance"])
    jackpot = chances(http, rules, "grim_grin", "jackpots")
    assert jackpot[4] == pytest.approx(odds["grim_grin"]["chance"])


def test_the_chance_of_an_unknown_bet_is_refused(http):
    assert post(http, "chances", rules={}, table="bets", name="nothing").status_code == 404
