"""The guided first game."""

import pytest
from playwright.sync_api import expect

from emerald_skulls import Game, IllegalMove
from emerald_skulls.rules.ruleset.loading import SHIPPED
from tests.browser.access import assert_accessible
from tests.browser.rest import at_rest
from tests.browser.visitor import DESKTOP, SMALL_PHONE

GLOWING = '[data-pointed]:enabled:not([aria-disabled="true"])'
TELL_ME = '[data-do="show"]'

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


LANDSCAPE = {"width": 844, "height": 390}

RECORD = "async (name) => (await import('./js/screens/tutorial/script.js')).recordOf(name)"


def obey(page):
    """Press what glows, after asking for a quiz's answer. Returns what that does."""
    if page.wait_for_selector(f"{GLOWING}, {TELL_ME}").get_attribute("data-do") == "show":
        page.click(TELL_ME)
    control = page.wait_for_selector(GLOWING)
    line = page.get_attribute(".tutor", "data-line")
    at_rest(page)
    assert control.evaluate(LAYOUT_FAULTS) == [], line
    action = control.get_attribute("data-do")
    control.click()
    expect(page.locator(f'.tutor[data-line="{line}"]')).to_have_count(0)
    return action


def obey_until(page, line):
    actions = []
    while True:
        page.wait_for_selector(f"{GLOWING}, {TELL_ME}")
        if page.get_attribute(".tutor", "data-line") == line:
            return actions
        actions.append(obey(page))


def hurry(page):
    """Shorten the pauses that let a person follow the other players' moves."""
    page.add_init_script(
        "const wait = setTimeout; window.setTimeout = (act, ms) => wait(act, ms < 1500 ? 30 : ms);"
    )


@pytest.mark.parametrize(
    ("ruleset", "locale", "size", "gears"),
    [
        ("standard", "en-US", SMALL_PHONE, "27"),
        ("literal", "en-US", LANDSCAPE, "28"),
        ("literal", "zh-CN", SMALL_PHONE, "28"),
        ("standard", "zh-CN", DESKTOP, "27"),
    ],
)
def test_a_newcomer_makes_every_kind_of_move_wins_and_goes_on_to_a_real_game(
    server, visit, ruleset, locale, size, gears
):
    ada = visit(server.url, locale=locale, size=size, prepare=hurry)
    page = ada.page
    expect(page.locator(".learn")).to_be_in_viewport(ratio=1)
    page.click(".learn")
    ada.choose("ruleset", ruleset)

    taught = set(obey_until(page, "won"))
    assert taught >= {"buy", "roll", "place", "continue", "stop", "bet", "pass", "pick"}
    assert ("cube" in taught) == (ruleset == "standard")
    expect(page.locator(".table")).to_have_attribute("data-phase", "over")
    expect(page.locator(".seat-gears")).to_have_text([gears, "7", "12"])
    assert_accessible(page)

    obey(page)
    assert_accessible(page)
    record = ada.enter("bots", "Ada").record()
    assert (len(record["players"]), record["rules"]["extends"]) == (3, ruleset)
    page.click(".bar-home")
    expect(page.locator(".learn-again")).to_be_visible()


def test_each_lesson_is_legal_under_its_ruleset_and_only_the_standard_one_skips(server, visit):
    page = visit(server.url).page
    for ruleset in SHIPPED:
        record = page.evaluate(RECORD, ruleset)
        assert record["rules"]["extends"] == ruleset
        game = Game.from_record(record)
        assert game.summary()["winners"] == [0]
        assert all(paid.gears == paid.due for turn in game.settlements for paid in turn.payments)

    skipping = page.evaluate(RECORD, "standard")
    skipping["rules"]["extends"] = "literal"
    with pytest.raises(IllegalMove) as refusal:
        Game.from_record(skipping)
    assert refusal.value.code == "level_skipped"


def test_the_pupil_finds_a_bet_unaided_and_is_told_what_a_wrong_one_means(server, visit):
    page = visit(f"{server.url}/#/learn", prepare=hurry).page
    obey_until(page, "bet")
    expect(page.locator("[data-pointed]")).to_have_count(0)
    page.click('[data-on="final_jewel"]')
    expect(page.locator(".tutor-nudge")).to_contain_text("A die reaches the gem")
    expect(page.locator(".slot.taken")).to_have_count(0)
    page.click('[data-on="busted_fowl"]')
    expect(page.locator('[data-on="busted_fowl"] .slot.taken')).to_have_count(2)

    obey_until(page, "bet_teeth")
    page.click('[data-on="final_jewel"]')
    page.click('[data-on="empty_hands"]')
    expect(page.locator("[data-pointed]")).to_have_attribute("data-on", "grim_grin")


def test_a_wrong_tap_gets_a_nudge_and_changes_nothing(server, visit):
    ada = visit(f"{server.url}/#/learn")
    page, nudge = ada.page, ada.page.locator(".tutor-nudge")
    obey_until(page, "place_skip")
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


def test_a_reload_keeps_the_pupils_place_and_leaving_forgets_it(server, visit):
    ada = visit(f"{server.url}/#/learn", prepare=hurry)
    page = ada.page
    ada.choose("ruleset", "literal")
    obey_until(page, "upper_teeth")
    page.reload()
    expect(page.locator(".tutor")).to_have_attribute("data-line", "upper_teeth")
    assert obey_until(page, "chicken") == ["place", "stop"]
    expect(page.locator(".seat-gears")).to_have_text(["2", "5", "0"])

    page.get_by_role("link", name="Leave").click()
    page.click(".learn")
    expect(page.locator(".tutor")).to_have_attribute("data-line", "ruleset")
