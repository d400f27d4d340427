"""Profiles: their keys and cookies, their seats, their other devices, and their end."""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie

import pytest
from pydantic import TypeAdapter

from emerald_skulls.community.profiles import MOST_DEVICES, TRANSFER_SECONDS, UNUSED_DAYS
from emerald_skulls.server.community import carried
from emerald_skulls.server.community import profiles as routes
from emerald_skulls.server.tables.retention import DAY, Retention, forget_old_tables
from emerald_skulls.store.community import profiles
from emerald_skulls.store.opening import open_store
from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until
from tests.tables import all_faces, gather

QUICK = {"pace": "relaxed", "rules": all_faces(5, pot=2)}
ME = "/api/profiles/me"
MODELS = {
    (method, route.path): route.response_model
    for route in (*routes.router.routes, *carried.router.routes)
    for method in route.methods
}


class Script:
    """One device of a profile. It checks each answer against the route's declared type."""

    def __init__(self, http, made):
        self.http, self.id, self.key = http, made["id"], made["key"]

    @classmethod
    def named(cls, http, name):
        answer = http.post("/api/profiles", json={"name": name})
        assert answer.status_code == 201
        return cls(http, answer.json())

    def ask(self, method, path, body=None):
        answer = self.http.request(method, path, json=body, headers={"X-Profile-Key": self.key})
        if answer.is_success and (model := MODELS.get((method, path))):
            assert TypeAdapter(model).validate_json(answer.text, strict=True) == answer.json()
        return answer.json()

    def get(self, path):
        return self.ask("GET", path)

    def post(self, path, **body):
        return self.ask("POST", path, body)

    def host(self, name, **wish):
        opened = self.post("/api/tables", name=name, **wish)
        return Seat(self.http, opened["code"], opened["token"])

    def join(self, table, name):
        return Seat(self.http, table.code, self.post(f"{table.path}/seats", name=name)["token"])

    def my_seat(self, code):
        token = self.post(f"/api/tables/{code}/my-seat")["token"]
        return token and Seat(self.http, code, token)

    def transfer_code(self):
        return self.post(f"{ME}/transfer", base="http://den.test/")["link"].rpartition("/")[2]

    def second_device(self):
        made = self.post("/api/profiles/transfer/accept", code=self.transfer_code())
        return Script(self.http, made)

    def tie(self, *seats):
        return self.post(f"{ME}/seats", seats=[seat.held for seat in seats])["codes"]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    flags = ["--limits", 0]
    if request.param == "postgres":
        flags += ["--db", request.getfixturevalue("postgres").new_database()]
    with running_server(tmp_path_factory.mktemp("server"), *flags) as server:
        yield server


def finish(*seats):
    seats[0].do("start")
    play_to_the_end(seats, random.Random(1))


def test_a_profile_is_renamed_and_its_goblin_sits_at_tables_if_it_is_free(http):
    ada, bo = Script.named(http, "  Ada "), Script.named(http, "Bo")
    assert ada.get(ME)["profile"]["name"] == "Ada"
    assert ada.post(ME, name=" ")["error"] == "name_blank"
    assert ada.post(ME, goblin=8)["error"] == "bad_request"
    ada.post(ME, name="<b>阿达")
    assert ada.post(ME, goblin=1) == {"id": ada.id, "name": "<b>阿达", "goblin": 1}
    bo.post(ME, goblin=1)
    table = ada.host("Ada")
    bo.join(table, "Bo")
    table.invite("Cy")
    assert table.look()["view"]["room"]["goblins"] == [1, 0, 2]


def test_a_key_is_stored_and_logged_nowhere_and_no_token_opens_the_profile(server, http):
    ada = Script.named(http, "Ada")
    seats = [ada.host("Ada")]
    seats.append(ada.my_seat(seats[0].code))
    code = ada.transfer_code()
    stored = b"".join(path.read_bytes() for path in server.db.parent.glob("tables.db*"))
    for secret in (ada.key, code, seats[1].token):
        assert secret.encode() not in stored
        assert secret not in server.output
    for seat in seats:
        assert http.get(ME, headers=seat.headers).json() == {"profile": None}
        assert http.get(ME, headers={"X-Profile-Key": seat.token}).json()["error"] == "no_profile"
    assert ada.id not in http.get(seats[0].path).text


