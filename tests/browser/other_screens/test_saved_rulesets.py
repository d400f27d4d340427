import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.lobby.test_house_rules import upload
from tests.browser.saved_rulesets import save, saved, share

MINE = {"extends": "standard", "prices": [0, 2, 4], "bets": {"final_jewel": {"pays": [9, 2]}}}
KEEP = '[data-do="keep-ruleset"]'
DELETE = """async (id) =>
    (await import("./js/parts/rulesets/saved-rulesets.js")).deleteRuleset(id)"""
FILL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
}"""


def test_a_saved_ruleset_is_remembered_and_played_until_it_is_deleted(server, visit):
    ada = visit(server.url)
    mine = save(ada, "我的那盒", MINE)
    ada.page.goto(f"{server.url}#/rules")
    ada.choose("ruleset", mine)
    expect(ada.page.locator(".side", has_text="Final Jewel").first).to_contain_text("92")
    ada.page.goto(server.url)
    title = {"en": "我的那盒", "zh": "我的那盒"}
    assert ada.enter("solo", "Ada").record()["rules"] == MINE | {"title": title}
    ada.page.evaluate(DELETE, mine)
    ada.page.goto(server.url)
    ada.page.click('[data-way="solo"]')
    expect(ada.page.locator('[name="ruleset"]:checked')).to_have_value("standard")


def test_the_odds_follow_a_saved_ruleset_which_another_browser_lacks(server, visit):
    ada = visit(server.url)
    mine = save(ada, "Mine", MINE)
    ada.page.goto(f"{server.url}#/odds")
    ada.control("setup").click()
    with ada.page.expect_response(
        lambda got: '"prices"' in (got.request.post_data or "") and got.url.endswith("odds")
    ) as asked:
        ada.choose("ruleset", mine)
    assert len(asked.value.json()["moves"]) == len(MINE["prices"])
    expect(ada.control("setup")).to_contain_text("Mine")
    expect(visit(ada.page.url).page.locator("h1")).to_have_text("This ruleset is not saved here")


def test_ten_long_names_fit_a_phone(server, visit):
    ada = visit(server.url)
    last = [save(ada, f"{number}{'W' * 59}", MINE) for number in range(10)][-1]
    ada.page.click('[data-way="solo"]')
    ada.choose("ruleset", last)
    for part in ("dialog", ".saved-rulesets .choice-tabs"):
        assert ada.page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth")
    assert_accessible(ada.page)


def test_a_link_shows_what_differs_and_is_kept_beside_a_namesake(server, visit):
    name = "<img src=x>盒"
    ada = visit(server.url)
    link = share(ada, name, MINE)
    expect(ada.page.locator(".qr-code")).to_be_visible()
    bo = visit(server.url)
    own = {"extends": "literal"}
    save(bo, name, own)
    bo.page.goto(link)
    expect(bo.page.locator(".shared-ruleset h1")).to_have_text(name)
    expect(bo.page.locator(".differences dd")).to_have_text(
        [
            "1 gear→2 gears",
            "3 gears→4 gears",
            "6 gears→not for sale",
            "10 gears→not for sale",
            "pays 2, 1→pays 9, 2",
        ]
    )
    assert_accessible(bo.page)
    assert saved(bo) == {name: own}
    bo.page.fill('[name="ruleset-name"]', name)
    bo.page.click(KEEP)
    expect(bo.page.locator(".kept")).to_be_visible()
    assert saved(bo) == {name: own, f"{name} (2)": MINE}


@pytest.mark.parametrize(("locale", "said"), [("en-US", "cut off"), ("zh-CN", "被截断")])
def test_a_link_that_is_cut_off_says_so(server, visit, locale, said):
    ada = visit(server.url, locale=locale)
    ada.expect_error("422")
    ada.page.goto(share(ada, "Mine", MINE)[:-10])
    expect(ada.page.locator(".notice")).to_contain_text(said)


def test_a_guest_keeps_a_tables_rules_and_hears_if_the_storage_is_full(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url).sit_down("Bo")
    upload(ada.page, b"markers = 1")
    bo.page.click(KEEP)
    bo.page.reload()
    expect(bo.page.locator(".kept")).to_be_visible()
    assert saved(bo) == {"House rules": {"extends": "standard", "markers": 1}}
    ada.page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    ada.page.click(KEEP)
    expect(ada.page.locator(".house-rules .refusal")).to_contain_text("full or blocked")


def test_the_odds_page_is_silent_on_pieces_that_the_rules_lack(server, visit):
    ada = visit(server.url)
    bare = save(ada, "Bare", MINE | {"cube_supply": 0, "markers": 0})
    ada.page.goto(f"{server.url}#/odds?rules={bare}&board=,,,44,&hand=1")
    expect(ada.page.locator(".odds-why")).to_be_visible()
    assert not re.search("cube|marker", ada.page.text_content("main"), re.IGNORECASE)
    ada.page.click(".odds-scores summary")
    ada.choose("players", 2)
    expect(ada.page.get_by_text("Wins is the chance")).to_be_attached()
    assert not re.search("cube|marker", ada.page.text_content("main"), re.IGNORECASE)
