import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.rest import at_rest
from tests.browser.visitor import DESKTOP, PHONE, play_to_standings

KEY = "emerald-skulls:solo-history"
STANDARD = {"title": {"en": "Standard", "zh": "通行规则"}, "pot": 80, "cards": None}


def game(number, score, mistakes=1, **changes):
    return {
        "id": str(number),
        "code": f"AAAA{'CDEFHJK'[number]}",
        "ended": 1_800_000_000_000 + number,
        "score": score,
        "opposition": 80 - score,
        "won": score > 40,
        "par": 56.6,
        "kind": "par",
        "rules": STANDARD,
        "mistakes": mistakes,
    } | changes


def show_history(server, page, stored):
    text = stored if isinstance(stored, str) else json.dumps(stored)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.goto(f"{server.url}/#/history")
    page.reload()
    return page


def finish_a_short_game(visitor):
    visitor.enter("solo", "Ada", lobby=True).set_pot(6)
    play_to_standings(visitor.start())


def rows(page):
    return page.locator(".history-games tbody tr")


def test_a_finished_game_counts_once_and_gets_its_review(server, visit):
    ada = visit(server.url)
    page = ada.page
    finish_a_short_game(ada)
    table, code = page.url, ada.code
    seen = page.request.get(f"{server.url}/api/tables/{code}").json()
    review = page.request.get(f"{server.url}/api/tables/{code}/review").json()
    page.reload()
    ada.control("history").click()

    expect(rows(page)).to_have_count(1)
    expect(page.locator('[data-total="best"] dd')).to_have_text(str(seen["summary"]["gears"][0]))
    cost = page.locator(".cost")
    expect(cost).to_have_text(re.compile(r"\d"))
    assert float(cost.inner_text()) == pytest.approx(review["players"][0]["mistakes"], abs=0.051)
    expect(page.locator(".history")).to_contain_text("These rules have no par")
    expect(rows(page)).not_to_contain_text("with hints")
    page.click(".history-chart.mistakes a")
    expect(page).to_have_url(re.compile(f"#/review/{code}$"))

    onlooker = visit(table).reach("standings")
    assert onlooker.page.evaluate("(key) => localStorage.getItem(key)", KEY) is None


def test_with_storage_full_a_game_is_kept_as_long_as_the_page(server, visit):
    ada = visit(server.url)
    ada.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    finish_a_short_game(ada)
    ada.control("history").click()
    expect(rows(ada.page)).to_have_count(1)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_scores_stand_against_par_and_other_rules_are_kept_apart(server, visit, size):
    long_game = game(0, 150, par=None, kind="long", opposition=90, rules=STANDARD | {"pot": 240})
    games = [long_game, game(1, 30, 12), game(2, 57, 8), game(3, 45, 3), game(4, 60, 1)]
    page = show_history(server, visit(server.url, size=size).page, games)
    expect(page.locator(".history-totals dd")).to_have_text(["60", "48.0", "3/4"])
    expect(page.locator(".scores .good")).to_have_text(["57", "60"])
    expect(rows(page).locator("td:nth-of-type(2)")).to_have_text(["+3", "−12", "0", "−27"])
    expect(page.locator(".trend")).to_contain_text(re.compile(r"Falling\..* 10\.0 .* 2\.0 "))
    assert_accessible(page)
    assert at_rest(page).evaluate("document.documentElement.scrollWidth") == size["width"]

    page.select_option('[name="kind"]', label="Standard · pot of 240")
    expect(page.locator(".history-totals dd")).to_have_text(["150", "150.0", "1/1"])
    expect(page.locator(".par-line")).to_have_count(0)


def test_chosen_cards_are_named_in_words(server, visit):
    def with_cards(number, *cards):
        kind = json.dumps({"extends": "standard", "cards": cards})
        return game(number, 50, par=None, kind=kind, rules=STANDARD | {"cards": " ".join(cards)})

    games = [with_cards(0, "J1", "J2", "J3", "J4"), with_cards(1, "S2", "S1", "S3", "S4")]
    page = show_history(server, visit(server.url).page, games)
    labels = ["pot of 80 · cards: Jackpots", "cards: Grim Grin / Emerald Skull; "]
    expect(page.locator('[name="kind"] option')).to_contain_text(labels)
    assert at_rest(page).evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_damaged_entries_are_left_out(server, visit):
    page = visit(server.url).page
    page.click('a[href="#/history"]')
    expect(page.locator(".notice")).to_contain_text("Finish a solo game")
    for stored in ("{not json", "7", '{"length": 1}'):
        expect(show_history(server, page, stored).locator(".notice")).to_contain_text("Finish a")
    damage = [{"score": "9"}, {"ended": 1e300}, {"ended": None}, {"rules": None}, {"par": "x"}]
    games = [None, 3, game(0, 50), *(game(1, 70) | each for each in damage)]
    expect(rows(show_history(server, page, games))).to_have_count(1)


def test_a_game_that_the_server_forgot_keeps_its_score_and_loses_its_link(server, visit):
    ada = visit(server.url)
    ada.expect_error("status of 404")
    page = show_history(server, ada.page, [game(0, 50, mistakes=None)])
    expect(page.locator(".cost")).to_have_text("–")
    expect(page.locator('a[href^="#/review"]')).to_have_count(0)


def test_a_review_that_failed_can_be_asked_for_again(server, visit):
    ada = visit(server.url)
    ada.expect_error("ERR_FAILED")
    ada.page.route("**/review", lambda ask: ask.abort())
    page = show_history(server, ada.page, [game(0, 50, mistakes=None)])
    expect(page.locator(".refusal")).to_contain_text("not reviewed yet")
    page.route("**/review", lambda ask: ask.fulfill(json={"players": [{"mistakes": 2.5}]}))
    ada.control("retry").click()
    expect(page.locator(".cost")).to_have_text("2.5")
