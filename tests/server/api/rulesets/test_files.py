import pytest

from tests.house_files import MEANT, READABLE, REFUSED
from tests.server.client import Seat


def upload(http, content):
    headers = {"Content-Type": "application/octet-stream"}
    return http.post("/api/rulesets", content=content, headers=headers)


@pytest.mark.parametrize("form", READABLE)
def test_an_uploaded_file_is_read_however_it_was_saved(http, form):
    answer = upload(http, READABLE[form]).json()
    assert answer == {"rules": MEANT, "guess": "GBK" if form == "GBK" else None}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_faulty_upload_is_refused_with_the_reason(http, reason):
    answer = upload(http, REFUSED[reason])
    assert (answer.status_code, answer.json()["error"]) == (422, "bad_rules")
    assert reason in answer.json()["details"]["faults"][0]
    (problem,) = answer.json()["details"]["problems"]
    assert problem.keys() == {"code", "details", "path", "text"}
    assert answer.json()["message"].endswith(problem["text"]["en"])


def test_the_file_to_start_from_is_the_shipped_ruleset(http):
    file = http.get("/api/rulesets/literal.toml").content
    assert upload(http, file).json()["rules"] == {"extends": "literal"}
    assert http.get("/api/rulesets/pyproject.toml").status_code == 404


def test_a_new_condition_is_shown_in_our_words_whatever_the_card_says(http):
    bet = {"text": "As ever", "when": {"endings": ["bust"]}}
    changes = Seat.host(http, rules={"bets": {"final_jewel": bet}}).look()["view"]["rules"][
        "changes"
    ]
    assert [change["now"]["en"] for change in changes] == ["As ever", "Bust"]


def test_the_view_gives_each_bet_its_condition_or_its_jackpots(http):
    when = {"endings": ["double", "bust"], "eyes": 1, "skulls": {"min": 2}}
    rules = {"jackpots": {"grim_grin": {"when": when}}}
    bets = Seat.host(http, rules=rules).look()["view"]["rules"]["bets"]
    assert bets["snatch"]["when"] == {
        "endings": ["gem"],
        "counts": {"placed": {"min": 0, "max": 2}},
    }
    assert bets["grim_grin"]["when"] == {
        "endings": ["bust", "double"],
        "counts": {"skulls": {"min": 2, "max": 7}, "eyes": {"min": 1, "max": 1}},
    }
