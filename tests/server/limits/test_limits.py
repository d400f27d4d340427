"""The limits, scaled to a tenth to be quickly reached. A header gives each test its own address."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from random import Random

import pytest
from websockets import ConnectionClosed

from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until

_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--limits", 0.1, "--trusted-proxy", "127.0.0.1"
    with running_server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server


@contextmanager
def household(server):
    headers = {"X-Forwarded-For": next(_addresses)}
    with server.client(headers=headers) as http:
        yield http


@pytest.fixture
def http(server):
    with household(server) as http:
        yield http


@pytest.fixture
def elsewhere(server):
    with household(server) as http:
        yield http


def page_of(seat):
    forwarded = {"X-Forwarded-For": seat.http.headers["X-Forwarded-For"]}
    return seat.socket(additional_headers=forwarded)


def first_word(pages, seat):
    message = pages.enter_context(page_of(seat)).next("state", "refused")
    return message.get("error", "state")


def until_too_much(request, most):
    """How many requests went through, and the error after them."""
    for passed in range(most):
        if (answer := request()).status_code == 429:
            assert int(answer.headers["Retry-After"]) == answer.json()["details"]["retry_after"] > 0
            return passed, answer.json()["error"]
    return most, None


def test_an_address_that_opens_too_many_tables_is_refused_and_others_are_not(http, elsewhere):
    ada = Seat.host(http)
    opened, error = until_too_much(lambda: http.post("/api/tables", json={"name": "A"}), 70)
    assert (opened >= 59, error) == (True, "too_many_tables")
    assert ada.do("start")
    assert Seat.host(elsewhere).do("start")


def test_a_guesser_cannot_tell_right_codes_from_wrong_but_keeps_their_own_table(http, elsewhere):
    ada, stranger = Seat.host(http), Seat.host(elsewhere)
    assert until_too_much(lambda: http.get("/api/tables/AAAAA"), 20) == (10, "too_many_wrong_codes")
    assert http.get(stranger.path).status_code == 429
    with ExitStack() as pages:
        assert first_word(pages, Seat(http, stranger.code, None)) == "too_many_wrong_codes"
        assert first_word(pages, ada) == "state"
    assert ada.invite("Bo").look()["seat"] == 1


def test_a_flood_of_commands_stops_its_own_seat_only_and_only_for_a_moment(http):
    ada = Seat.host(http)
    bo = ada.invite("Bo")
    passed, error = until_too_much(lambda: bo.send("start"), 300)
    assert (passed >= 30, error) == (True, "too_fast")
    assert ada.do("start")
    wait_until(lambda: bo.send("start").json()["error"] == "not_host")


def test_a_flood_on_a_socket_is_answered_command_by_command(http):
    with page_of(Seat.host(http).invite("Bo")) as page:
        for number in range(80):
            page.say("command", command={"do": "start", "id": number})
        answers = [page.next("refused") for _ in range(80)]
    assert {answer["id"] for answer in answers} == set(range(80))
    assert {answer["error"] for answer in answers} == {"not_host", "too_fast"}


@pytest.mark.parametrize(
    ("message", "answer"),
    [({"type": "sync"}, "state"), ({"type": "react", "reaction": "cry"}, "reaction")],
)
def test_syncs_and_reactions_have_a_limit_that_leaves_commands_alone(http, message, answer):
    with page_of(Seat.host(http)) as page:
        page.next("state")
        page.line.send(json.dumps(message))
        page.next(answer)
        for _ in range(4):
            page.line.send(json.dumps(message))
        assert page.next("refused")["error"] == "too_fast"
        page.say("command", command={"do": "start", "id": 1})
        assert page.next("ack")["id"] == 1


def test_players_get_into_a_table_that_spectators_have_filled(http):
    ada = Seat.host(http)
    spectator, pretender = Seat(http, ada.code, None), Seat(http, ada.code, "made up")
    with ExitStack() as pages:
        assert [first_word(pages, spectator) for _ in range(11)] == ["state"] * 10 + [
            "table_crowded"
        ]
        assert first_word(pages, pretender) == "table_crowded"
        assert [first_word(pages, ada) for _ in range(3)] == ["state", "state", "too_many_sockets"]
        assert first_word(pages, ada.invite("Bo")) == "state"
    with ExitStack() as pages:
        wait_until(lambda: first_word(pages, spectator) == "state")


def test_sockets_count_against_their_address_even_before_their_hello(http, elsewhere):
    ada = Seat.host(http)
    with ExitStack() as pages:
        for _ in range(100):
            pages.enter_context(page_of(ada).connection)
        with page_of(ada).connection as line:
            assert json.loads(line.recv(30))["error"] == "too_many_sockets"
            with pytest.raises(ConnectionClosed) as closed:
                line.recv(30)
        assert closed.value.rcvd.code == 1013
        assert first_word(pages, Seat(elsewhere, ada.code, ada.token)) == "state"


def test_costly_work_that_piles_up_is_refused(http):
    ada = Seat.host(http)
    with ThreadPoolExecutor(40) as threads:
        path = f"{ada.path}/qr.svg?base=http://localhost/"
        answers = list(threads.map(lambda _: http.get(path).status_code, range(40)))
    assert set(answers) == {200, 429}


def test_large_house_rules_are_costly_work(http):
    def open_table():
        return http.post("/api/tables", json={"name": "A", "rules": {"about": "x" * 60_000}})

    assert until_too_much(open_table, 5) == (1, "too_fast")


@pytest.mark.parametrize(
    ("path", "body", "status", "error"),
    [
        ("/api/tables", json.dumps({"name": "A" * 70_000}), 413, "too_large"),
        ("/api/tables", [b" " * 40_000, b" " * 40_000, b"{}"], 413, "too_large"),
        ("/api/frames", json.dumps({"moves": [0] * 400_000}), 413, "too_large"),
        ("/api/frames", json.dumps({"moves": [0] * 10_001}), 413, "too_large"),
        ("/api/tables", "[" * 21 + "]" * 21, 422, "too_deep"),
        ("/api/tables", "[" * 20 + "]" * 20, 422, "bad_request"),
        ("/api/frames", ("[" * 900 + "]" * 900).encode("utf-16"), 422, "too_deep"),
        ("/api/tables", '{"name": "A", "rules": {"\\ud800": 1}}', 422, "bad_request"),
        ("/api/tables", '{"name": "A", "rules": {"pot": NaN}}', 422, "bad_request"),
        ("/api/tables", b'{"name": "\xff"}', 422, "bad_request"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_has_a_size_and_a_depth(http, path, body, status, error):
    answer = http.post(path, content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code, answer.json()["error"]) == (status, error)


def test_a_message_has_a_size_and_a_depth(http):
    with page_of(Seat.host(http)) as page:
        rules = json.loads('{"a":' * 19 + "1" + "}" * 19)
        assert page.command("configure", rules=rules)["error"] == "too_deep"
        page.line.send(" " * 70_000)
        assert page.close_code() == 1009


def test_forwarded_addresses_count_only_from_a_trusted_proxy(tmp_path):
    with running_server(tmp_path, "--limits", 0.01) as server:
        with household(server) as one, household(server) as other:
            statuses = [http.get("/api/tables/AAAAA").status_code for http in (one, other)]
        assert statuses == [404, 429]


def test_what_a_caller_puts_before_the_proxys_own_entry_does_not_count(http):
    own, forged = http.headers["X-Forwarded-For"], (f"198.51.100.{n}" for n in count())

    def guess():
        return http.get("/api/tables/AAAAA", headers={"X-Forwarded-For": f"{next(forged)}, {own}"})

    assert until_too_much(guess, 20) == (10, "too_many_wrong_codes")


def test_a_host_who_has_used_their_share_of_the_log_can_still_start(tmp_path):
    with running_server(tmp_path, "--limits", 0.005) as server, household(server) as http:
        ada = Seat.host(http)
        text = {"name": "名" * 30, "text": "字" * 100, "jackpot": "mad_nargash", "pays": [1]}
        ada.do("configure", rules={"bets": {f"bet_{n}": text for n in range(8)}})
        assert ada.send("configure", hints=True).json()["error"] == "log_full"
        assert ada.post("seats/0/token").json()["error"] == "log_full"
        ada.do("start")
        assert ada.look()["summary"] is not None


def test_at_full_limits_a_hasty_script_is_never_refused(tmp_path):
    with running_server(tmp_path) as server, household(server) as http:
        hosts = [Seat.host(http, pace="relaxed") for _ in range(300)]
        party = [hosts[0], *(hosts[0].invite(name) for name in "BCDEFGH")]
        party[0].do("configure", rules={"pot": 60})
        assert play_to_the_end(party, Random(1))["over"]
