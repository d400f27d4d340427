import re

import pytest
from playwright.sync_api import expect

from emerald_skulls.coach import position_input
from tests.browser.access import assert_accessible
from tests.browser.visitor import DESKTOP, PHONE


@pytest.fixture
def odds(server, visit):
    def open_at(query="", **options):
        visitor = visit(f"{server.url}/#/odds?{query}", **options)
        visitor.expect_error("status of 422")
        return visitor

    return open_at


def tap(page, *selectors):
    for selector in selectors:
        page.click(selector)


def roll(page, *faces):
    tap(page, *(f'[data-face="{face}"]' for face in faces))


def moves(page):
    return page.locator('.odds[aria-busy="false"] button.move')


def heading(page):
    return page.locator('.odds[aria-busy="false"] .odds-answer h2')


def test_a_position_tapped_in_shows_each_move_and_bet_and_survives_a_reload(server, visit):
    ada = visit(server.url)
    ada.expect_error("status of 422")
    page = ada.page
    tap(page, 'a[href="#/odds"]', '[data-level="4"] .level-band', '[data-level="4"] [data-add="4"]')
    tap(page, '[name="hand"] [data-step="1"]')
    for _ in range(2):
        expect(moves(page)).to_have_text([re.compile(r"Go on.*5\.0.*67%"), re.compile(r"4\.0.*0%")])
        expect(page.locator('[data-on="empty_n_shiny"] .meter')).to_have_text("33%")
        assert page.url.endswith("#/odds?rules=standard&board=,,,44,&hand=1")
        page.reload()


def test_a_whole_turn_is_followed_by_taps_and_each_step_can_be_taken_back(odds):
    ada = odds()
    page = ada.page
    moves(page).filter(has_text="3 dice").click()
    roll(page, 4, 4, 1)
    expect(moves(page).first).to_be_in_viewport(ratio=1)
    moves(page).filter(has_text="Eyes").first.click()
    ada.control("continue").click()
    roll(page, "skull")
    moves(page).filter(has_text="Double out").click()
    expect(heading(page)).to_have_text("Double out")
    expect(page.locator('[data-on="empty_n_shiny"]')).to_contain_text("Wins")
    ada.control("cash").click()
    expect(heading(page)).to_contain_text("How many dice?")

    page.go_back()
    expect(heading(page)).to_have_text("Double out")
    for words in ("Tap a move", "Roll 1 die", "Go on, or stop?", "Tap a move", "Roll 3 dice"):
        ada.control("undo").click()
        expect(heading(page)).to_contain_text(words)


def test_a_bust_leads_to_a_new_turn_with_the_cubes_kept(odds):
    ada = odds("board=,,,44,&hand=1&cubes=1&roll=1")
    ada.control("bust").click()
    expect(heading(ada.page)).to_have_text("Bust")
    ada.control("new-turn").click()
    expect(ada.page).to_have_url(re.compile(r"\?rules=standard&cubes=1$"))


def test_the_ruleset_and_the_cards_change_the_answer(odds):
    ada = odds("hand=3&roll=445")
    expect(moves(ada.page)).to_have_count(3)
    ada.control("setup").click()
    ada.choose("ruleset", "literal")
    ada.choose("cards", "outcomes")
    assert_accessible(ada.page)
    ada.page.get_by_role("button", name="Done").click()
    expect(moves(ada.page)).to_have_text([re.compile("Bust")])
    expect(ada.page.locator('[data-on="flat_bust"] .meter')).to_have_text("100%")
    assert "rules=literal&cards=O1,O2,O3,O4" in ada.page.url


@pytest.mark.parametrize(
    ("locale", "reason"), [("en-US", "Level 2 is empty"), ("zh-CN", "第 2 层是空的")]
)
def test_an_impossible_position_is_explained_until_it_is_mended(odds, locale, reason):
    page = odds("rules=literal&board=1,,3,,&hand=2", locale=locale).page
    expect(page.locator(".refusal")).to_contain_text(reason)
    expect(page.locator(".move, .odds-chances")).to_have_count(0)
    assert_accessible(page)
    tap(page, '[data-level="2"] [data-add="skull"]')
    expect(moves(page)).to_have_count(2)


def test_every_flaw_has_its_words_and_figures_in_the_page(odds):
    catalog = "./js/base/locales/en/screens/odds.js"
    words = odds().page.evaluate(f"import('{catalog}').then((file) => file.default)")
    for why, message in position_input.EXPLANATIONS.items():
        figures = [set(re.findall(r"{\w+}", each)) for each in (message, words[f"odds.flaw.{why}"])]
        assert figures[0] == figures[1]