@pytest.mark.parametrize(
    ("address", "path", "secure"),
    [("http://192.168.1.5:8000/", "/api", ""), ("https://den.test/games/", "/games/api", True)],
)
def test_a_pages_first_seat_sets_a_cookie_that_counts_only_with_its_header(
    http, address, path, secure
):
    page = {"X-Page-Address": address}
    wish = {"name": "Ada", "retry_key": f"a secret of {address}"}
    cookies = [
        http.post("/api/tables", json=wish, headers=page).headers["set-cookie"] for _ in "12"
    ]
    assert cookies[0] == cookies[1], "a request that is sent again gives the same profile"
    (cookie,) = SimpleCookie(cookies[0]).values()
    flags = [cookie[name] for name in ("path", "secure", "httponly", "samesite")]
    assert flags == [path, secure, True, "strict"]

    held = {"Cookie": f"{cookie.key}={cookie.value}"}
    renewed = http.get(ME, headers=held | page)
    assert renewed.json()["profile"]["name"] == "Ada"
    assert renewed.headers["set-cookie"] == cookies[0]
    again = http.post("/api/profiles", json={"name": "Bo"}, headers=held | page).json()
    assert (again["name"], again["key"]) == ("Ada", None)

    assert http.post(f"{ME}/delete", headers=held).status_code == 401
    assert "set-cookie" not in http.post("/api/profiles", json={"name": "Eve"}).headers
    asking = {"Origin": "http://den.test:81", "Access-Control-Request-Method": "POST"}
    assert "access-control-allow-origin" not in http.options(ME, headers=asking).headers


def test_a_link_adds_one_device_and_looking_at_it_does_not_use_it_up(http):
    ada = Script.named(http, "Ada")
    replaced, code = ada.transfer_code(), ada.transfer_code()
    assert ada.post("/api/profiles/transfer/look", code=replaced)["error"] == "transfer_gone"
    assert ada.post("/api/profiles/transfer/look", code=code)["name"] == "Ada"
    laptop = Script(http, http.post("/api/profiles/transfer/accept", json={"code": code}).json())
    assert ada.post("/api/profiles/transfer/accept", code=code)["error"] == "transfer_gone"
    assert laptop.key != ada.key
    assert laptop.get(ME) == ada.get(ME)

    laptop.post(f"{ME}/only-here")
    assert ada.get(ME)["error"] == "no_profile"
    assert laptop.get(ME)["profile"]["id"] == ada.id


def test_two_devices_play_one_seat_through_a_rematch(http):
    phone = Script.named(http, "Ada")
    laptop = phone.second_device()
    first = phone.host("Ada", **QUICK)
    second = laptop.my_seat(first.code)
    assert laptop.my_seat(first.code).token == second.token != first.token
    assert laptop.join(first, "Ada again").look()["seat"] == 0
    bo = first.invite("Bo")
    with second.socket() as page:
        room = page.next("state")["view"]["room"]
        assert (len(room["players"]), room["spectators"]) == (2, 0)
    finish(second, bo)
    code = first.post("rematch").json()["code"]
    seats = [Seat(http, code, first.token), Seat(http, code, second.token), phone.my_seat(code)]
    assert [seat.look()["seat"] for seat in seats] == [0, 0, 0]
    assert Script.named(http, "Eve").my_seat(code) is None
    assert phone.my_seat("AAAAA") is None


def test_rematches_asked_for_at_once_leave_no_spare_lobby(http):
    ada = Script.named(http, "Ada")
    seat = ada.host("Ada", **QUICK)
    finish(seat, seat.invite("Bo"))
    with ThreadPoolExecutor(4) as pool:
        codes = set(pool.map(lambda _: seat.post("rematch").json()["code"], range(4)))
    assert [table["code"] for table in ada.get(f"{ME}/unfinished")["tables"]] == list(codes)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("how", ["reissued", "removed"])
def test_a_profile_cannot_take_back_a_seat_that_the_host_took(http, how, started):
    host, bo = Seat.host(http, **QUICK), Script.named(http, "Bo")
    seats = [bo.join(host, "Bo"), bo.my_seat(host.code)]
    if started:
        host.do("start")
    if how == "reissued":
        host.post("seats/1/token").raise_for_status()
    else:
        host.do("remove", player="p2")
    assert bo.my_seat(host.code) is None
    assert [http.get(seat.path, headers=seat.headers).status_code for seat in seats] == [401, 401]


