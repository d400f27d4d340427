"""Everyone gets to see the result, and it says whose it is."""

import random

from playwright.sync_api import expect

from tests.browser.fleeting import expect_seen, watch
from tests.browser.other_screens.test_history import game, show_history
from tests.browser.visitor import TELEVISION, play_to_standings
from tests.server.client import play_to_the_end
from tests.servers import wait_until
from tests.tables import all_faces, gather, personal_link


def test_an_early_rematch_shows_the_others_the_standings_before_it_moves_them(server, http, visit):
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(5, pot=2))
    ada.start_first()
    phone = visit(personal_link(bo)).reach("table")
    television = visit(f"{server.url}/#/tv/{ada.code}", size=TELEVISION).reach("table")
    watch(phone.page, ".scene-standings")
    watch(television.page, ".ranking")
    play_to_the_end([ada, bo], random.Random(1))
    rematch = ada.post("rematch").json()["code"]
    expect_seen(phone.page, ".scene-standings", "goes there in a few seconds")
    expect_seen(television.page, ".ranking", "Ada")
    assert phone.reach("lobby").code == television.reach("lobby").code == rematch


def test_a_phone_that_is_out_of_sight_keeps_the_result_until_it_is_looked_at(http, visit):
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(5, pot=2))
    ada.start_first()
    play_to_the_end([ada, bo], random.Random(1))
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    locked = visit(personal_link(bo)).reach("standings")
    locked.page.evaluate(set_hidden, True)
    in_sight = visit(personal_link(ada)).reach("standings")
    ada.post("rematch")
    in_sight.reach("lobby")
    assert locked.code == ada.code
    locked.page.evaluate(set_hidden, False)
    locked.reach("lobby")


def test_a_shared_device_names_the_winner(http, visit):
    (seat,) = gather(http, "Ada", pace="together", guests=["Gil"], rules=all_faces(5, pot=1))
    seat.start_first()
    ada = visit(personal_link(seat))
    play_to_standings(ada, habits=("cash", "stop", "place", "roll", "buy"))
    expect(ada.page.locator("h1")).to_have_text("Ada wins!")


def test_a_game_that_a_bot_helped_with_is_marked_and_is_no_record(server, http, visit):
    (seat,) = gather(http, "Ada", rules=all_faces(5, pot=40))
    seat.do("start")
    seat.do("stand_in", player="p1")
    wait_until(lambda: seat.look()["summary"]["over"])
    seat_page = visit(personal_link(seat)).reach("standings").page
    expect(seat_page.locator(".ranking .stood-in")).to_have_text("a bot stood in")

    (helped,) = seat_page.evaluate("JSON.parse(localStorage['emerald-skulls:solo-history'])")
    assert helped["score"] > 0
    earlier = game(0, 0, kind=helped["kind"], par=None)
    show_history(server, seat_page, [earlier, helped])
    expect(seat_page.locator('[data-total="best"] dd')).to_have_text("0")
    expect(seat_page.locator(".history-games tbody tr").first).to_contain_text("a bot stood in")
    seat_page.goto(f"{server.url}/#/t/{seat.code}")
    expect(seat_page.locator('[data-do="history"]')).to_have_text("Solo history")
