"""JSON can spell a lone surrogate, which no answer could carry. Every way in refuses it."""

import json

import pytest

from emerald_skulls import Game
from tests.server.client import Seat

HALF = "\ud83d"
RECORD = Game(["Ada", "Bo"]).to_record()
CHANGES = [
    {"players": [HALF, "Bo"]},
    {"rules": {HALF: 1}},
    {"rules": {"title": HALF}},
    {"moves": [{"seat": 0, "do": HALF}]},
]


@pytest.mark.parametrize("change", CHANGES, ids=ascii)
@pytest.mark.parametrize("stream", [False, True])
def test_an_uploaded_file_is_refused_with_the_cause(http, change, stream):
    answer = http.post(
        "/api/reviews",
        params={"stream": stream},
        content=json.dumps(RECORD | change),
        headers={"Content-Type": "application/octet-stream"},
    )
    refusal = json.loads(answer.text.splitlines()[-1])
    assert refusal["error"] == "bad_record"
    assert "\\ud83d, which is half of a character" in refusal["details"]["reason"]


@pytest.mark.parametrize("kind", ["application/json", "application/x+JSON", "text/plain", "", None])
@pytest.mark.parametrize(
    ("route", "body"),
    [("frames", RECORD | CHANGES[0]), ("tables", {"name": "Ada", "rules": {HALF: 1}})],
)
def test_a_body_is_refused_whatever_its_type_is_called(http, route, body, kind):
    headers = {} if kind is None else {"Content-Type": kind}
    assert http.post(f"/api/{route}", content=json.dumps(body), headers=headers).status_code == 422


def test_a_ruleset_file_and_a_socket_refuse_it_too(http):
    file = {"content": r'title = "\ud83d"', "headers": {"Content-Type": "text/plain"}}
    assert http.post("/api/rulesets", **file).json()["error"] == "bad_rules"
    with Seat.host(http).socket() as page:
        assert page.command("start", id=HALF)["error"] == "bad_request"
