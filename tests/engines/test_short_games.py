"""A short game in each of WebKit and Firefox, at a phone's size. Screenshots land in `tmp_path`."""

import socket

import pytest

from tests.browser.visitor import HABITS
from tests.engines.firefox import running_firefox
from tests.engines.webkit import running_webkit
from tests.servers import running_server, wait_until
from tests.tables import gather

ENGINES = {"webkit": running_webkit, "firefox": running_firefox}
READY = ':not(:disabled, [aria-disabled="true"])'
OFFERED = "(css) => [...document.querySelectorAll(css)].map((one) => one.dataset.do)"


@pytest.fixture(scope="module", params=ENGINES)
def browser(request, tmp_path_factory):
    """Its proxy for all but loopback is a port that we hold, and that refuses connections."""
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        folder = tmp_path_factory.mktemp(request.param)
        with ENGINES[request.param](folder, dead_end.getsockname()[1]) as driver:
            yield driver


@pytest.fixture
def server(tmp_path):
    """A server for each game, so that its dice are known and the browser has stored nothing."""
    with running_server(tmp_path) as running:
        yield running


def tap_by_habit(browser):
    offered = browser.call(OFFERED, f"[data-do]{READY}")
    for habit in ("standings", *HABITS):
        if habit in offered and browser.try_tap(f'[data-do="{habit}"]{READY}'):
            return


def move_by_habit(seat):
    seen = seat.look()
    for habit in HABITS:
        if command := next((each for each in seen["legal"] if each["do"] == habit), None):
            seat.send(**command, seq=seen["seq"])
            return


def fits_the_width(browser):
    return browser.call("() => document.documentElement.scrollWidth <= innerWidth")


def test_a_game_against_bots_starts_from_the_home_page(browser, server, tmp_path):
    browser.open(server.url)
    browser.wait_for("[data-way]")
    browser.screenshot(tmp_path / "home.png")
    assert fits_the_width(browser)
    browser.tap('[data-way="bots"]', until='dialog [name="name"]')
    browser.type('dialog [name="name"]', "Ada")
    browser.tap("dialog .primary", until=".scene-table [data-do]")
    browser.screenshot(tmp_path / "table.png")
    assert "Ada" in browser.texts(".scene-table")[0]
    assert fits_the_width(browser)
    assert browser.faults == []


def test_an_invited_friend_plays_to_the_standings_in_chinese(browser, server, tmp_path):
    with server.client() as http:
        (host,) = gather(http, "阿花", pace="relaxed", rules={"extends": "standard", "pot": 12})
        browser.open(f"{server.url}/#/t/{host.code}")
        browser.tap("#language", until='html[lang="zh-Hans"]')
        browser.type('[name="name"]', "Bo")
        browser.tap("form .primary", until=".scene-lobby")
        host.start_first()
        host.do("buy", dice=3)
        browser.wait_for(f'[data-do="bet"][data-on]{READY}')
        browser.screenshot(tmp_path / "table.png")
        assert fits_the_width(browser)

        def step():
            tap_by_habit(browser)
            move_by_habit(host)
            return browser.texts(".scene-standings .ranking li")

        ranking = wait_until(step, 180)
        browser.screenshot(tmp_path / "standings.png")
        moves = host.record()["moves"]
        assert host.look()["summary"]["over"]

    assert {"bet", "buy", "place"} <= {move["do"] for move in moves if move.get("seat") == 1}
    assert sorted(("Bo" in line, "阿花" in line) for line in ranking) == [(0, 1), (1, 0)]
    assert browser.faults == []
