"""The home page's list of unfinished games."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.rest import box_of
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.server.client import Seat, play_to_the_end
from tests.server.community.daily_player import DailyPlayer
from tests.servers import wait_until
from tests.tables import all_faces, gather, personal_link


def solo(http, **wish):
    seat = Seat.host(http, **wish)
    seat.do("start")
    return seat


def finished(http):
    seat = solo(http, rules=all_faces(5, pot=2))
    play_to_the_end([seat], random.Random(1))
    return seat


def home_with(server, visit, seats, unfinished=(), **options):
    """A browser that holds these seats' tokens and an `unfinished` list, and nothing else."""
    stored = {f"token:{seat.code}": seat.token for seat in seats}
    stored["unfinished"] = [seat.code for seat in unfinished]
    script = f"""for (const [key, value] of Object.entries({json.dumps(stored)}))
        localStorage[`emerald-skulls:${{key}}`] ??= JSON.stringify(value);"""
    return visit(server.url, prepare=lambda page: page.add_init_script(script), **options)


def rows(visitor):
    return visitor.page.locator(".my-tables li")


def peek(seat):
    return seat.http.get(f"{seat.path}?peek=true").json()


def test_a_game_left_on_a_bots_turn_stands_still_under_every_page_that_looks_at_it(
    server, http, visit
):
    seat = Seat.host(http, bots=["casual"], pace="relaxed")
    seat.do("configure", first="p2")
    ada = visit(personal_link(seat)).reach("lobby").start()
    expect(ada.control("pass")).to_be_visible()
    ada.page.click(".bar-home")
    expect(rows(ada)).to_contain_text("Your go")
    wait_until(lambda: not peek(seat)["view"]["room"]["players"][0]["online"], seconds=10)
    left_at = peek(seat)["seq"]
    ada.page.reload()
    expect(rows(ada)).to_contain_text("Your go")
    seen = peek(seat)
    assert (seen["seq"], seen["view"]["room"]["players"][0]["online"]) == (left_at, False)


def test_every_game_with_a_token_is_listed_from_one_request_and_old_results_are_not(
    server, http, visit
):
    games = [solo(http) for _ in range(5)]
    deleted = Seat(http, "AAAAA", "token")
    ada = home_with(server, visit, [*games, finished(http), deleted], unfinished=games[:3])
    expect(rows(ada).locator(".resume-state")).to_have_text(["Your goAda 0Opposition 0"] * 5)
    expect(rows(ada).first).to_contain_text(games[0].code)
    asked = ada.page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    assert [url.rpartition("/api/")[2] for url in asked if "/api/" in url] == [
        "server",
        "profiles/me/unfinished",
        "overviews",
    ]
    assert_accessible(ada.page)


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_waiting_games_move_no_tile_and_the_daily_game_says_so(server, http, visit, size):
    seats = [DailyPlayer(http, "Ada").sit(), Seat.host(http, bots=["casual"] * 7)]
    without_games = box_of(visit(server.url, size=size).page.locator('[data-way="solo"]'))
    ada = home_with(server, visit, seats, size=size)
    expect(rows(ada).locator(".resume-state b")).to_have_count(2)
    daily = ada.page.get_by_role("link", name="Finish your daily game")
    expect(daily).to_have_attribute("href", f"#/t/{seats[0].code}")
    assert box_of(ada.page.locator('[data-way="solo"]')) == without_games


def test_leaving_a_game_alone_keeps_it_listed_until_it_is_given_up(server, visit):
    ada = visit(server.url).enter("solo", "Ada").menu("leave", "confirm")
    ada.page.click('[data-table="give_up"]')
    ada.page.get_by_role("button", name="Keep it").click()
    ada.page.reload()
    ada.page.click('[data-table="give_up"]')
    ada.page.click('[data-table="confirm"]')
    expect(rows(ada)).to_have_count(0)
    ada.page.reload()
    expect(ada.page.locator(".home")).to_be_visible()
    expect(rows(ada)).to_have_count(0)


def test_giving_up_a_game_with_friends_hands_the_seat_to_a_bot(server, http, visit):
    host, seat = gather(http, "Ada", "Bo", pace="relaxed")
    host.start_first()
    bo = home_with(server, visit, [seat], locale="zh-CN")
    expect(rows(bo)).to_contain_text("轮到 Ada")
    bo.page.click('[data-table="give_up"]')
    expect(bo.page.locator("dialog")).to_contain_text("Bo 的座位交给机器人")
    bo.page.click('[data-table="confirm"]')
    expect(rows(bo)).to_have_count(0)
    assert peek(host)["view"]["room"]["players"][1]["bot"] == "casual"


def test_a_failed_look_up_says_so_and_loses_nothing(server, http, visit):
    ada = visit(personal_link(solo(http))).reach("table")
    ada.expect_error("ERR_FAILED")
    ada.page.route("**/api/overviews", lambda route: route.abort())
    ada.page.click(".bar-home")
    expect(ada.page.locator(".refusal")).to_contain_text("none is lost")
    expect(rows(ada)).to_have_count(1)
    ada.page.unroute_all()
    ada.page.click('[data-do="retry"]')
    expect(rows(ada)).to_contain_text("Your go")
    expect(ada.page.locator(".refusal")).to_have_count(0)


def test_an_unseen_result_is_offered_once_and_a_lost_table_is_named(server, http, visit):
    seats = [finished(http), Seat(http, "AAAAA", "token")]
    ada = home_with(server, visit, seats, unfinished=seats)
    expect(rows(ada)).to_contain_text(["See the result", "Table AAAAA is gone"])
    ada.page.reload()
    expect(rows(ada)).to_contain_text(["Table AAAAA is gone"])
    expect(rows(ada)).to_have_count(1)
    ada.page.click('[data-table="dismiss"]')
    expect(rows(ada)).to_have_count(0)


def test_a_rematch_called_after_one_has_left_the_standings_is_listed(server, http, visit):
    ada, seat = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(5, pot=2))
    ada.start_first()
    play_to_the_end([ada, seat], random.Random(1))
    bo = visit(personal_link(seat)).reach("standings")
    with bo.page.expect_response(f"**/{seat.code}?peek=true"):
        bo.page.click(".bar-home")
    expect(rows(bo)).to_have_count(0)
    code = ada.post("rematch").json()["code"]
    bo.page.reload()
    expect(rows(bo)).to_contain_text([f"{code}Not started"])
    rows(bo).locator("a").click()
    expect(bo.page.locator(".lobby-players li", has_text="you")).to_contain_text("Bo")


def test_an_invite_left_open_in_another_tab_does_not_take_the_game_off_the_list(
    server, http, visit
):
    host = Seat.host(http)
    bo = visit(f"{server.url}/#/t/{host.code}").reach("door")
    forgotten, bo.page = bo.page, bo.page.context.new_page()
    bo.page.goto(forgotten.url)
    bo.sit_down("Bo").page.click(".bar-home")
    host.invite("Cy")
    expect(forgotten.locator(".scene-door")).to_contain_text("Cy")
    bo.page.reload()
    expect(rows(bo)).to_contain_text("Not started")
