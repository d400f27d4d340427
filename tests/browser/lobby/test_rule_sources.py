"""The lobby's choices and the house rules never silently discard each other."""

from playwright.sync_api import expect

from tests.browser.lobby.test_house_rules import upload
from tests.browser.saved_rulesets import save

ONE_BET = b"[bets.final_jewel]\npays = [9, 2]"
DICE_CARDS = ["D1", "D2", "D3", "D4"]


def host_with(server, visit, **choices):
    ada = visit(server.url).enter("host", "Ada")
    for name, value in choices.items():
        ada.choose(name, value)
    return ada


def test_a_file_keeps_the_ruleset_the_cards_and_the_length(server, visit):
    ada = host_with(server, visit, ruleset="literal", cards="dice", length="short")
    upload(ada.page, ONE_BET)
    expect(ada.page.locator(".differences")).to_contain_text("pays 9, 2")
    expect(ada.page.locator(".overlaid")).to_contain_text("Ruleset: Literal")
    expect(ada.page.locator(".replaced")).to_have_count(0)
    assert ada.start().record()["rules"] == {
        "extends": "literal",
        "cards": DICE_CARDS,
        "pot": 120,
        "bets": {"final_jewel": {"pays": [9, 2]}},
    }


def test_a_files_switches_outlast_other_rulesets_a_reload_and_another_host(server, visit):
    ada = host_with(server, visit)
    bo = visit(ada.page.url).sit_down("Bo")
    upload(ada.page, b"pot = 50\nskip_levels = false")
    expect(ada.page.locator(".based-on")).to_contain_text("50 gears")
    ada.choose("ruleset", "literal")
    expect(bo.page.locator('[name="ruleset"][value="literal"]')).to_be_checked()
    ada.menu("make_host", player="Bo")
    expect(bo.control("start")).to_be_visible()
    bo.page.reload()
    bo.choose("ruleset", "standard")
    rules = bo.start().record()["rules"]
    assert rules == {"extends": "standard", "pot": 50, "skip_levels": False}


def test_the_host_is_told_what_a_file_replaces_and_can_put_it_back(server, visit):
    ada = host_with(server, visit, cards="dice", length="long")
    upload(ada.page, b'pot = 50\ncards = ["O1", "O2", "O3", "O4"]\nmarkers = 1')
    expect(ada.page.locator(".replaced li")).to_contain_text(
        ["you chose “Dice”, and it is now “Outcomes”", "you chose “Long”, and it is now “50 gears”"]
    )
    ada.page.click(".replaced button")
    expect(ada.page.locator(".overlaid")).to_contain_text("The pot: Long")
    rules = ada.start().record()["rules"]
    assert rules == {"extends": "standard", "cards": DICE_CARDS, "pot": 120, "markers": 1}


def test_one_saved_ruleset_leaves_nothing_behind_in_the_next(server, visit):
    ada = visit(server.url)
    first = save(ada, "First", {"extends": "literal", "pot": 50, "markers": 1})
    second = save(ada, "Second", {"extends": "standard", "prices": [0, 2]})
    ada.enter("host", "Ada").choose("cards", "dice")
    for ruleset in (first, second):
        ada.choose("ruleset", ruleset)
    assert ada.start().record()["rules"] == {
        "extends": "standard",
        "title": {"en": "Second", "zh": "Second"},
        "cards": DICE_CARDS,
        "prices": [0, 2],
    }


def test_removing_the_house_rules_keeps_the_hosts_choices(server, visit):
    ada = host_with(server, visit, ruleset="literal", cards="dice")
    upload(ada.page, ONE_BET)
    ada.page.get_by_role("button", name="Remove the house rules").click()
    assert ada.start().record()["rules"] == {"extends": "literal", "cards": DICE_CARDS}
