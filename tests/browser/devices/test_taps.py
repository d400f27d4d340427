"""Double taps as an iPhone sends them: by touch, a little apart, and each counted as the first."""

import pytest
from playwright.sync_api import expect

from tests.browser.rest import stop_clock
from tests.browser.stage import Stage, bet, buy, roll
from tests.browser.taps import like_ios, spot_on, tap
from tests.tables import gather, personal_link

QUICK = 150


@pytest.fixture
def iphone(visit):
    return lambda url: visit(url, touch=True, prepare=like_ios).page


def shared_device(page):
    """Bo and Cy bet on one device, and Bo has one marker left. The page's timers stand still."""
    stage = Stage(page, ["Ann", "Bo", "Cy"], you=2)
    stage.players[1]["keeper"] = 2
    stage.pace = "together"
    stage.play(buy(0), bet(1, "final_jewel"))
    stop_clock(page)
    return stage


def pick(page, name):
    tap(page, spot_on(page.get_by_role("button", name=name, exact=True)), after_ms=QUICK)


def test_a_double_tap_removes_one_player_and_a_later_tap_the_next(http, iphone):
    host, *_ = gather(http, "Ada", "Bo", "Cy", "Di")
    page = iphone(personal_link(host))
    # Tall enough that the bar with Start covers no row.
    page.set_viewport_size({"width": 390, "height": 1000})
    names = page.locator(".lobby-players bdi")
    x, y = spot_on(page.get_by_role("button", name="Remove Bo"))
    tap(page, (x, y))
    expect(names).to_have_text(["Ada", "Cy", "Di"])
    again = [x - 5, y + 4]
    label_at = "([x, y]) => document.elementFromPoint(x, y).ariaLabel"
    assert page.evaluate(label_at, again) == "Remove Cy"
    tap(page, again, after_ms=QUICK)

    # A key is never stray. Commands are taken in order, so Cy would have gone by then.
    page.get_by_role("button", name="Remove Di").press("Enter")
    expect(names).to_have_text(["Ada", "Cy"])
    tap(page, (x, y))
    expect(names).to_have_text(["Ada"])


@pytest.mark.parametrize("by", ["finger", "key"])
def test_a_double_tap_with_ones_last_marker_does_not_bet_the_next_gamblers(server, iphone, by):
    page = iphone(server.url)
    stage = shared_device(page)
    side = page.locator("button.side").first
    on = side.get_attribute("data-on")

    def press(after_ms):
        page.clock.run_for(after_ms)
        if by == "finger":
            tap(page, spot_on(side), after_ms=after_ms)
        else:
            page.keyboard.press("1")

    pick(page, "Bo")
    press(1000)
    stage.play(bet(1, on)).acknowledge()
    expect(side).to_be_enabled()
    press(QUICK)
    assert stage.sent == [bet(1, on)]
    press(1000)
    assert stage.sent == [bet(1, on), bet(2, on)]


def test_two_gamblers_may_race_to_one_side(server, iphone):
    page = iphone(server.url)
    stage = shared_device(page)
    for name in ("Cy", "Bo"):
        pick(page, name)
        tap(page, spot_on(page.locator('[data-on="busted_fowl"]')), after_ms=QUICK)
    assert stage.sent == [bet(2, "busted_fowl"), bet(1, "busted_fowl")]


def test_quick_taps_on_the_near_edges_of_two_dice_choose_both(server, iphone):
    page = iphone(server.url)
    Stage(page).play(buy(0), roll(0, 2, 2, 2))
    dice = page.locator("button.hand-die")
    left, right = spot_on(dice.nth(0), across=0.85), spot_on(dice.nth(1), across=0.15)
    tap(page, left)
    tap(page, right, after_ms=QUICK)
    expect(page.locator('.hand-die[aria-pressed="true"]')).to_have_count(2)


def test_every_quick_tap_on_a_stepper_counts(server, iphone):
    page = iphone(f"{server.url}/#/odds?hand=3")
    page.wait_for_selector('.odds[aria-busy="false"]')
    more = spot_on(page.locator('[name="cubes"] [data-step="1"]'))
    for _ in range(3):
        tap(page, more, after_ms=QUICK)
    expect(page.locator('[name="cubes"] output')).to_have_text("3")


def test_a_button_that_has_changed_its_meaning_ignores_the_second_tap(server, iphone):
    page = iphone(server.url)
    page.wait_for_selector(".home")
    switch = spot_on(page.locator("#language"), across=0.7)
    tap(page, switch)
    tap(page, switch, after_ms=QUICK)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
