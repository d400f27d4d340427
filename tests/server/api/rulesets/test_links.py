import base64
import random
import zlib

import pytest
import segno

from emerald_skulls.rules.ruleset import links

BASE = "http://den.test:8000/"
RULES = {"extends": "standard", "prices": [0, 2, 4], "bets": {"final_jewel": {"pays": [9, 2]}}}


def share(http, rules=RULES):
    body = {"name": "我的那盒", "rules": rules, "base": BASE}
    return http.post("/api/rulesets/link", json=body).json()


def opened(http, data):
    return http.post("/api/rulesets/shared", json={"data": data}).json()


def packed(content):
    return "1" + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_a_link_carries_the_name_and_the_rules_and_its_qr_code_is_of_the_link(http):
    shared = share(http)
    answer = opened(http, shared["link"].removeprefix(f"{BASE}#/rulesets/shared/"))
    assert (answer["name"], answer["view"]["given"]) == ("我的那盒", RULES)
    modules = [bytearray(map(int, row)) for row in shared["qr"]]
    assert modules == list(segno.make_qr(shared["link"], mask=2).matrix)


def test_a_link_that_is_too_long_for_a_qr_code_has_none_and_still_opens(http):
    noise = random.Random(1)
    bets = {
        f"b{n}": {"name": noise.randbytes(90).hex(), "when": {}, "pays": [1]} for n in range(12)
    }
    shared = share(http, {"bets": bets})
    assert shared["qr"] is None
    assert opened(http, shared["link"].rpartition("/")[2])["view"]["bets"].keys() > bets.keys()


def test_a_link_is_called_cut_off_wherever_it_is_cut(http):
    data = links.pack("Mine", RULES)
    for length in range(len(data)):
        with pytest.raises(links.CutOffLink):
            links.unpack(data[:length])
    assert opened(http, data[:-9])["error"] == "link_cut_off"


@pytest.mark.parametrize(
    "data",
    [
        "2abc",
        "1规则",
        "1AAAAAAAAAAAA",
        packed(b"[1]"),
        packed(b"\xff"),
        packed(b'{"name": "\\ud800", "rules": {}}'),
        packed(b"[" * 5000),
        packed(b'{"name": "x", "rules": {}}' + b" " * links.LARGEST_UNPACKED),
    ],
    ids=range(8),
)
def test_a_link_that_holds_no_ruleset_is_called_damaged(http, data):
    assert opened(http, data)["error"] == "bad_link"


def test_the_rules_are_judged_on_every_route(http):
    bad = {"markers": 9}
    answers = [
        share(http, bad),
        opened(http, links.pack("Mine", bad)),
        http.post("/api/rulesets/view", json={"rules": bad}).json(),
        http.post("/api/odds", json={"ruleset": bad}).json(),
    ]
    assert [answer["error"] for answer in answers] == ["bad_rules"] * 4
