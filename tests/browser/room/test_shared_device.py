"""Ada and her guest Gil share a device, and Bo plays on a phone."""

from playwright.sync_api import expect

from tests.servers import wait_until
from tests.tables import gather, personal_link


def sit_down(http, visit, first):
    seats = gather(http, "Ada", "Bo", pace="together", guests=["Gil"], bots=["casual"])
    shared, phone = (visit(personal_link(seat)).reach("lobby") for seat in seats)
    seats[0].do("configure", first=first)
    seats[0].do("start")
    return shared, phone


def rolls(visitor):
    return sum(move["do"] == "roll" for move in visitor.record()["moves"])


def test_each_device_closes_its_own_bets_and_the_words_say_whose(http, visit):
    shared, phone = sit_down(http, visit, first="p3")
    expect(shared.control("pass")).to_contain_text("for Ada and Gil")
    phone.control("pass").click()
    expect(phone.page.locator(".tray")).to_contain_text("Waiting for \u2068Ada\u2069 and")
    assert rolls(phone) == 0
    shared.control("pass").click()
    wait_until(lambda: rolls(phone))


def test_the_owner_is_told_that_the_guests_would_leave_too(http, visit):
    shared, _ = sit_down(http, visit, first="p1")
    shared.reach("table").menu("leave")
    expect(shared.page.locator('.menu [role="alert"]')).to_contain_text("Gil")
