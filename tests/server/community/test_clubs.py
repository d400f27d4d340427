"""Founding, joining and running a club, on both databases."""

import pytest

from emerald_skulls.community.clubs import ID_LENGTH, MOST_CLUBS_OF_PROFILE
from tests.clubs import Person, club_of, finish, play, seated
from tests.server.client import Seat
from tests.servers import PATIENT, running_server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    flags = [*PATIENT]
    if request.param == "postgres":
        flags += ["--db", request.getfixturevalue("postgres").new_database()]
    with running_server(tmp_path_factory.mktemp("server"), *flags) as running:
        yield running


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def names(club):
    return [member["name"] for member in club["members"]]


def rows(person, season=1):
    return {row["name"]: row for row in person.see(f"/seasons/{season}")["rows"]}


def test_people_join_by_the_link_find_the_club_again_and_leave(http):
    ada, bo = club_of(http, "Ada", "Bo", called=" 周四  <b>哥布林 ")
    assert bo.do("/join") == bo.see()
    assert (names(bo.see()), bo.see()["you"], bo.see()["founder"]) == (["Ada", "Bo"], 2, 1)
    assert bo.see("s")["clubs"] == [{"link": ada.link, "name": "周四 <b>哥布林", "members": 2}]
    invite = bo.do("/invite", base="https://den.test/")
    assert invite["link"] == f"https://den.test/#/club/{ada.link}"

    assert bo.do("/leave") == {"clubs": []}
    assert names(ada.see()) == ["Ada"]
    ada.do("/leave")
    assert refusal(bo.get()) == (404, "no_such_club")


def test_nothing_is_shown_or_done_without_the_link(http):
    (ada,) = club_of(http, "Ada")
    stranger = Person(http, "Eve")
    for stranger.link in (None, ada.link[:ID_LENGTH], ada.link[:-1], ada.link + "0", "' OR 1=1"):
        for route in ("", "/tables", "/seasons/1", "/seasons/1/games", "/seasons/1/table.csv"):
            assert refusal(stranger.get(route)) == (404, "no_such_club")
        assert refusal(stranger.post("/join")) == (404, "no_such_club")
        assert refusal(stranger.post("/invite", base="http://a/")) == (404, "no_such_club")


def test_a_table_and_the_log_reveal_neither_link_nor_name(server, http):
    ada, bo = club_of(http, "Ada", "Bo", called="Hidden Den")
    seats = seated(ada, bo)
    seats[0].do("start")
    finish(seats)
    shown = f"{seats[0].look()} {seats[0].record()} {server.output}"
    assert ada.link[ID_LENGTH:] not in shown
    assert "Hidden Den" not in shown


def test_only_members_use_tables_and_only_the_founder_runs_the_club(http):
    ada, bo = club_of(http, "Ada", "Bo")
    visitor = Person(http, "Eve", ada.link)
    assert visitor.see()["you"] is None
    for answer in (visitor.get("/tables"), visitor.post("/tables"), visitor.post("/leave")):
        assert refusal(answer) == (403, "not_a_member")
    changes = {
        "/remove": {"member": 1},
        "/hand-on": {"member": 2},
        "/link": {},
        "/seasons": {"after": 1},
        "/strike": {"game": "a"},
    }
    before = ada.see()
    for route, body in changes.items():
        assert refusal(bo.post(route, **body)) == (403, "not_the_founder")
    assert refusal(ada.post("/remove", member=1)) == (409, "founder_stays")
    assert refusal(ada.post("/hand-on", member=9)) == (404, "no_such_member")
    assert ada.see() == before


def test_a_new_link_keeps_a_removed_member_out_and_the_others_in(http):
    ada, bo, cy = club_of(http, "Ada", "Bo", "Cy")
    ada.do("/remove", member=3)
    link = ada.do("/link")["link"]
    assert link != ada.link
    assert refusal(cy.post("/join")) == (404, "no_such_club")
    assert cy.see("s") == {"clubs": []}
    assert bo.see()["link"] == link


def test_the_club_is_handed_on_or_passes_to_the_longest_standing_member(http):
    ada, bo, cy, di = club_of(http, "Ada", "Bo", "Cy", "Di")
    assert ada.do("/hand-on", member=3)["founder"] == 3
    assert refusal(ada.post("/link")) == (403, "not_the_founder")
    cy.do("/leave")
    assert cy.do("/join")["founder"] == 1
    http.post("/api/profiles/me/delete", headers=ada.headers).raise_for_status()
    assert (names(di.see()), di.see()["founder"]) == (["Bo", "Di", "Cy"], 2)
    assert bo.post("/link").status_code == 200


def test_a_profile_has_a_limited_number_of_clubs(http):
    (ada,), (bo,) = club_of(http, "Ada"), club_of(http, "Bo")
    for _ in range(MOST_CLUBS_OF_PROFILE - 1):
        ada.do("s", name="Another")
    ada.link = bo.link
    assert refusal(ada.post("s", name="One more")) == (409, "too_many_clubs")
    assert refusal(ada.post("/join")) == (409, "too_many_clubs")
    assert refusal(bo.post("s", name="\u200b")) == (422, "name_blank")
    assert refusal(bo.post("s", name="x" * 41)) == (422, "name_too_long")


