"""A big screen opens a table without sitting down at it."""

from tests.server.client import Seat


def test_the_first_to_join_an_empty_table_is_its_host(http):
    opened = http.post("/api/tables", json={"name": None}).json()
    assert (opened["seat"], opened["token"]) == (None, None)
    screen = Seat(http, opened["code"], None)
    assert screen.look()["view"]["room"]["players"] == []

    ada, bo = screen.invite("Ada"), screen.invite("Bo")
    assert (ada.look()["legal"], bo.look()["legal"]) == ([{"do": "start"}], [])


def test_guests_need_someone_whose_device_they_share(http):
    options = {"name": None, "pace": "together", "guests": ["Bo"]}
    assert http.post("/api/tables", json=options).json()["error"] == "name_blank"
