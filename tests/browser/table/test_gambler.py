"""The gambler's side of the table screen, and how it fits a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.fleeting import expect_toast
from tests.browser.rest import at_rest, stop_clock
from tests.browser.stage import Stage, bet, buy, place, plain, roll
from tests.browser.visitor import DESKTOP, PHONE

CROWD = [f"{surname}家最爱吃火锅的哥布林大王" for surname in "赵钱孙李周吴郑王"]
GEM_OUT = (roll(0, 5, 1, 1), place(0, 5, 1))


@pytest.fixture
def stage(visit, server):
    return Stage(visit(server.url, motion=True).page, ["Ann", "Bo", "Cy"], you=2)


def side(stage, on):
    return stage.page.locator(f'[data-on="{on}"]')


def test_a_marker_is_pending_at_once_and_then_takes_the_slot_it_is_given(stage):
    stage.play(buy(0))
    jewel = side(stage, "final_jewel")
    jewel.click()
    expect(jewel.locator(".slot.pending")).to_have_attribute("aria-label", "2 gears: Cy")
    stage.play(bet(1, "final_jewel"), bet(2, "final_jewel"))
    expect(jewel.locator(".slot.pending")).to_have_count(0)
    expect(jewel.locator(".slot").last).to_have_attribute("aria-label", "1 gear: Cy")


def test_a_refused_marker_comes_back_with_the_reason(stage):
    stage.play(buy(0))
    side(stage, "final_jewel").click()
    stage.refuse("some_new_rule", "Not there.")
    expect_toast(stage.page, "Not there.", whole=True)
    expect(stage.page.locator(".slot.taken")).to_have_count(0)


def test_a_double_tap_spends_one_marker_and_no_more_are_sent_than_are_held(stage):
    stage.play(buy(0))
    stop_clock(stage.page)
    side(stage, "busted_fowl").evaluate("side => { side.click(); side.click(); }")
    stage.page.keyboard.press("7")
    stage.page.keyboard.press("8")
    assert stage.sent == [bet(2, "busted_fowl"), bet(2, "empty_hands")]


def test_a_bet_that_cannot_win_says_why(stage):
    stage.play(buy(0), roll(0, 2, 1, 1), place(0, 2, 1), plain(0, "continue"))
    expect(side(stage, "mad_nargash").locator(".side-lost")).to_have_text("Too many numbered dice")
    expect(side(stage, "grim_grin").locator(".side-lost")).to_have_count(0)


def test_the_countdown_runs_by_itself_while_an_early_roll_shakes_the_dice(stage):
    stop_clock(stage.page)
    stage.play(buy(0), ms_left=4500, roll_waiting=True)
    expect(stage.page.locator(".hand.shaking .die")).to_have_count(3)
    expect(stage.page.get_by_role("timer")).to_have_text("Bets: 5 s")
    stage.page.clock.run_for(2000)
    expect(stage.page.get_by_role("timer")).to_have_text("Bets: 3 s")


def test_a_tall_phone_keeps_the_payments_until_the_next_roll_in_no_bets_way(stage):
    stage.page.set_viewport_size({"width": 390, "height": 844})
    stage.play(buy(0), bet(2, "final_jewel")).play(*GEM_OUT, buy(1))
    recap = stage.page.locator(".recap")
    expect(recap.locator("li").last).to_contain_text("CyBet: Final Jewel+2")
    side(stage, "grim_grin").click()
    assert stage.sent == [bet(2, "grim_grin")]
    expect(recap).to_be_visible()
    stage.play(roll(1, 1, 2, 3))
    expect(recap).to_be_hidden()


def test_one_device_bets_for_the_seat_that_is_chosen(stage):
    stage.players[1]["keeper"] = 2
    stage.pace = "together"
    stage.play(buy(0))
    stage.page.get_by_role("button", name="Cy", exact=True).click()
    side(stage, "grim_grin").click()
    assert stage.sent == [bet(2, "grim_grin")]


def test_a_spectator_has_nothing_to_press(stage):
    stage.you = None
    stage.play(buy(0))
    expect(stage.page.locator(".prompt p")).to_contain_text("holds the dice")
    expect(stage.page.locator("[data-do]:enabled")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_a_hold_of_eight_fits_a_small_phone(visit, server, locale):
    stage = Stage(visit(server.url, locale=locale).page, CROWD, you=2)
    stage.play(buy(0), *GEM_OUT, buy(1), ms_left=30_000)
    parts = stage.page.locator(".seat, .hand-die, .countdown, [data-do]").all()
    assert len(parts) == 8 + 3 + 1 + 10
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
    page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert at_rest(stage.page).evaluate(page_size) == [PHONE["width"], PHONE["height"]]


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_serious(visit, server, size):
    stage = Stage(visit(server.url, size=size).page, you=1)
    for moves in ([buy(0), bet(1, "grim_grin")], GEM_OUT, [buy(1), roll(1, 2, "skull", 4)]):
        assert_accessible(stage.play(*moves).page)


def test_a_gambler_sits_out_with_one_tap_and_takes_a_seat_back_with_another(visit, server):
    ann = visit(server.url).enter("host", "Ann")
    bo = visit(ann.page.url).sit_down("Bo")
    ann.start()
    bo.reach("table")
    tumbler, gambler = (bo, ann) if bo.control("buy").count() else (ann, bo)
    tumbler.control("buy").click()
    gambler.control("sit_out").click()
    expect(tumbler.page.locator(".is-sitting_out")).to_have_count(1)

    table = f"{server.url}/api/tables/{ann.code}"
    seat = 0 if gambler is ann else 1
    player = ann.page.request.get(table).json()["view"]["room"]["players"][seat]["id"]
    token = ann.page.evaluate(
        "code => import('./js/net/seat-tokens.js').then(seats => seats.tokenFor(code))", ann.code
    )
    ann.page.request.post(
        f"{table}/commands",
        data={"do": "stand_in", "player": player, "id": "step-out"},
        headers={"Authorization": f"Bearer {token}"},
    )
    gambler.control("take_back").click()
    expect(gambler.page.locator(".is-stand_in")).to_have_count(0)
