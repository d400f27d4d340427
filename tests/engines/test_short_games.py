"""A short game in each of WebKit and Firefox, at a phone's size."""

from tests.browser.visitor import HABITS
from tests.servers import wait_until
from tests.tables import all_faces, gather

TUMBLING = tuple(habit for habit in HABITS if habit not in ("bet", "pass"))
READY = ':not(:disabled, [aria-disabled="true"])'
OFFERED = "(css) => [...document.querySelectorAll(css)].map((one) => one.dataset.do)"


def tap_by_habit(browser, habits):
    offered = browser.call(OFFERED, f"[data-do]{READY}")
    for habit in habits:
        # Cautious tumblers chicken out, so this bet pays, and soon empties the pot.
        side = '[data-on="busted_fowl"]' if habit == "bet" else ""
        if habit in offered and browser.try_tap(f'[data-do="{habit}"]{side}{READY}'):
            return


def move_by_habit(seat):
    """Never bets, so that the first turn leaves gears in the pot."""
    seen = seat.look()
    for habit in (*TUMBLING, "pass"):
        if command := next((each for each in seen["legal"] if each["do"] == habit), None):
            seat.send(**command, seq=seen["seq"])
            return


def play_until(selector, browser, host, habits):
    def step():
        if found := browser.texts(selector):
            return found
        tap_by_habit(browser, habits)
        move_by_habit(host)
        return None

    return wait_until(step, 240)


def fits_the_width(browser):
    return browser.measure("() => document.documentElement.scrollWidth <= innerWidth")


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
        (host,) = gather(http, "阿花", pace="relaxed", rules=all_faces(2, pot=7))
        browser.open(f"{server.url}/#/t/{host.code}")
        browser.tap("#language", until='html[lang="zh-Hans"]')
        browser.type('[name="name"]', "Bo")
        browser.tap("form .primary", until=".scene-lobby")
        host.do("configure", first="p2")
        host.do("start")
        play_until(f'[data-do="bet"][data-on]{READY}', browser, host, TUMBLING)
        browser.screenshot(tmp_path / "table.png")
        assert fits_the_width(browser)
        ranking = play_until(".scene-standings .ranking li", browser, host, ("standings", *HABITS))
        browser.screenshot(tmp_path / "standings.png")
        moves = host.record()["moves"]
        assert host.look()["summary"]["over"]

    assert {"bet", "buy", "place"} <= {move["do"] for move in moves if move.get("seat") == 1}
    assert sorted(("Bo" in line, "阿花" in line) for line in ranking) == [(0, 1), (1, 0)]
    assert browser.faults == []
