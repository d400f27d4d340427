"""What a page fetches and when, and how it recovers when a file does not arrive."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.rest import wait_for_preloads
from tests.browser.visitor import play_until
from tests.server.client import play_to_the_end
from tests.servers import serving_a_copy, wait_until
from tests.tables import all_faces, gather, personal_link

FETCHED = "performance.getEntriesByType('resource').map(one => one.name)"
DOWNLOADED = """performance.getEntriesByType('resource')
    .filter(one => one.transferSize && !one.name.includes('/api/')).map(one => one.name)"""
NOT_FETCHED = "Failed to load resource|dynamically imported module|Could not load"


def wait_for_file(page, path):
    wait_until(lambda: any(name.endswith(path) for name in page.evaluate(FETCHED)))


def seated(http, visit, **options):
    """Ada is a script, and tumbles first. Bo has the table on his phone."""
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed")
    ada.start_first()
    return visit(personal_link(bo), **options)


def test_each_file_is_fetched_once_with_its_version_and_a_return_fetches_none(server, http, visit):
    bo = seated(http, visit)
    expect(bo.page.locator(".table")).to_be_visible()
    wait_for_preloads(bo.page)
    bo.page.wait_for_load_state("networkidle")
    files = bo.page.evaluate(DOWNLOADED)
    assert [name for name in files if not name.startswith(f"{server.url}/v/")] == []
    assert len(set(files)) == len(files) > 0

    bo.page.reload()
    expect(bo.page.locator(".table")).to_be_visible()
    wait_for_file(bo.page, "standings/screen.js")
    assert bo.page.evaluate(DOWNLOADED) == []


@pytest.mark.parametrize("modulepreload", ["true", "false"])
def test_a_screens_files_are_all_asked_for_before_the_first_arrives(server, visit, modulepreload):
    def hold_the_screen(page):
        page.add_init_script(f"DOMTokenList.prototype.supports = () => {modulepreload}")
        page.route("**/screens/rules/screen.js", lambda route: None)

    page = visit(server.url, prepare=hold_the_screen).page
    expect(page.locator('[data-way="host"]')).to_be_visible()
    with page.expect_request("**/screens/rules/pictures.js"), page.expect_request("**/rules.css"):
        page.evaluate("location.hash = '#/rules'")


def test_a_loading_bar_shows_until_a_slow_screen_arrives(server, visit):
    held = []
    bar = "getComputedStyle(document.querySelector('main'), '::before').borderTopWidth"

    def hold_the_screen(page):
        page.route("**/screens/odds/screen.js", lambda route: held.append(route))

    page = visit(server.url, prepare=hold_the_screen).page
    page.click('a[href="#/odds"]')
    expect(page.locator("main")).to_have_attribute("aria-busy", "true")
    wait_until(lambda: page.evaluate(bar) == "4px" and held)
    held[0].continue_()
    expect(page.locator(".home")).to_have_count(0)
    assert page.evaluate(bar) == "0px"


@pytest.mark.parametrize("way", ["invite", "home"])
def test_the_table_is_fetched_while_a_name_is_typed(server, http, visit, way):
    (ada,) = gather(http, "Ada")
    page = visit(f"{server.url}/#/t/{ada.code}" if way == "invite" else server.url).page
    if way == "home":
        page.click('[data-way="host"]')
    page.fill('[name="name"]', "B")
    for path in ("lobby/screen.js", "table/screen.js", "table/table.css", "art/skull.svg"):
        wait_for_file(page, path)


def test_the_standings_need_no_file_that_the_table_has_not_fetched(http, visit):
    (ada,) = gather(http, "Ada", rules=all_faces(2, pot=1))
    ada.do("add_bot", level="casual")
    ada.do("configure", pace="relaxed")
    ada.start_first()
    phone = visit(personal_link(ada)).reach("table")
    wait_for_file(phone.page, "standings/screen.js")
    wait_for_preloads(phone.page)
    play_until(phone.control("standings").or_(phone.scene("standings")).is_visible, phone)
    phone.expect_error("ERR_INTERNET_DISCONNECTED")
    phone.page.context.set_offline(True)
    expect(phone.page.locator(".scene-standings .ranking")).to_be_attached()


def test_a_television_that_lost_the_standings_file_shows_them_when_the_line_is_back(
    server, http, visit
):
    (ada,) = gather(http, "Ada", rules=all_faces(2, pot=1))
    ada.do("start")
    television = visit(
        f"{server.url}/#/tv/{ada.code}",
        prepare=lambda page: page.route("**/standings/screen.js", lambda route: route.abort()),
    ).reach("table")
    television.expect_error(NOT_FETCHED)
    play_to_the_end([ada], random.Random(1))
    television.page.unroute_all()
    expect(television.page.locator(".scene-standings .ranking")).to_be_visible()


@pytest.mark.parametrize("lost", ["js/base/dom.js", "table/screen.js", "table/table.css"])
def test_a_page_that_lost_a_file_comes_back_with_the_line(http, visit, lost):
    probes = []

    def drop(page):
        def refuse_probes(route):
            if route.request.method != "HEAD":
                return route.continue_()
            probes.append(route.request)
            return route.abort()

        page.route(f"**/{lost}", lambda route: route.abort())
        page.route(lambda url: url.endswith("/"), refuse_probes)

    bo = seated(http, visit, prepare=drop)
    bo.expect_error(NOT_FETCHED)
    while len(probes) < 2:
        bo.page.wait_for_event("requestfailed")
    expect(bo.page.locator(".table")).to_have_count(0)
    bo.page.unroute_all()
    expect(bo.page.locator(".table")).to_be_visible()


def test_a_file_that_is_missing_for_good_is_tried_less_and_less_often(server, visit):
    def lose(page):
        page.route("**/home/screen.js", lambda route: route.abort())

    ada = visit(server.url, prepare=lose)
    ada.expect_error(NOT_FETCHED)
    ada.page.wait_for_function("() => history.state?.recovered.pauseMs >= 3000")


def test_pages_left_open_across_an_upgrade_carry_on(tmp_path, visit):
    with serving_a_copy(tmp_path) as server, server.client() as http:
        ada, bo = gather(http, "Ada", "Bo", pace="relaxed")
        phone = visit(personal_link(bo)).reach("lobby")
        television = visit(f"{server.url}/#/tv/{ada.code}").reach("lobby")
        for each in (phone, television):
            each.expect_error(f"{NOT_FETCHED}|WebSocket|Refused to apply style from .*/v/")
            wait_for_file(each.page, "standings/screen.js")
            wait_for_preloads(each.page)

        server.kill()
        with (server.web / "js/base/dom.js").open("a") as module:
            module.write("window.upgraded = true;\n")
        server.start()

        ada.start_first()
        for each in (phone, television):
            expect(each.page.locator(".table")).to_be_visible()
        # The old version has no such screen in hand, so the page moves to the new one.
        phone.page.evaluate("location.hash = '#/history'")
        phone.page.wait_for_function("() => window.upgraded")
        expect(phone.page.locator("main h1")).to_be_visible()
        expect(phone.page.locator("main")).not_to_contain_text("did not load")
