"""A club night's routes, on both databases."""

import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.nights import Person, arrive, finish_games, start_night, step
from tests.servers import PATIENT, running_server

DIE_WHILE_DEALING = """
import asyncio, os
from emerald_skulls.server.tables.registry import Registry
from emerald_skulls.cli import main

open_once = Registry.open_once

async def open_first_table_and_die(self, key, *rest):
    if not key.endswith(" 1"):
        await asyncio.Future()
    await open_once(self, key, *rest)
    os._exit(1)

Registry.open_once = open_first_table_and_die
main()
"""


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    flags = []
    if request.param == "postgres":
        flags = ["--db", request.getfixturevalue("postgres").new_database()]
    with running_server(tmp_path_factory.mktemp("night"), *flags, *PATIENT) as running:
        yield running


def refusal(answer):
    return answer.status_code, answer.json().get("error")


def members_seated(night):
    return sorted(seat["member"] for table in night["tables"] for seat in table["seats"])


def games_of(person):
    listed = person.http.get("/api/profiles/me/games", headers=person.headers).json()
    return [game["code"] for game in listed["games"]]


def close_all(founder):
    night = founder.look()
    for table in night["tables"]:
        closed = founder.do("close", round=night["round"], table=table["number"])
    return closed


def test_forty_check_in_and_are_dealt_and_there_is_no_room_for_more(http):
    founder, *others = start_night(http, 40)
    extra = Person.named(http, "Extra", founder.link)

    assert refusal(extra.post("check-in")) == (409, "night_full")
    assert extra.look()["you"] is None

    night = founder.do("rounds", after=0)
    assert [len(table["seats"]) for table in night["tables"]] == [4] * 10
    assert members_seated(night) == list(range(1, 41))

    others[0].do("check-out", member=2)
    extra.do("check-in")
    assert refusal(others[0].post("check-in")) == (409, "night_full")


def test_a_finished_game_scores_for_the_night_and_counts_for_the_season(http):
    founder, *_ = people = start_night(http, 3)
    founder.do("rounds", after=0)
    seats = [person.seat() for person in people]

    assert refusal(founder.post("rounds", after=1)) == (409, "round_not_over")
    assert refusal(founder.post("end")) == (409, "round_not_over")
    finish_games(seats)

    seen = seats[0].look()
    winners = [seen["view"]["room"]["players"][seat]["name"] for seat in seen["summary"]["winners"]]
    assert founder.do("close", round=1, table=1)["tables"][0]["stage"] == "over"
    assert refusal(seats[0].post("rematch")) == (409, "dealt_table")
    night = founder.do("end")
    assert (night["over"], night["you"]["table"]) == (True, None)
    assert night["standings"][0]["name"] in winners
    assert night["standings"][0]["points"] == {1: 12, 2: 9, 3: 6}[len(winners)]
    season = http.get("/api/club/seasons/1", headers=founder.club).json()
    assert [row["games"] for row in season["rows"]] == [1, 1, 1]
    assert refusal(founder.post("rounds", after=1)) == (409, "night_over")
    assert refusal(Person.named(http, "Late", founder.link).post("check-in")) == (409, "night_over")


def test_nobody_at_a_dealt_table_can_change_its_rules_or_another_seat(http):
    founder, *_ = people = start_night(http, 3)
    founder.do("rounds", after=0)

    for seat in (person.seat() for person in people):
        other = (seat.look()["seat"] + 1) % 3
        answers = [
            seat.send("configure", hints=True),
            seat.send("pause"),
            seat.send("remove", player=f"p{other + 1}"),
            seat.send("stand_in", player=f"p{other + 1}"),
            seat.send("make_host", player=f"p{other + 1}"),
            seat.post(f"seats/{other}/token"),
        ]
        assert set(map(refusal, answers)) == {(403, "not_host")}


def test_a_closed_table_stops_and_is_ranked_by_its_gears_with_a_leaver_last(http):
    founder, *_ = people = start_night(http, 4)
    founder.do("rounds", after=0)
    seated = sorted(((each.seat(), each) for each in people), key=lambda at: at[0].look()["seat"])
    seats = [seat for seat, _ in seated]
    while len(set(seats[0].look()["summary"]["gears"][:3])) == 1:
        for seat in seats:
            step(seat)
    seats[3].do("remove", player="p4")
    assert seated[3][1].look()["you"]["table"] is None

    table = close_all(founder)["tables"][0]

    seen = seats[0].look()
    gears, points = seen["summary"]["gears"][:3], [seat["points"] for seat in table["seats"]]
    assert (table["stage"], seen["legal"], points[3]) == ("closed", [], 0)
    assert points[:3] == [
        4 + 4 * sum(own > other for other in gears) + 2 * (gears.count(own) - 1) for own in gears
    ]
    assert refusal(seats[0].send("resume")) == (403, "not_host")
    assert refusal(founder.post("close", round=1, table=2)) == (404, "no_such_night_table")


