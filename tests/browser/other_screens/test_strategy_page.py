import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.visitor import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("locale", "size", "standard", "literal"),
    [
        ("en-US", PHONE, "buy 6 dice", "buy 7 dice"),
        ("zh-CN", PHONE, "买 6 颗", "买 7 颗"),
        ("zh-CN", DESKTOP, "买 6 颗", "买 7 颗"),
    ],
    ids=["en-phone", "zh-phone", "zh-desktop"],
)
def test_the_advice_follows_the_ruleset(server, visit, locale, size, standard, literal):
    ada = visit(server.url, locale=locale, size=size)
    page = ada.page
    page.click('a[href="#/strategy"]')
    for ruleset, maxim in (("standard", standard), ("literal", literal)):
        ada.choose("ruleset", ruleset)
        expect(page.locator('[data-lesson="buy"] .maxim')).to_contain_text(maxim)
        expect(page.locator(".lesson")).to_have_count(8)
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
    assert_accessible(page)


def test_each_example_of_stopping_opens_a_position_where_stopping_is_best(server, visit):
    page = visit(f"{server.url}/#/strategy").page
    examples = page.locator(".may-stop a")
    expect(examples).to_have_count(6)
    for example in examples.all():
        example.click()
        expect(page.locator(".move.best")).to_have_attribute("data-do", "stop")
        page.go_back()


def test_the_examples_of_perfect_play_open_with_the_same_advice(server, visit):
    ada = visit(f"{server.url}/#/strategy")
    page = ada.page
    for name, best in (("No marker", "stop"), ("A marker on", "continue")):
        page.get_by_role("link", name=name).click()
        expect(page.locator(".move.best")).to_have_attribute("data-do", best)
        expect(page.locator(".odds-standings")).to_contain_text("solved")
        page.go_back()
    ada.choose("cubes", "4")
    page.locator('[data-dice="3"] a').first.click()
    expect(page.locator(".move.best")).to_contain_text("3 dice")
    expect(page.locator('[name="cubes"] output')).to_have_text("4")
