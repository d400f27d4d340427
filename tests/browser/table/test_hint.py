import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.visitor import DESKTOP, PHONE, play_to_standings
from tests.tables import all_faces, gather, personal_link

ASK = '[data-hint="ask"]'


def ask(visitor):
    visitor.page.click(ASK)
    expect(visitor.page.locator(".hint-options")).to_be_visible()
    return visitor.page.locator(".hint-options tbody tr")


@pytest.mark.parametrize(
    ("locale", "size", "best"), [("en-US", PHONE, "Go on"), ("zh-CN", DESKTOP, "继续")]
)
def test_a_hint_ranks_the_choices_and_a_tap_plays_one(http, visit, locale, size, best):
    (seat,) = gather(http, "Ada", bots=["casual"], rules=all_faces(2, markers=0))
    seat.start_first()
    seat.do("buy", dice=3)
    seat.do("roll")
    seat.do("place", level=2, numbered=2, skulls=0)
    ada = visit(personal_link(seat), locale=locale, size=size)

    rows = ask(ada)
    expect(rows).to_have_count(2)
    expect(rows.first).to_contain_text(best)
    expect(rows.first.locator("td").first).to_have_text("0%")
    expect(ada.page.locator(".hint-why").first).to_contain_text("9")  # The Grim Grin.
    assert_accessible(ada.page)
    rows.first.locator("button").click()
    expect(ada.control("place")).to_be_visible()
    assert [move["do"] for move in seat.record()["moves"][-2:]] == ["continue", "roll"]


def test_among_people_the_host_turns_hints_on_and_the_standings_say_who_asked(http, visit):
    seats = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(5, pot=5))
    seats[0].start_first()
    seats[0].do("buy", dice=3)
    ada, bo = (visit(personal_link(seat)) for seat in seats)
    expect(bo.control("pass")).to_be_visible()
    expect(bo.page.locator(ASK)).to_have_count(0)

    ada.menu().choose("hints", "true")
    ada.page.keyboard.press("Escape")
    jewel = ask(bo).filter(has_text="Final Jewel")
    expect(jewel.locator("td")).to_have_text(["100%", "0%"])
    expect(jewel).to_contain_text("pays 2, averages 2.0")
    expect(bo.page.locator(".hint-source")).to_have_text("Estimated")
    jewel.locator("button").click()

    play_to_standings(ada, bo)
    users = ada.page.locator(".ranking li", has=ada.page.locator(".hints-used"))
    expect(users.locator("bdi")).to_have_text(["Bo"])
