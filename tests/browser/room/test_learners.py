"""The game waits for a learner: while they read, in their first game, and when a host says so."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.fleeting import expect_toast
from tests.browser.visitor import play_to_standings
from tests.servers import wait_until
from tests.tables import all_faces, gather, personal_link


def room_at(http, visitor):
    return http.get(f"/api/tables/{visitor.code}").json()["view"]["room"]


def wait_for_reading(visitor, seat, wanted):
    def agrees():
        visitor.page.evaluate("0")  # Playwright relays a routed socket only while it is called.
        return seat.look()["view"]["room"]["reading"] is wanted

    wait_until(agrees)


@pytest.fixture
def alone(http):
    """Ada's seat, in a game whose bot tumbles first."""
    (seat,) = gather(http, "Ada", bots=["casual"])
    seat.do("configure", first="p2", countdowns={"first": 30})
    seat.do("start")
    return seat


def test_every_dialog_stops_the_countdown_and_the_cards_take_a_bet(visit, alone):
    ada = visit(personal_link(alone))
    page, timer = ada.page, ada.page.get_by_role("timer", include_hidden=True)
    openers = [page.locator(f'[data-tab="{tab}"]') for tab in ("aid", "log", "cards")]
    for opener in (*openers, page.locator("#table-menu"), page.get_by_role("button", name="Rules")):
        expect(timer).to_have_count(1)
        opener.click()
        expect(timer).to_have_count(0)
        assert alone.look()["view"]["room"]["reading"]
        page.keyboard.press("Escape")

    page.click('[data-tab="cards"]')
    wait_for_reading(ada, alone, True)
    page.click('dialog [data-do="bet"][data-on="busted_fowl"]')
    wait_for_reading(ada, alone, False)
    assert wait_until(lambda: alone.look()["view"]["game"]["bets"].get("busted_fowl")) == [0]


def test_reading_outlasts_a_lost_connection_and_ends_with_the_page(visit, alone):
    sockets, hellos = [], []

    def relay(socket):
        server = socket.connect_to_server()
        sockets.append((socket, server))

        def forward(message):
            hellos.extend([message] if '"hello"' in message else [])
            server.send(message)

        socket.on_message(forward)

    ada = visit(
        personal_link(alone), prepare=lambda page: page.route_web_socket("**/socket", relay)
    )
    ada.reach("table").menu()
    wait_for_reading(ada, alone, True)
    for end in sockets.pop():
        end.close()
    wait_until(lambda: ada.page.evaluate("1") and '"reading":true' in hellos[-1])
    wait_for_reading(ada, alone, True)
    ada.page.evaluate("location.hash = '#/'")
    wait_for_reading(ada, alone, False)


def test_a_first_game_has_no_countdown_and_then_offers_one_that_is_remembered(server, http, visit):
    mei = visit(server.url, locale="zh-CN").enter("bots", "小梅", lobby=True)
    assert room_at(http, mei)["settings"]["pace"] == "relaxed"
    mei.configure(rules=all_faces(5, pot=3), first="p1")
    play_to_standings(mei.start())
    expect(mei.page.locator('[name="next-pace"][value="relaxed"]')).to_be_checked()
    assert_accessible(mei.page)

    mei.choose("next-pace", "live")
    mei.control("rematch").click()
    room = room_at(http, mei.reach("table"))
    assert (room["settings"]["pace"], room["newcomers"]) == ("live", [])
    mei.page.goto(server.url)
    assert room_at(http, mei.enter("bots", "小梅"))["settings"]["pace"] == "live"


@pytest.mark.parametrize("key", ["name", "token:CCCCC"])
def test_a_browser_that_has_played_before_is_no_newcomer(server, http, visit, key):
    store = f"localStorage['emerald-skulls:{key}'] = '\"Ada\"'"
    ada = visit(server.url, prepare=lambda page: page.add_init_script(store)).enter("bots", "Ada")
    assert room_at(http, ada)["settings"]["pace"] == "live"


def test_the_host_sees_who_is_new_and_gives_more_time_and_takes_it_back(http, visit):
    (seat,) = gather(http, "Ada")
    seat.do("configure", countdowns={"first": 8}, first="p1")
    ada = visit(personal_link(seat)).reach("lobby")
    bo = visit(ada.page.url, locale="zh-CN").sit_down("阿波")
    expect(ada.page.locator(".more-time")).to_contain_text("阿波 is new here")
    expect(bo.page.locator("[data-time]")).to_have_count(0)
    expect(ada.page.locator('[data-time="give"]')).to_be_in_viewport(ratio=1)
    ada.page.click('[data-time="give"]')
    expect_toast(bo.page, "20 秒")

    ada.start()
    expect(ada.page.locator('[data-seat="1"] .newcomer-badge')).to_be_visible()
    expect(ada.page.locator(".newcomer-badge")).to_have_count(1)
    expect(ada.page.locator('[data-time="undo"]')).to_be_in_viewport(ratio=1)
    ada.page.click('[data-time="undo"]')
    expect_toast(bo.page, "8 秒，之后每次 2 秒")
    expect(ada.page.locator('[data-time="give"]')).to_be_in_viewport(ratio=1)