def test_a_closed_table_waits_for_nobody_in_any_list(http):
    founder, *_ = start_night(http, 3)
    founder.do("rounds", after=0)
    seat = founder.seat()

    def get(path):
        return http.get(f"/api/{path}", headers=founder.club).raise_for_status().json()

    def waiting():
        return [len(get(path)["tables"]) for path in ("club/tables", "profiles/me/unfinished")]

    assert waiting() == [1, 1]
    close_all(founder)

    assert waiting() == [0, 0]
    (game,) = get("profiles/me/games")["games"]
    assert (game["closed"], game["playable"], game["to_move"]) == (True, False, [])
    (found,) = http.post("/api/overviews", json={"seats": [seat.held]}).json()["tables"]
    assert (found["overview"]["closed"], found["overview"]["to_move"]) == (True, [])
    assert seat.look()["view"]["room"]["closed"]


def test_latecomers_join_the_next_round_and_leavers_keep_their_points(http):
    founder, second, *_ = start_night(http, 7)
    first_round = founder.do("rounds", after=0)
    [late] = arrive(http, founder.link, ["Late"])
    assert late.look()["you"] == {"member": 8, "founder": False, "present": True, "table": None}
    second.do("check-out", member=2)
    founder.do("check-out", member=3)
    http.post("/api/club/remove", json={"member": 4}, headers=founder.club).raise_for_status()
    close_all(founder)

    assert founder.do("rounds", after=0)["tables"][0]["code"] == first_round["tables"][0]["code"]
    assert members_seated(founder.do("rounds", after=1)) == [1, 5, 6, 7, 8]

    standings = {row["member"]: row for row in close_all(founder)["standings"]}
    assert [standings[number]["points"] for number in (1, 2, 8)] == [12, 10, 10]
    assert standings[4]["name"] is None


def test_only_the_founder_runs_a_night_and_only_its_link_shows_it(http):
    founder, member = start_night(http, 2)
    screen = Person(http, founder.link, {})
    night_id = founder.link.rpartition("-")[0]

    for person in (member, screen):
        answers = [
            person.post("rounds", after=0),
            person.post("close", round=1, table=1),
            person.post("check-out", member=1),
            person.post("end"),
        ]
        assert set(map(refusal, answers)) == {(403, "not_the_founder")}
    another = http.post("/api/club/night", json={}, headers=founder.club | member.headers)
    assert refusal(another) == (403, "not_the_founder")
    assert (screen.look()["you"], len(screen.look()["present"])) == (None, 2)
    assert refusal(Person(http, night_id, {}).get()) == (404, "no_such_night")

    http.post("/api/club/link", headers=founder.club).raise_for_status()
    assert refusal(screen.get()) == (404, "no_such_night")
    assert Person(http, night_id, member.headers).look()["link"] != founder.link


def test_a_club_has_one_night_at_a_time_of_at_most_twelve_rounds(http):
    [founder] = start_night(http, 1)

    def start():
        return http.post("/api/club/night", json={}, headers=founder.club).json()["link"]

    assert start() == founder.link
    assert refusal(founder.post("rounds", after=0)) == (409, "too_few_present")
    arrive(http, founder.link, ["Second"])
    for done in range(12):
        founder.do("rounds", after=done)
        close_all(founder)
    assert refusal(founder.post("rounds", after=12)) == (409, "too_many_rounds")
    founder.do("end")
    assert Person(http, start(), founder.headers).look()["round"] == 0


def test_taps_at_two_processes_at_once_deal_one_round(tmp_path, postgres):
    flags = "--db", postgres.new_database()
    with (
        running_server(tmp_path, *flags) as one,
        running_server(tmp_path, *flags) as two,
        one.client() as http,
        two.client() as other,
    ):
        founder, *_ = people = start_night(http, 9)
        tappers = [founder, Person(other, founder.link, founder.headers)] * 3
        with ThreadPoolExecutor(len(tappers)) as pool:
            nights = list(pool.map(lambda tapper: tapper.do("rounds", after=0), tappers))

        assert nights == [founder.look()] * 6
        assert [games_of(each) for each in people] == [[each.seat().code] for each in people]
        # The first process has the tables now, so the second closes them through it.
        assert {table["stage"] for table in close_all(tappers[1])["tables"]} == {"closed"}


def test_a_deal_that_a_crash_cut_short_is_completed_by_the_next_look(tmp_path, database):
    dying = [sys.executable, "-c", DIE_WHILE_DEALING]
    with running_server(tmp_path, "--db", database, program=dying) as first, first.client() as http:
        founder, *_ = people = start_night(http, 9)
        with pytest.raises(httpx.TransportError):
            founder.post("rounds", after=0)

    with running_server(tmp_path, "--db", database) as second, second.client() as http:
        people = [Person(http, founder.link, person.headers) for person in people]
        assert sum(len(games_of(person)) for person in people) == 3

        assert members_seated(people[5].look()) == list(range(1, 10))
        assert people[0].do("rounds", after=0)["round"] == 1
        assert [games_of(each) for each in people] == [[each.seat().code] for each in people]


def test_a_deal_goes_ahead_when_the_address_may_open_no_more_tables(tmp_path):
    with running_server(tmp_path, "--limits", 0.05) as server, server.client() as http:
        founder, *_ = start_night(http, 9)
        while (opened := http.post("/api/tables", json={"name": "Ada"})).status_code == 201:
            pass
        assert refusal(opened) == (429, "too_many_tables")

        assert len(founder.do("rounds", after=0)["tables"]) == 3
