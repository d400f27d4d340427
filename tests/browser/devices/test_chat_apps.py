"""Links that have been through a chat app, and downloads inside one."""

import json
import random
import tomllib

import pytest
from playwright.sync_api import expect

from tests.server.client import play_to_the_end
from tests.tables import all_faces, gather, personal_link

APPENDED = (
    "&utm_source=x",
    "?from=singlemessage&isappinstalled=0",
    "&appinstall=0&s=20",
    "#wechat_redirect",
    "。快来",
    ").",
)
WECHAT = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.49"
)


def inside_wechat(page):
    page.add_init_script(f"Object.defineProperty(navigator, 'userAgent', {{ value: '{WECHAT}' }})")


def finished_game(http):
    seats = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(2, pot=4))
    seats[0].start_first()
    play_to_the_end(seats, random.Random(1))
    return seats[0]


def download(page, address):
    """Pastes an address into a browser."""
    with page.expect_download() as started:
        page.evaluate("address => { location.href = address; }", address)
    return started.value.suggested_filename, started.value.path().read_text(encoding="utf-8")


def test_every_kind_of_link_opens_whatever_is_appended(server, http, visit):
    (host,) = gather(http, "Ada")
    over = finished_game(http)
    shown_at = {
        f"t/{host.code}": ".scene-door",
        f"tv/{host.code}": ".tv-invite",
        f"t/{over.code}/seat/{over.token}": '[data-do="rematch"]',
        f"review/{over.code}": ".review-board",
        "odds?hand=3&board=1,,,,": '.odds [name="hand"] output:text-is("3")',
        "odds": ".odds",
        "rules": ".rulebook",
    }
    start = f"{server.url}/?from=groupmessage&isappinstalled=0#/"
    page = visit(start).page
    for link, shown in shown_at.items():
        for appended in APPENDED:
            page.goto(f"{start}history")
            page.wait_for_selector(".history, .notice [href='#/'].large")
            page.goto(f"{start}{link}{appended}")
            expect(page.locator(shown), link + appended).to_be_visible()


def test_a_damaged_part_is_named_beside_what_was_appended(server, visit):
    page = visit(server.url).page
    for part in ("hand=x", "hnad=3", "Cubes=1", "bo="):
        page.goto(f"{server.url}/#/odds?{part}&utm_source=x")
        expect(page.locator(".notice")).to_contain_text(f"“{part}”")


@pytest.mark.parametrize("file", ["record", "template"])
def test_wechat_gives_links_for_the_file_and_the_seat(server, http, visit, file):
    seat = finished_game(http) if file == "record" else gather(http, "Ada")[0]
    page = visit(personal_link(seat), locale="zh-CN", prepare=inside_wechat).page
    if file == "template":
        page.click(".house-rules summary")
    page.click("a[download]")
    expect(page.get_by_role("dialog")).to_contain_text("浏览器")
    expect(page.locator("#seat-link")).to_be_hidden()
    page.click("dialog summary")
    file_link, seat_link = page.input_value("#file-link"), page.input_value("#seat-link")
    assert seat.token not in file_link + page.url

    browser = visit(server.url).page
    name, text = download(browser, file_link)
    if file == "record":
        assert (name, json.loads(text)) == (f"emerald-skulls-{seat.code}.json", seat.record())
    else:
        assert (name, tomllib.loads(text)["extends"]) == ("house-rules.toml", "standard")
    browser.goto(seat_link)
    expect(browser.locator('[data-do="rematch"], [data-do="start"]')).to_be_visible()


def test_a_page_opened_in_another_browser_says_how_to_bring_the_seat(server, http, visit):
    (seat,) = gather(http, "Ada")
    door = visit(f"{server.url}/#/t/{seat.code}").scene("door")
    expect(door).to_contain_text("My personal link")
