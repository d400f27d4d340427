"""My games and its figures, through the routes, on both databases."""

import random

import pytest

from tests.server.client import Seat, play_to_the_end
from tests.servers import running_server, wait_until
from tests.store.test_versions import sql

SMALL = {"pace": "relaxed", "rules": {"pot": 6}}


@pytest.fixture
def server(database, tmp_path):
    with running_server(tmp_path, "--db", database, "--limits", 0, "--bot-delay", 0) as server:
        yield server


@pytest.fixture
def people(server):
    with server.client() as ada, server.client() as bo:
        for http, name in ((ada, "Ada"), (bo, "小明")):
            key = http.post("/api/profiles", json={"name": name}).json()["key"]
            http.headers["X-Profile-Key"] = key
        yield ada, bo


def games_of(http, **query):
    return http.get("/api/profiles/me/games", params=query).raise_for_status().json()


def figures_of(http):
    return http.get("/api/profiles/me/figures").raise_for_status().json()


def seat_both(ada, bo, **options):
    host = Seat.host(ada, **SMALL, **options)
    return host, Seat(bo, host.code, None).invite("Bo")


def test_a_game_is_listed_from_its_lobby_until_after_its_log(people, database):
    ada, bo = people
    assert games_of(ada) == {"games": [], "next": None}
    host, guest = seat_both(ada, bo)
    assert [(game["stage"], game["seat"]) for game in games_of(bo)["games"]] == [("lobby", 1)]
    host.start_first()
    assert games_of(bo)["games"][0]["to_move"] == [0]
    host.do("buy", dice=3)
    (game,) = games_of(bo)["games"]
    assert (game["stage"], game["to_move"], game["playable"]) == ("playing", [1], True)

    summary = play_to_the_end([host, guest], random.Random(1))
    review = ada.get(f"{host.path}/review?measure=win_chance", timeout=300).json()
    wait_until(lambda: not sql(database, "SELECT 1 FROM reviews_due"), 120)
    (game,) = games_of(ada)["games"]
    assert (game["code"], game["stage"], game["has_log"]) == (host.code, "over", True)
    assert [player["gears"] for player in game["players"]] == summary["gears"]
    assert game["result"]["winners"] == summary["winners"]
    assert game["accuracy"] == review["players"][0]["accuracy"] is not None
    assert figures_of(ada)["accuracy"] == game["accuracy"]

    sql(database, "DELETE FROM listings")  # As the deletion of its log does.
    assert games_of(ada)["games"] == [game | {"has_log": False}]


def test_pages_hold_each_game_once_and_leaving_is_a_loss(people):
    ada, bo = people
    codes = [Seat.host(ada).code]
    host, guest = seat_both(ada, bo, bots=["random"])
    host.do("start")
    guest.do("remove", player="p3")
    assert not games_of(bo)["games"][0]["playable"]
    play_to_the_end([host], random.Random(1))
    codes += [host.code, Seat.host(ada).code]

    first = games_of(ada, limit=2)
    second = games_of(ada, limit=2, before=first["next"])
    assert [game["code"] for game in first["games"] + second["games"]] == codes[::-1]
    assert second["next"] is None
    assert ada.get("/api/profiles/me/games?before=nan~x").status_code == 422

    assert games_of(bo)["games"][0]["result"]["counted"] == "forfeited"
    lost = figures_of(bo)
    assert (lost["games"], lost["wins"]) == (1, 0)
    assert lost["bots"] == [{"level": "random", "won": 0, "lost": 1, "tied": 0}]
    (friend,) = figures_of(ada)["friends"]
    assert [friend[key] for key in ("name", "won", "lost", "tied")] == ["小明", 1, 0, 0]

    bo.post("/api/profiles/me/delete").raise_for_status()
    assert figures_of(ada)["friends"] == []
    assert games_of(ada)["games"][1]["players"][2]["name"] == ""