def test_a_token_carries_over_only_a_seat_that_is_nobody_elses(http):
    ada, eve = Script.named(http, "Ada"), Script.named(http, "Eve")
    own, friend = gather(http, "Ada", "Bo", **QUICK)
    finish(own, friend)
    reissued = Seat(http, own.code, own.post("seats/1/token").json()["token"])
    assert eve.tie(reissued, friend, Seat(http, "AAAAA", "token")) == []
    assert ada.tie(own) == ada.tie(own) == [own.code]
    assert eve.tie(own) == []
    assert [game["stage"] for game in ada.get(f"{ME}/games")["games"]] == ["over"]
    assert eve.get(f"{ME}/games")["games"] == []


def test_a_game_that_is_given_up_stops_waiting_only_for_its_own_profile(http):
    ada, bo = Script.named(http, "Ada"), Script.named(http, "Bo")
    table = ada.host("Ada")
    bo.join(table, "Bo")

    def waiting(script):
        tables = script.get(f"{ME}/unfinished")["tables"]
        return [each["code"] for each in tables if each["given_up_at"] is None]

    ada.post(f"{ME}/given-up", code=table.code)
    assert (waiting(ada), waiting(bo)) == ([], [table.code])
    ada.post(f"{ME}/given-up", code=table.code, given_up=False)
    assert waiting(ada) == [table.code]


def test_solo_notes_come_back_as_they_were_sent(http):
    ada = Script.named(http, "Ada")
    notes = [{"id": "b", "ended": 1, "note": "通行\0'?"}, {"id": "a", "ended": 2, "note": "new"}]
    ada.post(f"{ME}/solo-history", games=[notes[1] | {"note": "old"}])
    ada.post(f"{ME}/solo-history", games=notes)
    assert ada.get(f"{ME}/solo-history")["games"] == notes
    assert Script.named(http, "Bo").get(f"{ME}/solo-history")["games"] == []


@pytest.mark.parametrize("while_playing", [False, True])
def test_deleting_a_profile_takes_its_name_out_and_leaves_the_others_result(http, while_playing):
    ada, bo = Script.named(http, "Ada"), Script.named(http, "Bo")
    table = ada.host("Ada", **QUICK)
    seats = [table, bo.join(table, "Bo")]
    if while_playing:
        ada.post(f"{ME}/delete")
    finish(*seats)
    if not while_playing:
        ada.post(f"{ME}/delete")
    assert ada.get(ME)["error"] == "no_profile"
    (game,) = wait_until(lambda: bo.get(f"{ME}/games")["games"])
    assert [player["name"] for player in game["players"]] == ["", "Bo"]
    assert [player["gears"] for player in game["players"]] == table.look()["summary"]["gears"]
    figures = bo.get(f"{ME}/figures")
    assert (figures["games"], figures["friends"]) == (1, [])


def test_links_expire_and_devices_and_unused_profiles_are_limited(database):
    async def check():
        store, now = open_store(database), time.time()
        try:
            await profiles.add(store, "ada", "Ada", 0, "key 0", now)
            await profiles.add(store, "bo", "Bo", 0, "old key", now - (UNUSED_DAYS + 1) * DAY)
            for number in range(1, MOST_DEVICES + 1):
                await profiles.offer_transfer(store, "ada", "code", now + TRANSFER_SECONDS)
                key = f"key {number}"
                assert await profiles.accept_transfer(
                    store, "code", key, now + number, MOST_DEVICES
                )
            await profiles.offer_transfer(store, "ada", "code", now)
            assert await profiles.with_transfer(store, "code", now) is None
            assert not await profiles.accept_transfer(store, "code", "late", now, MOST_DEVICES)

            await forget_old_tables(store, Retention(game_days=0), ())
            assert await profiles.with_key(store, "old key")
            await forget_old_tables(store, Retention(), ())
            keys = ["old key", "late", "key 0", "key 1"]
            return [key for key in keys if await profiles.with_key(store, key)]
        finally:
            await store.close()

    assert asyncio.run(check()) == ["key 1"]
