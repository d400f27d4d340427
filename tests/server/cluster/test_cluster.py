"""Two server processes on one PostgreSQL."""

import random
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from emerald_skulls.table.dice.audit import verify
from tests.postgres import ask
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until


@contextmanager
def process(folder, url):
    with (
        running_server(folder, "--db", url) as server,
        server.client() as server.http,
    ):
        yield server


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def front(tmp_path_factory, url):
    with process(tmp_path_factory.mktemp("front"), url) as server:
        yield server


@pytest.fixture(scope="module")
def _owner(tmp_path_factory, url):
    with process(tmp_path_factory.mktemp("owner"), url) as server:
        yield server


@pytest.fixture
def owner(_owner):
    """A server, restarted if an earlier test has ended it."""
    if _owner.process.poll() is not None:
        assert "Traceback" not in _owner.output, _owner.output
        _owner.start()
    return _owner


def table_of(owner, **options):
    ada = Seat.host(owner.http, **options)
    ada.look()
    return ada


def via(server, seat):
    return Seat(server.http, seat.code, seat.token)


def lease_of(seat, url):
    return ask(url, "SELECT owner FROM tables WHERE code = %s", [seat.code])[0][0]


def test_every_route_works_through_another_process(owner, front, url):
    ada = via(front, table_of(owner, pace="relaxed", rules={"pot": 10}))
    lease = lease_of(ada, url)
    bo = ada.invite("小明")
    bo = Seat(front.http, ada.code, ada.post("seats/1/token").json()["token"])
    ada.do("configure", length="short")
    assert ada.look() == via(owner, ada).look()
    assert ada.look()["view"]["room"]["settings"]["pace"] == "relaxed"
    far, near = bo.send("start"), via(owner, bo).send("start")
    assert (far.status_code, far.json()) == (403, near.json())

    play_to_the_end([via(owner, ada), bo], random.Random(1))
    verify(bo.record())
    assert bo.post("rematch").json() == via(owner, ada).post("rematch").json()
    assert lease_of(ada, url) == lease
    assert front.http.get("/api/tables/AAAAA").status_code == 404


def test_rematches_asked_of_two_processes_at_once_open_one_table(owner, front, url):
    count_tables = "SELECT count(*) FROM tables"
    for seed in range(3):
        ada = table_of(owner, pace="relaxed", rules={"pot": 1})
        seats = [ada, via(front, ada.invite("Bo"))]
        ada.do("start")
        play_to_the_end(seats, random.Random(seed))
        [(before,)] = ask(url, count_tables)
        with ThreadPoolExecutor(6) as pool:
            codes = set(pool.map(lambda seat: seat.post("rematch").json()["code"], seats * 3))
        assert (len(codes), ask(url, count_tables)) == (1, [(before + 1,)])


def test_a_hint_keeps_its_measure_through_another_process(owner, front):
    ada = via(front, table_of(owner, bots=["casual"]))
    ada.start_first()
    assert ada.post("hint?measure=win_chance").json()["measure"] == "win_chance"


def test_pages_on_different_processes_share_one_table(owner, front):
    def online(update):
        players = update["view"].get("room", {}).get("players", [])
        return [player["online"] for player in players], update["view"].get("room", {}).get(
            "spectators"
        )

    ada = table_of(owner)
    bo = via(front, ada.invite("Bo"))
    with ada.socket() as near, bo.socket() as far:
        state = far.next("state")
        assert (state["you"], len(str(state)) > 8000) == ("p2", True)
        with Seat(front.http, ada.code, None).socket() as spectator:
            near.next("state", "update", where=lambda update: online(update) == ([True, True], 1))
            far.say("react", reaction="gasp")
            assert [page.next("reaction")["player"] for page in (near, spectator)] == ["p2"] * 2
        near.next("update", where=lambda update: online(update) == ([True, True], 0))

        assert far.command("start")["error"] == "not_host"
        ack = far.command("entropy", value="0123456789abcdef")
        updates = [message for message in far.heard if message["type"] == "update"]
        assert updates[-1]["seq"] == ack["seq"]
        assert [update["n"] - state["n"] for update in updates] == [*range(1, len(updates) + 1)]
        far.say("sync")
        assert far.next("state")["seq"] == ack["seq"]


