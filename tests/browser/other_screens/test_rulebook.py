import pytest
from playwright.sync_api import expect

from tests.browser.rest import at_rest


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_the_rules_show_every_card_and_mark_our_own_as_ours(server, visit, locale):
    page = visit(f"{server.url}/#/rules", locale=locale).page
    expect(page.locator("#rules-cards .bet-card")).to_have_count(16)
    expect(page.locator("#rules-cards h3 .origin")).to_have_text(["†", "‡", "‡", "‡"])
    expect(page.locator(".opposition-card")).to_have_count(10)
    assert at_rest(page).evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_rules_follow_the_chosen_ruleset(server, visit):
    reader = visit(f"{server.url}/#/rules")
    expect(reader.page.locator("#rules-skull")).to_contain_text("You may skip levels")
    setup = reader.page.locator("#rules-setup")
    expect(setup).to_contain_text("80 gears for 1–2 players, 120 for 3, 160 for 4,")
    reader.choose("ruleset", "literal")
    expect(setup).to_contain_text("6 players, 280 for 7, and 320 for 8.")
    expect(reader.page.locator("#rules-skull")).to_contain_text("You may not skip a level")


def test_the_tables_own_rules_open_over_a_game_without_leaving_it(server, visit):
    ada = visit(server.url).enter("solo", "Ada", lobby=True)
    ada.page.click(".switches summary")
    ada.choose("tie_break", "cubes")
    ada.start().page.get_by_role("button", name="Rules").click()

    rules = ada.page.get_by_role("dialog", name="How to play")
    rules.get_by_role("button", name="Winning").click()
    expect(rules.get_by_text("In a tie, the most cubes win")).to_be_in_viewport()
    rules.get_by_role("button", name="Close").click()
    ada.control("buy").click()
    expect(ada.control("roll")).to_be_visible()
