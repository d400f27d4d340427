"""The tumbler's side of the table screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.rest import stop_clock
from tests.browser.stage import Stage, bet, buy, place, plain, roll
from tests.browser.visitor import DESKTOP

SKULL = "skull"


@pytest.fixture
def stage(visit, server):
    return Stage(visit(server.url).page)


def labels(locator):
    return locator.evaluate_all("all => all.map(one => one.getAttribute('aria-label'))")


def test_each_level_offers_its_fullest_placement_with_its_pay(stage):
    stage.play(buy(0), roll(0, 4, 4, 1))
    teeth, eyes = stage.page.locator('[data-do="place"]').all()
    assert labels(teeth.locator(".amount")) == ["+1 gear"]
    assert labels(eyes.locator(".amount")) == ["+4 gears"]
    eyes.click()
    assert stage.sent == [place(0, 4, 2)]


@pytest.mark.parametrize(
    ("tapped", "placed"),
    [
        ([0], place(0, 4, 1)),
        ([2], place(0, 5, 0, 1)),
        ([0, 2], place(0, 4, 1, 1)),
        ([0, 1, 1], place(0, 4, 1)),
        ([0, 1, 2], place(0, 4, 1, 1)),
    ],
)
def test_tapped_dice_are_the_ones_placed(stage, tapped, placed):
    stage.play(buy(0), roll(0, 4, 4, SKULL))
    for die in tapped:
        stage.page.locator("button.hand-die").nth(die).click()
    stage.page.locator('[data-do="place"]').last.click()
    assert stage.sent == [placed]


def test_skulls_are_dimmed_until_an_ending_would_score_them(visit, server):
    stage = Stage(visit(server.url, size=DESKTOP).page)
    stage.play(buy(0), roll(0, 2, SKULL, 1), place(0, 2, 1, 1), plain(0, "continue"), roll(0, 5))
    expect(stage.page.locator(".skull .unscored")).to_have_count(1)
    stage.page.hover('[data-do="place"]')
    expect(stage.page.locator(".skull .previewed")).to_have_count(1)
    expect(stage.page.locator(".skull .unscored")).to_have_count(0)


def test_a_double_tap_does_not_answer_the_next_question(stage):
    stage.play(buy(0), roll(0, 4, 4, 1))
    stop_clock(stage.page)
    stage.page.locator('[data-do="place"]').first.click()
    stage.play(place(0, 1, 1)).acknowledge()
    stage.page.clock.run_for(300)
    stage.page.click('[data-do="continue"]', force=True)
    assert stage.sent == [place(0, 1, 1)]

    stage.page.clock.run_for(200)
    stage.page.click('[data-do="continue"]')
    assert stage.sent == [place(0, 1, 1), plain(0, "continue")]


def test_a_roll_and_its_result_are_announced(stage):
    stage.play(buy(0), bet(1, "final_jewel"))
    spoken = stage.page.get_by_role("log")
    stage.play(roll(0, 5, SKULL, 1))
    expect(spoken).to_contain_text("Ann rolls 5, skull, and 1. Choose a level.")
    stage.play(place(0, 5, 1))
    expect(spoken).to_contain_text("skulls pay too (gem out). Ann gets 3 gears")
    expect(stage.page.locator(".settlement-title strong")).to_have_text("wins 3 gears")
    expect(spoken).to_contain_text("Bo gets 2 gears (Bet: Final Jewel).")


def test_a_bust_shows_the_roll_that_caused_it(stage):
    stage.play(buy(0), roll(0, 4, 1, 1), place(0, 4, 1), plain(0, "continue"))
    stop_clock(stage.page)
    stage.play(roll(0, 1, 2))
    expect(stage.page.locator(".moment.bust .die")).to_have_count(2)
    assert labels(stage.page.locator(".recap .die")) == ["1", "2"]


@pytest.mark.parametrize("motion", [True, False])
def test_gears_fly_unless_motion_is_reduced(visit, server, motion):
    stage = Stage(visit(server.url, motion=motion).page).play(buy(0), roll(0, 5, 1, 1))
    stage.page.evaluate("Element.prototype.animate = () => ({})")  # Holds them in the air.
    stage.play(place(0, 5, 1))
    assert stage.page.locator(".flying-gear").count() == (3 if motion else 0)
