from random import Random

import pytest

from emerald_skulls import Game
from tests.server.client import Seat, play_to_the_end


@pytest.mark.parametrize("pace", ["live", "relaxed"])
def test_two_scripts_and_two_bots_play_to_the_end_and_the_record_replays(http, pace):
    ada = Seat.host(http, bots=["random", "casual"], pace=pace, rules={"pot": 40})
    summary = play_to_the_end([ada, ada.invite("小明")], Random(1))
    assert sum(summary["gears"]) == 40
    assert Game.from_record(ada.record()).summary() == summary


def test_before_the_start_only_the_host_has_a_command(http):
    opened = http.post("/api/tables", json={"name": "Ada"})
    ada = Seat(http, opened.json()["code"], opened.json()["token"])
    joined = http.post(f"{ada.path}/seats", json={"name": "Bo"})
    assert [(made.status_code, made.json()["seat"]) for made in (opened, joined)] == [
        (201, 0),
        (201, 1),
    ]
    assert (ada.look()["summary"], ada.look()["legal"]) == (None, [{"do": "start"}])
    assert Seat(http, ada.code, joined.json()["token"]).look()["legal"] == []
    assert Seat(http, ada.code, None).look()["legal"] == []


def test_the_same_id_gets_the_same_answer(http):
    ada = Seat.host(http)
    assert ada.do("start", id="once") == ada.do("start", id="once") == ada.look()["seq"]


def test_a_code_may_be_typed_in_lower_case_with_spaces_or_full_width(http):
    code = Seat.host(http).code
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code.lower(), " ".join(code), full_width):
        assert http.get(f"/api/tables/{typed}").json()["view"]["room"]["code"] == code


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "error"),
    [
        ("GET", "/api/tables/nothing", None, 404, "no_such_table"),
        ("GET", "/api/tables/AAAAA", None, 404, "no_such_table"),
        ("GET", "/api/nothing", None, 404, "not_found"),
        ("DELETE", "/api/tables", None, 405, "bad_request"),
        ("POST", "/api/tables", {}, 422, "bad_request"),
        ("POST", "/api/tables", {"name": " "}, 422, "name_blank"),
        ("POST", "/api/tables", {"name": "A", "pace": "brisk"}, 422, "bad_request"),
        ("POST", "/api/tables", {"name": "A", "bots": ["os:system"]}, 422, "no_such_bot"),
        ("POST", "/api/tables", {"name": "A", "rules": "../standard.toml"}, 422, "bad_rules"),
        ("POST", "/api/tables", {"name": "A", "rules": {"skip_level": False}}, 422, "bad_rules"),
        ("POST", "{table}/commands", {"do": "start"}, 422, "bad_request"),
        ("POST", "{table}/commands", {"do": "roll", "id": 1, "faces": [5]}, 422, "bad_request"),
        ("POST", "{table}/commands", {"do": "start", "id": 1}, 401, "not_seated"),
        ("POST", "{table}/rematch", None, 401, "not_seated"),
        ("GET", "{table}/record", None, 409, "not_started"),
        ("GET", "{table}/qr.svg?base=javascript:1", None, 422, "bad_request"),
        ("POST", "/api/frames", {"format": "chess"}, 422, "bad_record"),
    ],
)
def test_a_refusal_has_a_code_and_a_message(http, method, path, body, status, error):
    answer = http.request(method, path.format(table=Seat.host(http).path), json=body)
    assert (answer.status_code, answer.json()["error"]) == (status, error)
    assert answer.json()["message"]


def test_a_token_works_only_at_its_own_table(http):
    stranger = Seat(http, Seat.host(http).code, Seat.host(http).token)
    assert stranger.send("start").status_code == 401


def test_only_the_host_can_hand_a_seat_back_and_the_old_token_then_stops_working(http):
    ada = Seat.host(http)
    bo = ada.invite("Bo")
    assert bo.post("seats/0/token").json()["error"] == "not_host"
    token = ada.post("seats/1/token").json()["token"]
    assert Seat(http, ada.code, token).look()["seat"] == 1
    assert bo.send("pass").json()["error"] == "not_seated"


def test_everyone_who_asks_for_a_rematch_gets_the_same_table_and_their_seat(http):
    ada = Seat.host(http, rules={"pot": 3}, pace="relaxed")
    bo = ada.invite("Bo")
    assert bo.post("rematch").json()["error"] == "not_over"
    play_to_the_end([ada, bo], Random(1))
    code = bo.post("rematch").json()["code"]
    assert ada.post("rematch").json()["code"] == code == ada.look()["view"]["room"]["rematch"]
    assert Seat(http, code, bo.token).look()["seat"] == 1


def test_the_pages_come_with_a_strict_content_security_policy(http):
    policy = http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
