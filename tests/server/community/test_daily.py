from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from hashlib import sha256

import pytest

from emerald_skulls import Game
from emerald_skulls.bots import make_bot
from emerald_skulls.table.dice.audit import Unproven, verify
from emerald_skulls.table.dice.rolls import DailyDice
from tests.clock import server_with_clock, set_clock
from tests.server.client import Seat
from tests.server.community.daily_player import DailyPlayer, finish

DAY = "2027-01-31"
SEED = sha256(f"1 {DAY}".encode()).hexdigest()
NOON, NEXT_NOON = "2027-01-31 12:00+08:00", "2027-02-01 12:00+08:00"
ZONE = ("--time-zone", "Asia/Shanghai")


@pytest.fixture
def clients(tmp_path, database):
    """Two ways in at noon. On PostgreSQL they lead to two processes."""
    set_clock(tmp_path, NOON)
    with ExitStack() as stack:
        servers = [
            stack.enter_context(server_with_clock(tmp_path, "--db", database, *ZONE))
            for _ in range(2 if database.startswith("postgres") else 1)
        ]
        yield [stack.enter_context(server.client()) for server in (servers[0], servers[-1])]
        assert not any(SEED in server.output or "ERROR" in server.output for server in servers)


@pytest.fixture
def http(tmp_path):
    set_clock(tmp_path, NOON)
    with server_with_clock(tmp_path, *ZONE) as server, server.client() as client:
        yield client


def refusals(http, code, headers):
    """What each way into a table answers to someone without its token: a refusal, or None."""
    paths = ["", "?peek=true", "/record", "/record?download=true"]
    answers = [http.get(f"/api/tables/{code}{path}", headers=headers) for path in paths]
    with Seat(http, code, None).socket(additional_headers=headers) as socket:
        first = socket.next("state", "refused")
    return {answer.json().get("error") for answer in answers} | {first.get("error")}


def test_asking_at_once_gives_one_started_table_and_one_seed(clients):
    ada = DailyPlayer(clients[0], "Ada")
    with ThreadPoolExecutor(6) as threads:
        seats = list(threads.map(ada.sit, clients * 3))
    assert len({seat.code for seat in seats}) == 1
    assert len(ada.get("/api/profiles/me/games").json()["games"]) == 1
    views = [seat.look()["view"] for seat in seats]
    assert {view["room"]["stage"] for view in views} == {"playing"}
    published = {http.get("/api/daily").json()["commitment"] for http in clients}
    assert published == {views[0]["dice"]["commitment"]}
    assert clients[0].post("/api/daily", json={}).json()["error"] == "no_profile"


def test_a_day_from_its_first_game_to_the_morning_after(clients, tmp_path):
    here, there = clients
    ada, bo, cy = DailyPlayer(here, "Ada"), DailyPlayer(there, "Bo"), DailyPlayer(there, "Cy")
    adas, bos, cys = ada.sit(), bo.sit(), cy.sit()
    adas_gears = finish(adas)

    for headers in ({}, bo.headers, bos.headers, {"X-Profile-Key": "wrong"}):
        assert refusals(there, adas.code, headers) == {"daily_sealed"}
        assert there.get(f"{adas.path}/review", headers=headers).status_code == 403
    assert (bo.day()["board"], bo.day()["players"]) == (None, 1)
    assert bo.get(f"/api/daily/{DAY}/master").json()["error"] == "daily_sealed"
    assert refusals(there, bos.code, bo.headers) == {None}
    assert refusals(here, bos.code, ada.headers) == {None}

    bos_gears = finish(bos, choice=0)
    assert refusals(there, adas.code, bo.headers) == {None}
    assert adas_gears != bos_gears
    ranked = sorted([(adas_gears, "Ada"), (bos_gears, "Bo")], reverse=True)
    board = [(place, gears, name) for place, (gears, name) in enumerate(ranked, 1)]
    assert [(line["place"], line["gears"], line["name"]) for line in bo.day()["board"]] == board

    early = [ada.get(path) for path in (adas.path, f"{adas.path}/record", "/api/daily")]
    assert not any(SEED in answer.text for answer in early)
    with pytest.raises(Unproven, match="secret until that day is over"):
        verify(early[1].json())

    set_clock(tmp_path, NEXT_NOON)
    assert refusals(there, adas.code, {}) == {None}
    record = Seat(there, adas.code, None).record()
    assert (record["version"], record["dice"]["seed"]) == (2, SEED)
    assert verify(record, early[2].json()["commitment"]).day == DAY
    assert (ada.day()["previous"]["seed"], ada.day()["seed"]) == (SEED, None)

    late = finish(cys)
    assert cy.day(DAY)["mine"]["result"] == {"gears": late, "place": None}
    assert (cy.day(DAY)["players"], len(cy.day(DAY)["board"])) == (2, 2)
    assert (ada.day()["streak"], cy.day()["streak"]) == (1, 0)
    assert ada.sit().code != adas.code

    here.post("/api/profiles/me/delete", headers=ada.headers).raise_for_status()
    named = {(line["name"], line["code"]) for line in bo.day(DAY)["board"]}
    assert named == {(None, None), ("Bo", bos.code)}


def test_there_is_no_help_and_no_second_try(http):
    ada = DailyPlayer(http, "Ada")
    seat = ada.sit()
    assert seat.post("hint").json()["error"] == "hints_off"
    assert ada.get(f"{seat.path}/review").json()["error"] == "review_after_game"
    answers = [
        seat.send("configure", hints=True),
        seat.send("stand_in", player="p1", level="master"),
        seat.send("remove", player="p1"),
        seat.post("seats/0/token"),
    ]
    finish(seat)
    answers.append(seat.post("rematch"))
    assert [answer.json()["error"] for answer in answers] == ["daily_fixed"] * 5
    assert ada.sit().code == seat.code

    master = DailyDice(SEED, DAY).play_out(Game(["master"]), make_bot("master").choose)
    assert ada.get(f"/api/daily/{DAY}/master").json() == {"gears": master.gears(0)}
    assert ada.get(f"{seat.path}/review").json()["measure"] == "final_score"
    assert ada.get("/api/daily?day=2020-02-30").json()["error"] == "no_such_day"


def test_a_day_whose_seed_is_out_is_not_played_again_in_another_zone(tmp_path):
    set_clock(tmp_path, "2027-01-31 23:00+08:00")
    with server_with_clock(tmp_path, *ZONE) as server:
        with server.client() as http:
            assert http.get("/api/daily").json()["day"] == DAY
        server.kill()
        set_clock(tmp_path, "2027-01-31 17:00Z")
        server.start("--time-zone", "UTC")
        with server.client() as http:
            today = http.get("/api/daily").json()
    assert (today["day"], today["previous"]["seed"]) == ("2027-02-01", SEED)
