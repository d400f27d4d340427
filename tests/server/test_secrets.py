"""What a player can learn by reading everything, and what the server writes down."""

import json
from hashlib import sha256
from random import Random

import pytest

from emerald_skulls.table.dice_audit import verify
from tests.server.client import Seat


def digest(text):
    return sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("names", [[], ["Bo"]], ids=["solo", "two players"])
def test_nothing_that_a_player_can_read_tells_of_chance_to_come_or_of_a_token(server, http, names):
    ada = Seat.host(http, pace="relaxed", rules={"pot": 30})
    seats, chooser, read = [ada, *map(ada.invite, names)], Random(1), []
    with seats[-1].socket() as page:
        promised = page.next("state")["view"]["dice"]["commitment"]
        page.command("entropy", value="ab" * 8)
        ada.do("start")
        while not (seen := seats[-1].look())["summary"]["over"]:
            page.say("sync")
            record = ada.record()
            read += [seen, record]
            game = seen["view"]["game"]
            assert game["faces"] is None or game["faces"] == record["moves"][-1]["faces"]
            assert game["phase"] != "buy" or not (game["opposition"] or {}).get("card")
            seat, legal = next((seat, legal) for seat in seats if (legal := seat.look()["legal"]))
            seat.do(**chooser.choice(legal))
        page.next("update", where=lambda update: update["seq"] == seen["seq"])

    record = ada.record()
    seed = record["dice"]["seed"]
    assert verify(record, promised).rolls > 0
    before_the_end = json.dumps(
        [read, [each for each in page.heard if each.get("seq", 0) < seen["seq"]]]
    )
    assert promised in before_the_end
    assert seed not in before_the_end
    assert digest(f"{seed}:{'ab' * 8}") not in before_the_end

    everything = json.dumps([read, page.heard, record]) + server.output
    stored = b"".join(path.read_bytes() for path in server.db.parent.glob("tables.db*"))
    for token in (seat.token for seat in seats):
        assert token not in everything
        assert digest(token) not in everything
        assert token.encode() not in stored
        assert digest(token).encode() in stored


def test_a_token_in_an_address_opens_nothing_and_is_not_logged(server, http):
    ada = Seat.host(http)
    query = {"token": ada.token, "access_token": ada.token}
    answer = http.post(f"{ada.path}/commands", params=query, json={"id": 1, "do": "start"})
    assert answer.status_code == 401
    assert ada.token not in server.output


@pytest.mark.parametrize("path", ["/", "/js/main.js", "/api/server", "/nothing"])
def test_no_answer_may_be_framed_sniffed_or_made_to_run_foreign_code(http, path):
    headers = http.get(path).headers
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"
    policy = headers["content-security-policy"].split("; ")
    assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(policy)
    assert {source for rule in policy for source in rule.split()[1:]} <= {"'none'", "'self'"}
    assert "access-control-allow-origin" not in headers


@pytest.mark.parametrize(
    "path", ["/%2e%2e/files.py", "/js/..%2f..%2ffiles.py", "/%00", "/" + "a" * 999]
)
def test_no_path_leads_out_of_the_pages(http, path):
    assert http.get(path).json()["error"] == "not_found"


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "{own}.example", "{own}@example"])
def test_an_origin_that_only_resembles_ours_is_refused(server, http, origin):
    with Seat.host(http).socket(origin=origin.format(own=server.url)).connection as line:
        assert json.loads(line.recv(30))["error"] == "wrong_origin"
