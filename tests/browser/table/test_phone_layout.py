"""What a phone shows of a full table, and how large. One page is resized to each screen."""

import pytest
from playwright.sync_api import expect

from emerald_skulls.table.names import GOBLINS
from tests.browser.fit import cut_text, hidden_parts, overflow, share_covered, small_text
from tests.browser.rest import at_rest, stop_clock
from tests.browser.stage import Stage, bet, buy, place, plain, roll

SCREENS = [(375, 553), (390, 664), (390, 844), (553, 375), (844, 390), (932, 430)]
ADVANCED = {"cards": ["J1", "D1", "O1", "O4"]}
LONG_NAMES = {
    "en-US": [
        f"{first} Mudworthington".ljust(20, "s")
        for first in ("Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    ],
    "zh-CN": [f"{surname}家那位最爱吃麻辣火锅的哥布林大王陛下啊" for surname in "赵钱孙李周吴郑王"],
}
HOSTING_NEWCOMERS = {"host": 0, "newcomers": [2, 6], "hints": {"allowed": True, "used": []}}
ALWAYS = ".seat, .seat-face, .seat-gears, .plaque text, .pot, [data-tab], .prompt, .side"
WHEN_THERE = ".hand-die, .answer, .countdown, .hint-button, .gambler-picker button, .recap:visible"

# The room that the skull leaves empty above itself, as a share of the screen's height.
EMPTY_ABOVE = """() => {
    const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
    return (top(".skull > image") - top(".skull-area")) / innerHeight;
}"""


def rich_first_round():
    """Seat 0 wins gears and a cube, the others bust, and seat 0 is to buy again."""
    yield from (buy(0), bet(1, "all_or_nothing"), bet(2, "all_or_nothing"))
    yield from (roll(0, 3, 4, 4), place(0, 3, 1), plain(0, "continue"))
    yield from (roll(0, 4, 4), place(0, 4, 2))
    for seat in range(1, 8):
        yield from (buy(seat), roll(seat, 5, 1, 1), place(seat, 5, 1))


def faults_on_each_screen(page, moment):
    faults = []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found = [
            *hidden_parts(page, f"{ALWAYS}, {WHEN_THERE}"),
            *small_text(page),
            *(f"{text} spills" for text in cut_text(page, ".answer")),
            *(f"scrolls {by} px {way}" for way, by in overflow(page).items() if by > 0),
        ]
        if (empty := at_rest(page).evaluate(EMPTY_ABOVE)) > 0.08:
            found.append(f"{empty:.0%} of the screen is empty above the skull")
        faults += [f"{moment}, {width} x {height}: {fault}" for fault in found]
    return faults


@pytest.mark.parametrize("locale", LONG_NAMES)
def test_a_full_table_shows_at_once_in_readable_text(visit, server, locale):
    page = visit(server.url, locale=locale).page
    stage = Stage(page, LONG_NAMES[locale], you=0, rules=ADVANCED)
    stage.players[3]["online"] = False
    stage.players[4]["stand_in"] = "normal"
    stage.players[5]["bot"] = "normal"
    stage.room = HOSTING_NEWCOMERS

    stage.play(*rich_first_round())
    expect(page.locator(".side")).to_have_count(8)
    expect(page.locator(".answer")).to_have_count(5)
    expect(page.locator(".recap")).to_be_visible()
    expect(page.locator(".hint-button")).to_have_count(2)
    faults = faults_on_each_screen(page, "the buy")

    stage.you, stage.room = 1, HOSTING_NEWCOMERS | {"host": 1}
    stage.play(buy(0, 6), bet(2, "all_or_nothing"), bet(3, "all_or_nothing"), ms_left=60_000)
    expect(page.locator('[data-do="bet"]:enabled').first).to_be_visible()
    expect(page.locator(".hint-button")).to_have_count(2)
    faults += faults_on_each_screen(page, "a gambler's hold")

    stage.you, stage.pace, stage.room = 0, "together", HOSTING_NEWCOMERS
    for guest in stage.players[1:]:
        guest |= {"keeper": 0, "stand_in": None, "bot": None}
    stage.play()
    expect(page.locator(".gambler-picker button")).to_have_count(7)
    faults += faults_on_each_screen(page, "one device")

    stage.play(roll(0, 1, 1, 2, 3, "skull", "skull"))
    expect(page.locator('[data-do="place"]')).to_have_count(5)
    expect(page.locator('[data-do="cube"]')).to_have_count(1)
    faults += faults_on_each_screen(page, "five placements")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("locale", "away", "bot"), [("en-US", "Away", "Bot"), ("zh-CN", "离线", "代打")]
)
def test_eight_seats_keep_their_names_whole_and_say_who_is_absent(visit, server, locale, away, bot):
    page = visit(server.url, locale=locale).page
    stage = Stage(page, GOBLINS[locale[:2]])
    stage.players[3]["online"] = False
    stage.players[4]["stand_in"] = "normal"
    stage.players[5]["bot"] = "normal"
    stage.play()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert cut_text(page, ".seat-name bdi") == []
        expect(page.locator(".seat-absence:visible")).to_have_text([away, bot])
        expect(page.locator('[data-seat="5"] .seat-bot')).to_be_visible()


@pytest.mark.parametrize("count", [2, 8])
def test_a_newcomers_badge_leaves_their_goblin_in_sight(visit, server, count):
    page = visit(server.url, locale="zh-CN").page
    stage = Stage(page, GOBLINS["zh"][:count])
    stage.room = {"newcomers": [1]}
    stage.play()
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert share_covered(page, '[data-seat="1"] .seat-face', ".newcomer-badge") < 0.1


def test_the_purses_tab_has_long_names_whole_on_the_smallest_phone(visit, server):
    page = visit(server.url, size={"width": 375, "height": 553}).page
    Stage(page, LONG_NAMES["en-US"]).play()
    page.click('[data-tab="players"]')
    expect(page.locator("dialog .seat-name")).to_have_text(LONG_NAMES["en-US"])
    assert cut_text(page, "dialog .seat-name bdi") == []


def test_markers_have_a_goblin_of_their_own_and_no_initial(visit, server):
    page = visit(server.url, locale="zh-CN").page
    Stage(page, [f"阿{name}" for name in "杰花明美强丽军芳"]).play()
    goblins = page.locator(".seat-face .marker-goblin:visible")
    expect(goblins).to_have_count(8)
    assert len(set(goblins.evaluate_all("all => all.map((one) => one.innerHTML)"))) == 8
    expect(page.locator(".marker text")).to_have_count(0)


def test_a_busts_banner_ends_when_the_next_turn_begins(visit, server):
    stage = Stage(visit(server.url).page)
    stage.play(buy(0), roll(0, 4, 1, 1), place(0, 4, 1), plain(0, "continue"))
    stop_clock(stage.page)
    stage.play(roll(0, 1, 2))
    expect(stage.page.locator(".moment.bust")).to_be_visible()
    stage.play(buy(1))
    expect(stage.page.locator(".moment")).to_have_count(0)


def test_on_a_laptop_a_newcomers_badge_does_not_break_their_name(visit, server):
    page = visit(server.url, size={"width": 1280, "height": 720}).page
    stage = Stage(page, ["Ann", "Bartholomew"])
    stage.room = HOSTING_NEWCOMERS | {"newcomers": [1]}
    stage.play(buy(0))
    expect(page.locator(".seat .newcomer-badge")).to_be_visible()
    names = at_rest(page).locator(".seat-name bdi")
    short, long = names.evaluate_all("all => all.map((name) => name.offsetHeight)")
    assert long == short


def test_on_a_laptop_the_pots_label_has_a_plate_over_the_backdrop(visit, server):
    page = visit(server.url, size={"width": 1366, "height": 768}).page
    Stage(page, ["Ann", "Bo"]).play(buy(0))
    expect(page.locator(".pot figcaption")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
