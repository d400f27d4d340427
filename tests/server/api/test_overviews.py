"""Looking at tables without being present at them."""

from tests.server.client import Seat
from tests.servers import running_server, wait_until


def overviews(http, *seats):
    return http.post("/api/overviews", json={"seats": seats}).raise_for_status().json()["tables"]


def peek(seat):
    return seat.http.get(f"{seat.path}?peek=true", headers=seat.headers).raise_for_status().json()


def test_an_overview_has_the_players_the_score_and_whose_go_it_is(http):
    solo, lobby = Seat.host(http), Seat.host(http, pace="together", guests=["Gil"])
    solo.do("start")
    lobby.invite("Bo")
    playing, waiting = (found["overview"] for found in overviews(http, solo.held, lobby.held))
    assert playing == {
        "stage": "playing",
        "you": "p1",
        "players": [{"name": "Ada", "gears": 0, "bot": False, "yours": True}],
        "opposition": 0,
        "to_move": [0],
        "paused": False,
        "closed": False,
        "daily": None,
    }
    seats = [(player["name"], player["gears"], player["yours"]) for player in waiting["players"]]
    assert seats == [("Ada", None, True), ("Gil", None, True), ("Bo", None, False)]


def test_a_peek_an_overview_and_a_review_leave_the_bots_still_and_a_poll_sets_them_going(http):
    ada = Seat.host(http, bots=["casual"])
    ada.do("configure", first="p2")
    with ada.socket() as page:
        page.next("state")
        page.say("status", reading=True)
        page.command("start")

    def is_online():
        return peek(ada)["view"]["room"]["players"][0]["online"]

    wait_until(lambda: not is_online())
    overviews(http, ada.held)
    http.get(f"{ada.path}/review").raise_for_status()
    assert not is_online()
    assert ada.record()["moves"] == []
    wait_until(lambda: ada.look()["view"]["game"]["phase"] == "hold")


def test_a_wrong_token_looks_like_a_wrong_code_and_old_codes_lock_nobody_out(tmp_path):
    with running_server(tmp_path) as server, server.client() as http:
        ada = Seat.host(http)
        missed = [{"code": "AAAAA", "token": ada.token}, {"code": ada.code, "token": "wrong"}]
        for _ in range(15):
            found = overviews(http, *missed * 10)
            assert {(each["overview"], each["refusal"]) for each in found} == {(None, None)}
        assert http.get("/api/tables/AAAAC").status_code == 404


def test_too_many_tables_at_once_are_refused(http):
    answer = http.post("/api/overviews", json={"seats": [{"code": "AAAAA", "token": "x"}] * 21})
    assert (answer.status_code, answer.json()["error"]) == (422, "bad_request")
