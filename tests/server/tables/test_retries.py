"""Opening a table and taking a seat can be retried with a `retry_key`."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from emerald_skulls.server.settings import Settings
from emerald_skulls.server.tables.codes import derived_code
from emerald_skulls.server.tables.registry import Registry
from emerald_skulls.store.log import Write
from emerald_skulls.store.sqlite import SqliteStore
from emerald_skulls.table.commands import NewTable
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server


@pytest.fixture
def key(request):
    return f"a secret for {request.node.name}"


def post(http, path, name, key):
    answer = http.post(path, json={"name": name, "retry_key": key})
    assert answer.status_code == 201, answer.text
    return answer.json()


def names(seat):
    return [player["name"] for player in seat.look()["view"]["room"]["players"]]


def retry_at_once(clients, key):
    """Open a table and join it, each through all these clients at once."""
    with ThreadPoolExecutor(len(clients)) as pool:
        opened = list(pool.map(lambda http: post(http, "/api/tables", "Ada", key), clients))
        path = f"/api/tables/{opened[0]['code']}/seats"
        taken = list(pool.map(lambda http: post(http, path, "Bo", f"{key} of Bo"), clients))
    assert (opened, taken) == (opened[:1] * len(clients), taken[:1] * len(clients))
    bo = Seat(clients[-1], opened[0]["code"], taken[0]["token"])
    assert (bo.look()["seat"], names(bo)) == (1, ["Ada", "Bo"])


def test_retries_at_once_give_one_table_and_one_seat(http, key):
    retry_at_once([http] * 6, key)


def test_retries_at_two_processes_give_one_table_and_one_seat(tmp_path, postgres, key):
    url = postgres.new_database()
    with (
        running_server(tmp_path, "--db", url) as one,
        running_server(tmp_path, "--db", url) as other,
        one.client() as here,
        other.client() as there,
    ):
        for number in range(5):
            retry_at_once([here, there] * 2, f"{key} {number}")


def test_a_retry_works_after_the_start_and_a_restart_and_no_secret_is_stored(tmp_path, key):
    with running_server(tmp_path) as server, server.client() as http:
        opened = post(http, "/api/tables", "Ada", key)
        ada = Seat(http, opened["code"], opened["token"])
        taken = post(http, f"{ada.path}/seats", "Bo", f"{key} of Bo")
        ada.do("start")
        server.kill()
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("tables.db*"))
        assert b'"Bo"' in stored
        assert not any(text.encode() in stored for text in (key, ada.token, taken["token"]))
        server.start()
        assert post(http, "/api/tables", "Ada", key) == opened
        assert post(http, f"{ada.path}/seats", "Bob", f"{key} of Bo") == taken
        assert names(ada) == ["Ada", "Bo"]


def test_a_key_gives_each_table_its_own_token_and_a_name_gives_nothing(http, key):
    ada, other = Seat.host(http), Seat.host(http)
    tokens = {post(http, f"{host.path}/seats", "Bo", key)["token"] for host in (ada, other)}
    assert len(tokens) == 2
    for wrong, error in ((f"not {key}", "name_taken"), (None, "name_taken"), ("1", "bad_request")):
        assert ada.post("seats", {"name": "Bo", "retry_key": wrong}).json()["error"] == error


def test_a_key_does_not_bring_back_a_token_that_the_host_replaced(http, key):
    ada = Seat.host(http)
    post(http, f"{ada.path}/seats", "Bo", key)
    ada.post("seats/1/token").raise_for_status()
    assert ada.post("seats", {"name": "Bo", "retry_key": key}).json()["error"] == "name_taken"


def test_a_big_screens_retry_gives_the_same_empty_table(http, key):
    first, second = (post(http, "/api/tables", None, key) for _ in range(2))
    assert first == second == {"code": first["code"], "seat": None, "token": None}


async def test_a_key_whose_code_is_another_tables_gets_a_table_of_its_own(tmp_path, key):
    registry = Registry(SqliteStore(tmp_path / "tables.db"), Settings())
    await registry.store.append(Write(derived_code(key, 0), 0, ["another table"], started=False))
    answers = [await registry.open_table_once(NewTable(name="Ada"), key) for _ in range(2)]
    await registry.close()
    assert answers == [(derived_code(key, 1), True), (derived_code(key, 1), False)]


def test_a_rematch_names_the_tables_whose_tokens_it_takes(http):
    ada, codes = Seat.host(http, pace="relaxed", rules={"pot": 3}), []
    bo = ada.invite("Bo")
    for _ in range(2):
        play_to_the_end([ada, bo], Random(1))
        codes.insert(0, ada.code)
        code = ada.post("rematch").json()["code"]
        ada, bo = Seat(http, code, ada.token), Seat(http, code, bo.token)
    seen = bo.look()
    assert (seen["seat"], seen["view"]["room"]["rematch_of"]) == (1, codes)