def test_a_mangled_address_names_the_part_that_cannot_be_read(server, odds):
    page = odds().page
    for part in ("board=1,2", "hand=x", "roll=6", "rules=constructor", "cards=S1,S1,S2,Z9", "han="):
        page.goto(f"{server.url}/#/odds?cubes=1&{part}")
        expect(page.locator(".notice")).to_contain_text(f"“{part}”")
    page.get_by_role("link", name="Start with an empty board").click()
    expect(moves(page)).to_have_count(5)


def test_an_unanswered_question_can_be_asked_again(odds):
    ada = odds("hand=3", prepare=lambda page: page.route("**/api/odds", lambda ask: ask.abort()))
    ada.expect_error("ERR_FAILED")
    expect(heading(ada.page)).to_have_text("No answer")
    ada.page.unroute("**/api/odds")
    ada.control("retry").click()
    expect(heading(ada.page)).to_contain_text("Roll 3 dice")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_fullest_hand_fits_the_screen_and_is_accessible(odds, size):
    page = odds("hand=7&cubes=12&roll=11111s", size=size).page
    expect(heading(page)).to_contain_text("Roll 7 dice")
    assert_accessible(page)
    roll(page, "skull")
    expect(moves(page).first).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


@pytest.mark.parametrize("size", [(1280, 800), (360, 640), (1000, 700), (1920, 1080)])
def test_a_click_on_a_part_of_the_skull_enters_that_part(odds, size):
    page = odds(size={"width": size[0], "height": size[1]}).page
    # Points of art/skull.svg: the gem, an eye, the nose's tip, and each row of teeth.
    parts = {5: (200, 74), 4: (122, 178), 3: (200, 205), 2: (200, 324), 1: (200, 374)}
    on_screen = """(skull, [x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(skull.getScreenCTM());
        return [point.x, point.y];
    }"""
    board = [""] * 5
    for level, point in parts.items():
        page.mouse.click(*page.locator(".skull-editor .skull").evaluate(on_screen, list(point)))
        board[level - 1] = str(level)
        expect(page).to_have_url(re.compile(f"board={','.join(board)}$"))


def test_the_scores_are_entered_and_carry_on_to_the_next_turn(odds):
    ada = odds("board=,,,44,&hand=1&roll=")
    page = ada.page
    expect(heading(page)).to_contain_text("Roll 1 die")
    tap(page, ".odds-scores summary")
    ada.choose("players", "2")
    for seat, gears in enumerate(("30", "28")):
        field = page.locator(f'.score-row[data-seat="{seat}"] [name="gears"]')
        field.fill(gears)
        field.blur()
    page.select_option('[name="marker"]', "busted_fowl")
    for _ in range(2):
        expect(page.locator('.odds[aria-busy="false"] .odds-standings')).to_contain_text(
            "solved. The pot holds 22."
        )
        assert page.url.endswith("&purses=30,28&bet_markers=1.busted_fowl")
        expect(page.locator(".odds-gambler")).to_contain_text("Player B")
        page.reload()
    expect(heading(page)).to_contain_text("Roll 1 die")
    assert_accessible(page)

    roll(page, 1)
    moves(page).filter(has_text="Bust").click()
    expect(heading(page)).to_have_text("Bust")
    ada.control("new-turn").click()
    expect(heading(page)).to_contain_text("How many dice?")
    assert page.url.endswith("#/odds?rules=standard&purses=33,30&tumbler=B")


def test_a_tap_on_a_gamblers_bet_places_the_marker(odds):
    page = odds("hand=3&purses=10,10").page
    moves(page).and_(page.locator('[data-side="final_jewel"]')).click()
    expect(page.locator('[data-do="take-marker"]')).to_contain_text("Final Jewel", ignore_case=True)


def test_impossible_markers_are_explained_in_chinese_and_can_be_taken_back(odds):
    markers = "1.final_jewel,1.final_jewel,2.final_jewel"
    ada = odds(f"hand=3&purses=0,0,0&bet_markers={markers}", locale="zh-CN")
    expect(ada.page.locator(".refusal")).to_have_text("「压轴宝石」只有 2 格。")
    ada.control("take-marker").last.click()
    expect(ada.page.locator(".odds-standings")).to_contain_text("估计值")
