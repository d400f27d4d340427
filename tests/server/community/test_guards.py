"""What the community's routes refuse as time passes, at their limits, and without a link."""

import pytest

from emerald_skulls.community.clubs import ID_LENGTH, MOST_MEMBERS, MOST_SEASONS
from emerald_skulls.community.nights import NIGHTS_KEPT
from emerald_skulls.community.profiles import MOST_DEVICES, MOST_SOLO_NOTES
from emerald_skulls.server.community.carried import NOTES_PER_REQUEST
from tests.clock import server_with_clock, set_clock
from tests.clubs import Person, club_of
from tests.nights import start_night
from tests.server.client import Seat
from tests.server.community.daily_player import DailyPlayer
from tests.server.routes import needs_a_link
from tests.servers import running_server


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="module")
def server(folder):
    set_clock(folder, "2027-01-01 12:00Z")
    with server_with_clock(folder, "--limits", 0, "--time-zone", "UTC") as server:
        yield server


@pytest.fixture(autouse=True)
def at_noon(folder):
    set_clock(folder, "2027-01-01 12:00Z")


def error(answer):
    return answer.json().get("error")


def transfer_code(person):
    body = {"base": "http://den.test/"}
    offer = person.http.post("/api/profiles/me/transfer", json=body, headers=person.headers)
    return {"code": offer.json()["link"].rpartition("/")[2]}


def test_no_route_of_a_club_or_night_answers_a_stranger_who_has_only_its_id(http):
    founder, _ = start_night(http, 2)
    stranger = Person(http, "Eve", founder.link[:ID_LENGTH]).headers
    stranger["X-Night-Link"] = founder.link.rpartition("-")[0]
    errors = set()
    for path, operations in http.get("/openapi.json").json()["paths"].items():
        if path.startswith(("/api/club", "/api/night")) and path != "/api/clubs":
            for method, operation in operations.items():
                assert needs_a_link(operation), path
                answer = http.request(method, path.format(season=1), json={}, headers=stranger)
                errors.add(error(answer))
    assert errors == {"no_such_club", "no_such_night"}


def test_a_transfer_link_lasts_ten_minutes(http, folder):
    code = transfer_code(Person(http, "Ada"))
    set_clock(folder, "2027-01-01 12:08Z")
    assert http.post("/api/profiles/transfer/look", json=code).json()["name"] == "Ada"
    set_clock(folder, "2027-01-01 12:12Z")
    for route in ("look", "accept"):
        assert error(http.post(f"/api/profiles/transfer/{route}", json=code)) == "transfer_gone"


def test_shutting_other_devices_out_withdraws_the_link_that_could_add_one(http):
    ada = Person(http, "Ada")
    code = transfer_code(ada)
    http.post("/api/profiles/me/only-here", headers=ada.headers).raise_for_status()
    assert error(http.post("/api/profiles/transfer/accept", json=code)) == "transfer_gone"


def test_one_device_too_many_drops_the_first(http):
    ada = Person(http, "Ada")
    for _ in range(MOST_DEVICES):
        http.post("/api/profiles/transfer/accept", json=transfer_code(ada)).raise_for_status()
    assert error(http.get("/api/profiles/me", headers=ada.headers)) == "no_profile"


def test_a_profile_keeps_only_its_latest_solo_notes(http):
    headers, path = Person(http, "Ada").headers, "/api/profiles/me/solo-history"
    notes = [{"id": str(n), "ended": n, "note": ""} for n in range(MOST_SOLO_NOTES + 1)]
    for start in range(0, len(notes), NOTES_PER_REQUEST):
        some = notes[start : start + NOTES_PER_REQUEST]
        http.post(path, json={"games": some}, headers=headers).raise_for_status()
    assert http.get(path, headers=headers).json()["games"] == notes[1:]


def test_a_club_has_a_limited_number_of_members_and_seasons(http):
    ada, *_ = club_of(http, *["Ada"] * MOST_MEMBERS)
    assert error(Person(http, "Late", ada.link).post("/join")) == "club_full"
    assert error(ada.post("/seasons", after=MOST_SEASONS)) == "too_many_seasons"


def test_a_night_ends_by_itself_after_a_day(http, folder):
    founder, _ = start_night(http, 2)
    set_clock(folder, "2027-01-02 11:00Z")
    assert not founder.look()["over"]
    set_clock(folder, "2027-01-02 13:00Z")
    assert founder.look()["over"]
    assert error(founder.post("check-in")) == error(founder.post("rounds", after=0)) == "night_over"


def test_a_club_keeps_only_its_latest_nights(http):
    [founder] = start_night(http, 1)
    links = [founder.link]
    for _ in range(NIGHTS_KEPT):
        founder.do("end")
        founder.link = http.post("/api/club/night", json={}, headers=founder.club).json()["link"]
        links.append(founder.link)
    for founder.link, refused in zip(links, ("no_such_night", None), strict=False):
        assert error(founder.get()) == refused


def test_no_route_of_a_table_shows_a_daily_game_to_someone_who_is_still_playing(http):
    ada, bo = DailyPlayer(http, "Ada"), DailyPlayer(http, "Bo")
    adas, bos = ada.sit(), bo.sit()
    headers, query = bo.headers | bos.headers, {"base": "http://den.test/"}
    errors = {}
    for path, operations in http.get("/openapi.json").json()["paths"].items():
        if "{code}" in path:
            [method], address = operations, path.format(code=adas.code, seat=0)
            body = {"id": 1, "do": "pause"}
            answer = http.request(method, address, params=query, json=body, headers=headers)
            errors[path.rpartition("/")[2]] = error(answer) or answer.json()
    assert errors.pop("my-seat") == {"seat": None, "token": None}
    assert errors.pop("commands") == "not_seated"
    assert set(errors.values()) == {"daily_sealed"}
    overviews = http.post("/api/overviews", json={"seats": [Seat(http, adas.code, bos.token).held]})
    assert overviews.json()["tables"][0]["overview"] is None


def test_an_address_that_has_made_too_many_profiles_still_gets_a_seat(tmp_path):
    with running_server(tmp_path, "--limits", 0.003) as server, server.client() as http:
        errors = [error(http.post("/api/profiles", json={"name": "Ada"})) for _ in range(5)]
        assert (errors[0], errors[-1]) == (None, "too_many_profiles")
        page = {"X-Page-Address": "http://den.test/"}
        opened = http.post("/api/tables", json={"name": "Ada"}, headers=page)
        assert (opened.json()["seat"], opened.headers.get("set-cookie")) == (0, None)
