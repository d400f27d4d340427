import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.review.reader import open_file, step
from tests.browser.visitor import DESKTOP, PHONE, play_to_standings
from tests.coach.positions import BOTH_EYES
from tests.rules.shorthand import new_game, play

BUSTED = play(new_game(pot=40), f"{BOTH_EYES}; continue; roll 1")
UNFINISHED = BUSTED.to_record() | {"players": ["<b>Ada", "小明"]}


def test_the_standings_lead_to_a_review_whose_link_shows_a_stranger_the_same_step(server, visit):
    ada = visit(server.url).enter("solo", "Ada", lobby=True)
    ada.set_pot(12)
    play_to_standings(ada.start())
    code, moves = ada.code, len(ada.record()["moves"])
    page = ada.page
    page.click(".to-review")
    expect(step(page)).to_have_attribute("max", str(moves))
    expect(page.locator(".review-chart polyline")).to_have_count(2)

    step(page).fill("0")
    for way in ("on", "on", "on", "back"):
        page.click(f'[data-step="{way}"]')
    expect(page).to_have_url(f"{server.url}/#/review/{code}?seat=0&step=2")
    stranger = visit(page.input_value(".review-link input")).page
    expect(step(stranger)).to_have_value("2")
    assert stranger.inner_text(".review-story") == page.inner_text(".review-story")


@pytest.mark.parametrize(
    ("locale", "size", "better"),
    [("en-US", PHONE, "Stop"), ("zh-CN", DESKTOP, "退缩")],
)
def test_a_file_opens_at_its_costliest_decision_and_the_keys_step_through_it(
    server, visit, locale, size, better
):
    reader = visit(f"{server.url}/#/review", locale=locale, size=size)
    page = open_file(reader, json.dumps(UNFINISHED).encode("utf-16"))
    worst = page.locator(".lessons .lesson").first
    expect(worst).to_contain_text(re.compile(r"−23\.\d"))
    worst.locator('[data-lesson="answer"]').click()
    expect(worst.locator(".decision-better")).to_contain_text(better)
    expect(page.locator(".review-board .seat-name bdi")).to_have_text(UNFINISHED["players"])
    expect(step(page)).to_have_value("3")

    page.keyboard.press("ArrowLeft")
    expect(page.locator(".review-board .hand-die.rolled")).to_have_count(3)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".review-board")).to_have_attribute("data-phase", "placed")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == size["width"]


def test_a_bad_file_is_explained_and_another_can_be_opened(server, visit):
    reader = visit(f"{server.url}/#/review")
    content = json.dumps(UNFINISHED).encode()
    expect(open_file(reader, content[:-20]).locator(".notice")).to_contain_text("cut off")
    expect(open_file(reader, content).locator(".review-story")).to_be_visible()


def test_a_files_review_outlasts_a_visit_to_the_rules_and_a_bad_file(server, visit):
    reader = visit(f"{server.url}/#/review")
    content = json.dumps(UNFINISHED).encode()
    page = open_file(reader, content)
    step(page).fill("2")
    page.get_by_role("link", name="Rules").click()
    expect(step(page)).to_have_count(0)
    page.go_back()
    expect(step(page)).to_have_value("2")

    expect(open_file(reader, content[:-20]).locator("dialog")).to_contain_text("cut off")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(step(page)).to_have_value("2")