def test_a_table_and_its_rematch_are_listed_while_open_and_both_count(http):
    ada, bo = club_of(http, "Ada", "Bo")
    code = ada.open_table().code
    lobby = {"code": code, "players": ["Ada"], "started": False, "yours": False}
    assert bo.see("/tables")["tables"] == [lobby]

    seats = seated(ada, bo)
    seats[0].do("start")
    winner = (ada, bo)[finish(seats)]
    assert bo.see("/tables")["tables"] == [lobby]
    first, second = rows(ada).values()
    assert (first["name"], first["wins"], second["wins"]) == (winner.name, 1, 0)
    assert first["rating"] > second["rating"]

    rematch = seats[1].post("rematch").json()["code"]
    assert {table["code"] for table in bo.see("/tables")["tables"]} == {code, rematch}
    seats = [Seat(http, rematch, seat.token) for seat in seats]
    assert refusal(seats[0].send("start")) == (409, "players_away")
    seats[1].look()
    seats[0].do("start")
    finish(seats)
    assert [row["games"] for row in rows(ada).values()] == [2, 2]


def test_bots_visitors_and_house_rules_move_no_rating(http):
    ada, bo = club_of(http, "Ada", "Bo")
    visitor = Person(http, "Eve", ada.link)
    play(ada, visitor)
    visitor.do("/join")
    seats = seated(ada, bo)
    seats[0].do("configure", rules={"extends": "standard", "pot": 1, "faces": [1] * 6})
    seats[0].do("start")
    finish(seats)
    reasons = [game["not_counted"] for game in ada.see("/seasons/1/games")["games"]]
    assert (reasons, rows(ada)) == (["house_rules", "too_few"], {})

    seats = seated(ada, bo, Person(http, "Fay"))
    seats[0].do("add_bot", level="casual")
    seats[0].do("start")
    seats[1].do("remove", player="p2")
    finish([seats[0], seats[2]])
    ratings = {name: row["rating"] for name, row in rows(ada).items()}
    play(*(pair := club_of(http, "Cy", "Di")))
    assert [ratings["Ada"], ratings["Bo"]] == [row["rating"] for row in rows(pair[0]).values()]


def test_leaving_removal_and_deletion_change_nobody_elses_rating(http):
    ada, bo, cy, di = club_of(http, "Ada", "Bo", "Cy", "Di")
    seats = seated(ada, bo, cy, di)
    seats[0].do("start")
    bo.do("/leave")
    finish(seats)
    bo.do("/join")
    before = rows(ada)
    assert before["Bo"]["games"] == 1

    ada.do("/remove", member=3)
    http.post("/api/profiles/me/delete", headers=di.headers).raise_for_status()
    game = ada.see("/seasons/1/games")["games"][0]["id"]
    ada.do("/strike", game=game, struck=False)  # Works the season out afresh.
    after = {name: row["rating"] for name, row in rows(ada).items()}
    assert after == {name: before[name]["rating"] for name in ("Ada", "Bo")}


def test_those_who_are_rated_are_the_members_at_the_start(http):
    ada, bo = club_of(http, "Ada", "Bo")
    visitor = Person(http, "Eve", ada.link)
    seats = seated(ada, bo, visitor)
    seats[0].do("start")
    assert refusal(seats[0].post("seats/1/token")) == (403, "club_game_running")
    visitor.do("/join")
    http.post("/api/profiles/me/delete", headers=bo.headers).raise_for_status()
    finish(seats)
    assert {name: row["games"] for name, row in rows(ada).items()} == {"Ada": 1}


def test_a_struck_game_stops_counting_until_it_is_restored(http):
    ada, bo = club_of(http, "Ada", "Bo")
    play(ada, bo)
    after_one = ada.see("/seasons/1")
    play(ada, bo)
    after_two = ada.see("/seasons/1")
    latest = ada.see("/seasons/1/games")["games"][0]["id"]

    assert ada.do("/strike", game=latest) == bo.see("/seasons/1") == after_one != after_two
    assert [game["struck"] for game in bo.see("/seasons/1/games")["games"]] == [True, False]
    assert ada.do("/strike", game=latest, struck=False) == after_two
    (other_founder,) = club_of(http, "Eve")
    assert refusal(other_founder.post("/strike", game=latest)) == (404, "no_such_game")


def test_a_game_counts_in_the_season_in_which_it_ends_and_old_seasons_stay(http):
    ada, bo = club_of(http, "Ada", "Bo")
    play(ada, bo)
    first = rows(ada)
    seats = seated(ada, bo)
    seats[0].do("start")
    assert [ada.do("/seasons", after=1)["season"] for _ in range(2)] == [2, 2]
    assert rows(ada, 2) == {}
    finish(seats)
    bo.do("/leave")
    assert rows(ada, 1) == first
    assert {name: row["games"] for name, row in rows(ada, 2).items()} == {"Ada": 1}
    assert refusal(ada.get("/seasons/3")) == (404, "no_such_season")


def test_the_table_downloads_as_csv(http):
    ada, bo = club_of(http, "小明", "=1+1")
    play(ada, bo)
    answer = ada.get("/seasons/1/table.csv?language=zh")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert answer.headers["content-disposition"] == 'attachment; filename="season-1.csv"'
    cells = {line.split(",")[0] for line in answer.content.decode().splitlines()}
    assert cells == {'\ufeff"成员"', '"小明"', '"\'=1+1"'}
