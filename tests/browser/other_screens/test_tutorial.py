"""The guided first game."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.visitor import DESKTOP, PHONE

GLOWING = '[data-pointed]:enabled:not([aria-disabled="true"])'

LAYOUT_FAULTS = """(control) => {
    const box = control.getBoundingClientRect();
    const shown = (y) => control.contains(document.elementFromPoint(box.x + box.width / 2, y));
    const words = document.querySelector(".tutor-words");
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Object.entries({
        "the control is covered or cut off": !shown(box.top + 2) || !shown(box.bottom - 2),
        "the words overflow": words.offsetHeight > words.parentNode.offsetHeight - 6,
        "the page scrolls": scrollWidth > innerWidth || scrollHeight > innerHeight,
    }).flatMap(([fault, found]) => (found ? fault : []));
}"""


def obey(page):
    """Press what glows. Returns what that does."""
    control = page.wait_for_selector(GLOWING)
    line = page.get_attribute(".tutor", "data-line")
    assert control.evaluate(LAYOUT_FAULTS) == [], line
    action = control.get_attribute("data-do")
    control.click()
    expect(page.locator(f'.tutor[data-line="{line}"]')).to_have_count(0)
    return action


def obey_until(page, line):
    actions = []
    while page.get_attribute(".tutor", "data-line") != line:
        actions.append(obey(page))
    return actions


@pytest.mark.parametrize(("locale", "size"), [("en-US", PHONE), ("zh-CN", DESKTOP)])
def test_a_newcomer_makes_every_kind_of_move_wins_and_goes_on_to_a_real_game(
    server, visit, locale, size
):
    ada = visit(server.url, locale=locale, size=size)
    page = ada.page
    expect(page.locator(".learn")).to_be_in_viewport(ratio=1)
    page.click(".learn")

    taught = set(obey_until(page, "won"))
    assert taught >= {"buy", "roll", "place", "continue", "stop", "bet", "pass", "cube", "pick"}
    expect(page.locator(".table")).to_have_attribute("data-phase", "over")
    expect(page.locator(".seat-gears")).to_have_text(["21", "5"])
    assert_accessible(page)

    obey(page)
    assert_accessible(page)
    assert len(ada.enter("bots", "Ada").record()["players"]) == 3
    page.click(".bar-home")
    expect(page.locator(".learn-again")).to_be_visible()


def test_a_wrong_tap_gets_a_nudge_and_changes_nothing(server, visit):
    ada = visit(f"{server.url}/#/learn")
    page, nudge = ada.page, ada.page.locator(".tutor-nudge")
    obey_until(page, "place")
    page.wait_for_selector(GLOWING)
    page.locator("button.hand-die").last.click()
    expect(nudge).to_contain_text("No need to pick dice")
    assert obey(page) == "place"
    expect(nudge).to_be_hidden()

    ada.control("stop").click()
    expect(nudge).to_contain_text("Tap the one that glows")
    expect(page.locator(".table")).to_have_attribute("data-phase", "placed")
    assert_accessible(page)
    assert obey(page) == "continue"


def test_the_lesson_outlasts_the_rules_and_a_change_of_language_and_can_be_left(server, visit):
    page = visit(f"{server.url}/#/learn").page
    obey_until(page, "roll")
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("button", name="Close").click()
    page.click("#language")
    expect(page.locator(".tutor")).to_contain_text("掷吧")
    expect(page.locator('[data-seat="1"]')).to_contain_text("老疙瘩")

    page.get_by_role("link", name="退出").click()
    expect(page.locator(".learn")).to_be_visible()
