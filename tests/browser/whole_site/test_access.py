"""Players who use only a keyboard, a screen reader, or no colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.rest import wait_for_preloads
from tests.browser.visitor import DESKTOP, PHONE, READY, play_to_standings
from tests.servers import PATIENT, running_server
from tests.tables import all_faces, gather, personal_link

BOTH_LANGUAGES = pytest.mark.parametrize(("locale", "size"), [("en-US", DESKTOP), ("zh-CN", PHONE)])


def tab_to(page, selector):
    page.wait_for_selector(selector, state="attached")
    for _ in range(80):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


@pytest.fixture
def own_server(tmp_path):
    """Its dice don't depend on which tests ran before. Ask for it before `visit`, to outlast it."""
    with running_server(tmp_path, *PATIENT) as server:
        yield server


def test_the_keyboard_alone_plays_from_the_home_page_to_the_standings(own_server, visit):
    ada = visit(own_server.url)
    page, keys = ada.page, ada.page.keyboard
    tab_to(page, '[data-way="bots"]').press("Enter")
    expect(page.locator('dialog [name="name"]')).to_be_focused()
    keys.type("Ada")
    tab_to(page, '[value="options"]').press("Enter")
    tab_to(page, '[name="pace"]').press("ArrowLeft")
    expect(page.locator('[name="pace"][value="live"]')).to_be_checked()
    keys.press("ArrowRight")
    expect(page.locator('[name="pace"][value="relaxed"]')).to_be_checked()
    tab_to(page, '[name="first"]').type("Ada")
    tab_to(page, ".switches summary").press("Enter")
    # More than one cautious turn can pay, so that a bot gets to roll and Ada to bet.
    tab_to(page, '[name="pot"]').type("24\n")
    expect(page.locator(".switches summary .tag")).to_be_visible()
    tab_to(page, '[data-do="start"]').press("Enter")
    ada.control("buy").wait_for()
    keys.press("3")

    bets = 0
    asked = f'.answer{READY}, [data-phase="over"], .standings'
    while "answer" in page.wait_for_selector(asked).get_attribute("class"):
        if ada.control("bet").count() and not bets:
            tab_to(page, '[data-do="bet"]').press("Space")
            expect(page.locator(".slot.taken[title=Ada]:not(.pending)")).to_have_count(1)
            bets += 1
        elif ada.control("sit_out").count() or ada.control("stop").count():
            tab_to(page, '[data-do="sit_out"], [data-do="stop"]').press("Enter")
        else:
            expect(page.locator(".answer:focus")).to_have_count(1)
            keys.press("Enter")

    expect(ada.scene("standings").locator("h1")).to_be_focused()
    assert bets == 1
    tab_to(page, '.standings-next [href="#/"]').press("Enter")
    expect(page.locator(".home")).to_be_visible()


def test_eight_markers_differ_in_shape_even_when_all_initials_are_alike(http, visit):
    seats = gather(http, *(f"Goblin {number}" for number in range(8)))
    seats[0].start_first()
    markers = visit(personal_link(seats[0])).page.locator(".seat-face .marker-shape")
    expect(markers).to_have_count(8)
    assert len(set(markers.evaluate_all("all => all.map((one) => one.getAttribute('d'))"))) == 8


def audit_dialog(page, opener):
    opener.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


@BOTH_LANGUAGES
def test_the_pages_before_a_table_are_accessible(server, visit, locale, size):
    page = visit(server.url, locale=locale, size=size).page
    page.wait_for_selector(".home")
    assert_accessible(page)
    for way in page.locator("button[data-way]").all():
        audit_dialog(page, way)
    for address, shown in {"rules": ".rulebook", "t/AAAAA": ".notice"}.items():
        page.goto(f"{server.url}/#/{address}")
        page.wait_for_selector(f"main {shown}")
        assert_accessible(page)


@BOTH_LANGUAGES
def test_a_table_is_accessible_from_its_door_to_its_standings(server, http, visit, locale, size):
    (bo,) = gather(http, "Bo", pace="relaxed", rules=all_faces(2, pot=4))
    ada = visit(f"{server.url}/#/t/{bo.code}", locale=locale, size=size).reach("door")
    page = ada.page
    assert_accessible(page)
    ada.sit_down("Ada")
    bo.do("configure", first="p2")
    bo.do("make_host", player="p2")
    expect(ada.control("start")).to_be_visible()
    page.click(".switches summary")
    assert_accessible(page)
    audit_dialog(page, page.locator("section:has(.card-spread) .button-row button").first)
    audit_dialog(page, page.locator("#table-menu"))

    ada.start().control("buy").click()
    expect(page.locator(".table")).to_have_attribute("data-phase", "hold")
    bo.do("bet", on="grim_grin")
    bo.do("pass")
    ada.control("roll").click()
    expect(ada.control("place")).to_be_visible()
    assert_accessible(page)
    openers = "[data-tab]:visible, #table-menu, #bar > button:not(#language)"
    for opener in page.locator(openers).all():
        audit_dialog(page, opener)

    wait_for_preloads(page)
    ada.expect_error("WebSocket connection")
    page.context.set_offline(True)
    expect(page.locator(".offline-dialog")).to_be_visible()
    assert_accessible(page)
    page.context.set_offline(False)

    play_to_standings(ada)
    page.click(".standings summary")
    assert_accessible(page)
