"""The bytes that an address may store, scaled down so that they are quickly used up."""

import sys
from contextlib import contextmanager
from random import Random

import pytest

from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server
from tests.tables import all_faces

REFUSED = (429, "too_much_stored")


@contextmanager
def two_addresses(folder, share):
    """Clients of a server on which this share is 10 KB."""
    script = (
        "from emerald_skulls.server.limits import storage;"
        f"storage.{share} = storage.Rate(10_000, 0.001);"
        "from emerald_skulls.cli import main; main()"
    )
    program = [sys.executable, "-c", script]
    with (
        running_server(folder, "--trusted-proxy", "127.0.0.1", program=program) as server,
        server.client(headers={"X-Forwarded-For": "192.0.2.1"}) as home,
        server.client(headers={"X-Forwarded-For": "192.0.2.2"}) as elsewhere,
    ):
        yield home, elsewhere


def refusal(answer):
    return answer.status_code, answer.json().get("error")


@pytest.mark.parametrize("over_a_socket", [False, True])
def test_pausing_without_end_is_refused_but_the_game_can_be_finished(tmp_path, over_a_socket):
    with two_addresses(tmp_path, "SETUP_BYTES") as (home, elsewhere):
        ada = Seat.host(home, rules={"pot": 10})
        ada.do("start")
        with ada.socket(additional_headers={"X-Forwarded-For": "192.0.2.1"}) as page:
            for number in range(50):
                if over_a_socket:
                    page.say("command", command={"do": "pause", "id": number})
                    page.next("ack", "refused")
                else:
                    ada.send("pause")
                ada.send("resume")
        assert refusal(ada.send("pause")) == REFUSED
        assert refusal(home.post("/api/tables", json={"name": "Ada"})) == REFUSED
        assert Seat.host(elsewhere).do("start")
        assert play_to_the_end([ada], Random(1))["over"]


def test_moves_count_against_new_tables_but_are_never_refused(tmp_path):
    with two_addresses(tmp_path, "TABLE_BYTES") as (home, elsewhere):
        ada = Seat.host(home, rules=all_faces(5, pot=200))
        ada.do("start")
        assert play_to_the_end([ada], Random(1))["over"]
        assert refusal(home.post("/api/tables", json={"name": "Ada"})) == REFUSED
        assert Seat.host(elsewhere).do("start")
