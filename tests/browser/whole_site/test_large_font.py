"""With the browser's font at 24 px on a small phone, text grows and nothing runs off the side."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.fit import cut_text, off_the_side, overflow, small_text
from tests.server.client import play_to_the_end
from tests.tables import all_faces, gather, personal_link

FONT = 24
SMALLEST_TEXT = FONT * 0.75


def enlarge_font(page):
    """Sets what the browser's own settings do, which media queries follow too."""
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": FONT}})


def faults_of(page, shown):
    page.wait_for_selector(shown)
    faults = [f"{part} is off the side" for part in off_the_side(page)]
    if (across := overflow(page)["across"]) > 0:
        faults.append(f"scrolls {across} px across")
    return [f"{shown}: {fault}" for fault in faults]


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_no_screen_runs_off_the_side_and_the_choices_grow(server, http, visit, locale):
    page = visit(server.url, locale=locale, prepare=enlarge_font).page
    faults = faults_of(page, ".home")
    expect(page.locator("body")).to_have_css("font-size", f"{FONT}px")
    pages = {
        "rules": ".rulebook",
        "odds": ".odds",
        "strategy": ".strategy",
        "history": ".history, .notice",
        "learn": ".tutorial-question",
    }
    for address, shown in pages.items():
        page.goto(f"{server.url}/#/{address}")
        faults += faults_of(page, shown)
    page.click("[data-pointed]")
    faults += faults_of(page, ".tutorial .table")
    faults += small_text(page, SMALLEST_TEXT, ".tutor")
    faults += [f"{text} spills" for text in cut_text(page, ".tutor")]

    seats = gather(http, "Ada", "Old Toadflax", "Cy", pace="relaxed", rules=all_faces(2, pot=4))
    page.goto(personal_link(seats[0]))
    faults += faults_of(page, ".scene-lobby .card-spread .bet-card")
    seats[0].start_first()
    faults += faults_of(page, '[data-do="buy"]')
    for part in (".tray", ".seats", ".info-tabs", ".card-row"):
        faults += small_text(page, SMALLEST_TEXT, part)
    play_to_the_end(seats, random.Random(1))
    faults += faults_of(page, ".standings")
    page.click(".to-review")
    faults += faults_of(page, ".review-board")
    assert not faults, "\n".join(faults)
