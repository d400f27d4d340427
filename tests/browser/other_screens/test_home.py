import pytest
from playwright.sync_api import expect

from emerald_skulls.rules.ruleset.loading import SHIPPED
from emerald_skulls.server.tables.codes import CODE_LETTERS
from tests.browser.visitor import DESKTOP, SMALL_PHONE


def join(visitor, code, name):
    visitor.page.click('[data-way="join"]')
    visitor.page.fill('[name="code"]', code)
    visitor.page.fill('[name="name"]', name)
    visitor.page.press('[name="name"]', "Enter")
    return visitor


def test_the_browsers_language_comes_first_and_a_switch_is_remembered(server, visit):
    page = visit(server.url, locale="zh-TW").page
    expect(page.locator("h1")).to_have_text("翡翠骰骨")
    page.click("#language")
    page.reload()
    expect(page.locator("h1")).to_have_text("Emerald Skulls")
    expect(page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_the_main_ways_in_need_no_scrolling_and_no_ruleset(server, visit, size, locale):
    page = visit(server.url, size=size, locale=locale).page
    for way in ("solo", "bots", "host", "join"):
        expect(page.locator(f'[data-way="{way}"] strong')).to_be_in_viewport(ratio=1)
    expect(page.locator('a[href="#/daily"] strong')).to_be_in_viewport(ratio=1)
    expect(page.locator('[name="ruleset"]')).to_have_count(0)


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_every_way_to_start_shows_the_rulesets_on_a_small_phone(server, visit, locale):
    page = visit(server.url, size=SMALL_PHONE, locale=locale).page
    for way in ("solo", "bots", "host", "together", "tv"):
        page.click(f'[data-way="{way}"]')
        expect(page.locator('dialog fieldset:has([name="ruleset"])')).to_be_in_viewport(ratio=1)
        expect(page.locator("form .primary")).to_be_in_viewport(ratio=1)
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("locale", "about"), [("en-US", "Plays to win"), ("zh-CN", "只为赢而走")])
def test_five_levels_and_how_the_chosen_one_plays_fit_a_small_phone(server, visit, locale, about):
    ada = visit(server.url, size=SMALL_PHONE, locale=locale)
    ada.page.click('[data-way="bots"]')
    ada.choose("level", "master")
    levels = ada.page.locator('dialog fieldset:has([name="level"])')
    expect(levels.locator("label")).to_have_count(5)
    expect(levels.locator(".hint")).to_contain_text(about)
    expect(ada.page.locator("form .primary")).to_be_in_viewport(ratio=1)
    assert levels.locator(".choice-tabs").evaluate("row => row.scrollWidth <= row.clientWidth")


def test_a_ruleset_says_whether_levels_can_be_skipped_and_how_long_these_players_need(
    server, visit
):
    ada = visit(server.url)
    ada.page.click('[data-way="bots"]')
    standard, literal = (ada.page.locator(f'label:has([value="{name}"])') for name in SHIPPED)
    expect(standard).to_contain_text("Levels can be skipped")
    expect(literal).to_contain_text("One level at a time")
    expect(standard).to_contain_text("about 8 minutes")
    expect(literal).to_contain_text("about 20 minutes")
    ada.choose("bots", 7)
    expect(standard).to_contain_text("about 15 minutes")


def test_the_chosen_ruleset_is_remembered_and_played(server, visit):
    ada = visit(server.url)
    ada.page.click('[data-way="bots"]')
    ada.choose("ruleset", "literal")
    ada.page.reload()
    assert ada.enter("solo", "Ada").record()["rules"]["extends"] == "literal"


def test_one_way_stands_out_the_lesson_at_first_and_then_the_last_one_played(server, visit):
    ada = visit(server.url)
    standing_out = ada.page.locator(".home .primary, .home .suggested")
    expect(standing_out).to_have_attribute("href", "#/learn")
    ada.enter("solo", "Ada").page.click(".bar-home")
    expect(standing_out).to_have_attribute("data-way", "solo")


def test_the_home_page_leads_back_to_an_unfinished_game(server, visit):
    ada = visit(server.url).enter("bots", "Ada")
    code = ada.code
    ada.page.click(".bar-home")
    ada.page.get_by_role("link", name="Back to your table").click()
    assert ada.reach("table").code == code


@pytest.mark.parametrize(
    "retype",
    [
        lambda code, link: " ".join(code.lower()),
        lambda code, link: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        lambda code, link: f"快来玩 {link} 等你",
    ],
    ids=["spaced lower case", "full width", "a chat message"],
)
def test_a_code_joins_however_it_is_typed(server, visit, retype):
    ada = visit(server.url).enter("host", "Ada")
    join(visit(server.url), retype(ada.code, ada.page.url), "Bo").reach("lobby")
    expect(ada.page.locator(".lobby-players bdi")).to_have_text(["Ada", "Bo"])


def test_no_two_characters_of_a_code_look_alike():
    look_alikes = ("0ODQ", "1IL", "2Z", "5S", "6G", "8B")
    assert [alike for alike in look_alikes if len(set(alike) & set(CODE_LETTERS)) > 1] == []


def test_a_refusal_is_shown_in_the_form_in_the_players_language(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    twin = visit(server.url, locale="zh-CN")
    twin.expect_error("status of 409")
    join(twin, ada.code, "Ada")
    expect(twin.page.get_by_role("alert")).to_have_text("这一桌已经有人叫「Ada」了。")


def test_a_link_to_no_table_says_so(server, visit):
    page = visit(f"{server.url}/#/t/AAAAA").page
    expect(page.locator(".notice")).to_contain_text("No table has that code")


def test_the_first_page_is_small_and_asks_no_other_host(server, visit):
    page = visit(server.url).page
    expect(page.locator(".start-tile")).to_have_count(7)
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate(
        "performance.getEntries().filter(one => 'transferSize' in one).map(one => one.toJSON())"
    )
    assert all(entry["name"].startswith(server.url) for entry in fetched)
    assert 0 < sum(entry["transferSize"] for entry in fetched) < 200_000