def test_pages_carry_on_when_the_owner_dies(owner, front):
    ada = via(front, table_of(owner))
    with ada.socket() as page:
        seq = page.command("start", id="once")["seq"]
        owner.kill()
        assert page.close_code() == 1012
    with ada.socket() as page:
        assert page.command("start", id="once")["seq"] == seq
        assert page.command("buy", dice=3)["seq"] == seq + 1


def test_a_page_leaves_the_table_when_its_process_dies(owner, front):
    def spectators():
        return ada.look()["view"]["room"]["spectators"]

    ada = table_of(front)
    with Seat(owner.http, ada.code, None).socket():
        wait_until(spectators)
        owner.kill()
        wait_until(lambda: not spectators())


def test_a_frozen_owner_loses_its_table_and_finds_out_on_waking(owner, front, url):
    ada = table_of(owner)
    with ada.socket() as page:
        page.next("state")
        owner.process.send_signal(signal.SIGSTOP)
        try:
            page.say("command", command={"id": "stale", "do": "add_bot", "level": "random"})
            assert via(front, ada).do("start") == 2
            heir = lease_of(ada, url)
        finally:
            owner.process.send_signal(signal.SIGCONT)
        assert page.close_code() == 1012
    assert "ack" not in {message["type"] for message in page.heard}
    seen = ada.look()
    assert (seen["seq"], len(seen["view"]["room"]["players"])) == (2, 1)
    assert (ada.do("buy", dice=3), lease_of(ada, url)) == (3, heir)


def test_a_clean_stop_hands_the_tables_over_and_refuses_no_command(owner, front, url):
    ada = via(front, table_of(owner))
    lease, seq = lease_of(ada, url), 1
    owner.process.terminate()
    while owner.process.poll() is None:
        seq += 1
        assert ada.do("configure", length=("short", "long")[seq % 2]) == seq
    assert owner.process.returncode == 0
    assert ask(url, "SELECT 1 FROM leases WHERE id = %s", [lease]) == []
    assert ada.do("start") == seq + 1


def test_a_page_on_another_process_makes_the_game_wait_for_its_reader(owner, front):
    def reading(wanted):
        return lambda message: message["view"].get("room", {}).get("reading") is wanted

    ada = table_of(owner, bots=["casual"])
    ada.start_first()
    with via(front, ada).socket(status={"reading": True, "newcomer": True}) as page:
        room = page.next("state")["view"]["room"]
        assert (room["reading"], room["newcomers"]) == (True, ["p1"])
        for wanted in (False, True):
            page.say("status", reading=wanted)
            page.next("update", where=reading(wanted))
    wait_until(lambda: not ada.look()["view"]["room"]["reading"])


def test_a_page_on_another_process_closes_its_own_bets_and_can_be_overviewed(owner, front):
    ada = table_of(owner, pace="together")
    bo = via(front, ada.invite("Bo"))
    ada.start_first()
    with bo.socket(status={"own_bets": True, "newcomer": True}) as page:
        page.next("state")
        wait_until(lambda: ada.look()["view"]["room"]["newcomers"])
        ada.do("buy", dice=3)
        ada.do("roll")
        seats = [bo.held, bo.held | {"token": "wrong"}]
        found, missed = bo.http.post("/api/overviews", json={"seats": seats}).json()["tables"]
        assert found["overview"]["to_move"] == [1]
        assert (missed["overview"], missed["refusal"]) == (None, None)
        assert bo.http.get(f"{bo.path}?peek=true").json()["view"]["hold"]["roll_waiting"]
        page.command("pass")
    assert ada.look()["view"]["game"]["phase"] == "rolled"
