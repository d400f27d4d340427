"""A seat belongs to its person: after a lost answer, a typing slip, and over rematches."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast
from tests.server.client import Seat, play_to_the_end
from tests.servers import wait_until
from tests.tables import gather, personal_link

NAMES = ".lobby-players bdi"
QUICK = {"pace": "relaxed", "rules": {"pot": 3}}


def invite(server, seat):
    return f"{server.url}/#/t/{seat.code}"


def lose_next_answer(visitor, path):
    """Let the server do the next request to this path. Returns a list that gets its answer."""
    lost = []

    def lose(route):
        lost.append(route.fetch().json())
        route.abort()

    visitor.expect_error("ERR_FAILED")
    visitor.page.route(f"**/{path}", lose, times=1)
    return lost


def rematch(seats):
    play_to_the_end(seats, Random(1))
    code = seats[0].post("rematch").json()["code"]
    return [Seat(seat.http, code, seat.token) for seat in seats]


def test_a_seat_whose_answer_was_lost_is_there_after_a_reload_and_the_start(server, http, visit):
    ada = Seat.host(http, pace="relaxed")
    bo = visit(invite(server, ada))
    lose_next_answer(bo, "seats")
    bo.page.fill('[name="name"]', "Bo")
    bo.page.click("form .primary")
    expect(bo.page.locator(".refusal")).to_be_visible()
    ada.do("start")
    bo.page.reload()
    bo.page.click("form .primary")
    expect(bo.reach("table").page.locator(".seat.yours")).to_contain_text("Bo")


def test_a_table_whose_answer_was_lost_is_the_one_that_opens_after_a_reload(server, visit):
    ada = visit(server.url)
    lost = lose_next_answer(ada, "api/tables")
    ada.page.click('[data-way="host"]')
    ada.page.fill('dialog [name="name"]', "Ada")
    ada.page.click("dialog .primary")
    expect(ada.page.locator(".refusal")).to_be_visible()
    ada.page.reload()
    # The lost answer's cookie did arrive, so the profile's table is listed, and moves the tiles.
    expect(ada.page.locator(".my-tables")).to_contain_text(lost[0]["code"])
    assert ada.enter("host", "Ada").code == lost[0]["code"]
    ada.page.goto(server.url)
    assert ada.enter("host", "Ada").code != lost[0]["code"]


@pytest.mark.parametrize("way", ["link", "code"])
def test_someone_who_missed_two_rematches_lands_in_their_seat(server, http, visit, way):
    seats = gather(http, "Ada", "Bo", **QUICK)
    bo = visit(personal_link(seats[1])).reach("lobby")
    bo.page.goto(server.url)
    latest = rematch(rematch(seats))[0]
    if way == "link":
        latest.do("start")
        bo.page.goto(invite(server, latest))
        expect(bo.page.locator(".seat.yours")).to_contain_text("Bo")
    else:
        bo.page.click('[data-way="join"]')
        bo.page.fill('dialog [name="code"]', latest.code)
        bo.page.fill('dialog [name="name"]', "Bo")
        bo.page.click("dialog .primary")
        expect(bo.page.locator(".lobby-players li", has_text="you")).to_contain_text("Bo")


def test_a_token_goes_only_to_its_own_tables_rematch(server, http, visit):
    seats, other = gather(http, "Ada", "Bo", **QUICK), Seat.host(http, "Eve")
    latest = rematch(seats)[0]
    eve = visit(personal_link(other)).reach("lobby")
    sent = []
    eve.page.on("request", lambda request: sent.append(request.headers.get("authorization")))

    # As if the first table had been deleted, and its code given to the one where Eve sits.
    eve.page.evaluate(
        '([code, token]) => localStorage.setItem(`emerald-skulls:token:${code}`, `"${token}"`)',
        [seats[0].code, other.token],
    )
    eve.page.route(f"**{seats[0].path}*", lambda route: route.fulfill(json=other.look()))
    eve.page.goto(invite(server, latest))
    eve.reach("door")
    assert set(sent) == {None}


def test_a_rematch_waits_for_the_only_rival_who_left_and_seats_them(server, http, visit):
    ada, bo = gather(http, "Ada", "Bo", **QUICK)
    play_to_the_end([ada, bo], Random(1))
    bo.do("remove", player="p2")
    host = visit(personal_link(ada))
    host.control("rematch").click()
    visit(host.reach("lobby").page.url).sit_down("Bo")
    expect(host.page.locator(NAMES)).to_have_text(["Ada", "Bo"])


def test_leaving_an_empty_table_frees_the_seat_and_a_name_can_be_corrected(server, http, visit):
    screen = Seat(http, http.post("/api/tables", json={"name": None}).json()["code"], None)
    ann = visit(invite(server, screen)).sit_down("Anm")
    ann.page.get_by_role("button", name="Leave").click()
    expect(ann.page.locator(".home")).to_be_visible()
    wait_until(lambda: screen.look()["view"]["room"]["players"] == [])

    ann.page.goto(invite(server, screen))
    ann.sit_down("Amn").page.get_by_role("button", name="Change the name Amn").click()
    ann.page.fill('dialog [name="rename"]', "Ann")
    ann.page.click("dialog .primary")
    expect(ann.page.locator(NAMES)).to_have_text(["Ann"])
    ann.start()


def test_a_new_host_is_told_and_so_are_the_others(http, visit):
    ada, _, cy, di = gather(http, "Ada", "Bo", "Cy", "Di")
    heir = visit(personal_link(cy)).reach("lobby")
    other = visit(personal_link(di), locale="zh-CN").reach("lobby")
    ada.do("remove", player="p1")
    expect_toast(heir.page, "You are the host now.", whole=True)
    expect_toast(other.page, "现在 Cy 是房主。", whole=True)


def test_a_full_tables_invite_says_so_until_a_seat_is_free(server, http, visit):
    ada = Seat.host(http, bots=["casual"] * 7)
    late = visit(invite(server, ada))
    expect(late.page.locator(".scene-door h1")).to_have_text("This table is full")
    expect(late.page.locator("form")).to_have_count(0)
    ada.do("remove", player="p2")
    late.sit_down("Bo")
