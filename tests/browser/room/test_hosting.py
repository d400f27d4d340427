"""The table's menu: what the host may do, and what each player may do with their own seat."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def lobby(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    ada.page.select_option('[name="first"]', label="Ada")
    return ada, visit(ada.page.url).sit_down("Bo")


@pytest.fixture
def game(lobby):
    ada, bo = lobby
    return ada.start(), bo.reach("table")


def test_the_host_sets_both_countdowns_in_the_lobby_and_in_the_game(lobby):
    ada, bo = lobby
    ada.choose("countdown-later", 15)
    expect(bo.page.locator('[name="countdown-later"][value="15"]')).to_be_checked()
    ada.start().menu().choose("countdown-first", 30)
    expect(ada.page.locator('[name="countdown-later"][value="15"]')).to_be_checked()
    ada.page.keyboard.press("Escape")
    ada.control("buy").click()
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"Bets: (30|2\d) s"))


def test_the_menu_of_a_solo_game_offers_no_countdowns(server, visit):
    ada = visit(server.url).enter("solo", "Ada").menu()
    expect(ada.page.locator('[data-menu="leave"]')).to_be_visible()
    expect(ada.page.locator('[name^="countdown"]')).to_have_count(0)


def test_a_pause_stops_everyone_until_the_host_resumes(game):
    ada, bo = game
    ada.control("buy").click()
    ada.menu("pause").page.keyboard.press("Escape")
    expect(bo.page.locator(".prompt")).to_contain_text("paused")
    expect(bo.page.locator("[data-do]:enabled")).to_have_count(0)
    ada.control("resume").click()
    expect(bo.control("pass")).to_be_visible()


def test_the_host_lends_a_seat_to_a_bot_gives_it_back_and_passes_on_the_role(game):
    ada, bo = game
    ada.menu(player="Bo").page.click('details[open] [data-stand-in="casual"]')
    expect(bo.control("take_back")).to_be_visible()
    ada.page.click('[data-menu="take_back"]')
    expect(bo.control("take_back")).to_be_hidden()

    ada.page.click('[data-menu="make_host"]')
    expect(bo.menu().page.locator('[data-menu="pause"]')).to_be_visible()
    expect(ada.page.locator('[data-menu="pause"], [data-menu="remove"]')).to_have_count(0)


def test_at_relaxed_pace_the_host_is_led_to_a_stand_in_for_whoever_is_away(lobby):
    ada, bo = lobby
    ada.page.set_viewport_size({"width": 375, "height": 553})
    ada.choose("pace", "relaxed")
    ada.start().control("buy").click()
    expect(bo.control("pass")).to_be_visible()
    expect(ada.page.locator(".prompt")).to_contain_text("Waiting for")
    bo.page.close()
    expect(ada.page.locator(".prompt")).to_contain_text("is away. Tap ☰")

    ada.menu(player="Bo")
    expect(ada.page.locator('[data-menu="remove"]')).to_be_in_viewport()
    ada.page.click('details[open] [data-stand-in="casual"]')
    expect(ada.page.locator(".prompt")).not_to_contain_text("is away")


def test_a_removed_player_loses_the_seat_to_a_bot_and_may_watch(game):
    ada, bo = game
    ada.menu("remove", "confirm", player="Bo")
    expect(ada.page.locator(".menu li", has_text="Bo").last).to_contain_text("Casual bot")
    bo.reach("door").page.get_by_role("button", name="Just watch").click()
    bo.reach("table")


def test_a_host_who_leaves_a_game_hands_it_on(game):
    ada, bo = game
    ada.menu("leave", "confirm")
    expect(ada.page.locator(".home")).to_be_visible()
    expect(bo.menu().page.locator('[data-menu="pause"]')).to_be_visible()


def test_a_personal_link_moves_a_seat_and_a_new_one_shuts_the_old_out(game, visit):
    ada, bo = game
    old_link = bo.menu("own_link").page.input_value("#personal-link")
    laptop = visit(old_link).reach("table")
    expect(laptop.page.locator(".seat.yours")).to_contain_text("Bo")
    assert laptop.page.url == ada.page.url

    new_link = ada.menu("hand_back", "confirm", player="Bo").page.input_value("#personal-link")
    laptop.reach("door").expect_error("401")
    laptop.page.goto(old_link)
    expect(laptop.page.locator(".notice")).to_contain_text("no longer works")
    laptop.page.goto(new_link)
    expect(laptop.page.locator(".seat.yours")).to_contain_text("Bo")

    ada.page.goto(new_link)
    ada.page.get_by_role("button", name="Stay as Ada").click()
    expect(ada.page.locator(".seat.yours")).to_contain_text("Ada")


def test_a_toast_shows_above_an_open_dialog(server, visit):
    page = visit(server.url).enter("host", "Ada").menu("own_link").page
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("dialog[open] .toast")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator("body > #toasts")).to_be_attached()
