import random

import pytest
from playwright.sync_api import expect

from tests.browser.fit import hidden_parts
from tests.browser.review.reader import step
from tests.browser.visitor import DESKTOP, SMALL_PHONE
from tests.server.client import Seat, play_to_the_end
from tests.servers import wait_until


def two_friends(http):
    ada = Seat.host(http, "Ada")
    bo = ada.invite("Bo")
    ada.do("configure", pace="relaxed", rules={"pot": 12})
    ada.start_first()
    return ada, bo


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP])
def test_a_link_to_a_moment_shows_the_board_and_its_buttons_also_after_a_reload(
    server, http, visit, size
):
    ada, bo = two_friends(http)
    play_to_the_end([ada, bo], random.Random(1))
    page = visit(f"{server.url}/#/review/{ada.code}?seat=1&step=3", size=size).page
    for _ in range(2):
        expect(step(page)).to_have_value("3")
        assert hidden_parts(page, ".review-board > *, .review-steps button") == []
        page.evaluate("window.scrollTo(0, 0)")
        page.reload()


def test_the_review_tells_of_a_stand_in_and_calls_a_seated_player_to_the_rematch(
    server, http, visit
):
    ada, bo = two_friends(http)
    ada.do("stand_in", player="p1", level="casual")
    wait_until(lambda: bo.look()["view"]["room"]["stood_in"])
    play_to_the_end([bo], random.Random(1))
    page = visit(f"{server.url}/#/t/{bo.code}/seat/{bo.token}").reach("standings").page
    page.click(".to-review")
    expect(page.locator(".stood-in-note")).to_contain_text("Ada")
    expect(page.locator(".rematch-call")).to_have_count(0)

    rematch = ada.post("rematch").raise_for_status().json()["code"]
    page.click('.rematch-call [data-do="rematch"]')
    expect(page).to_have_url(f"{server.url}/#/t/{rematch}")
