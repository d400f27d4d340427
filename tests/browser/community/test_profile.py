"""A profile in the pages: on two devices, after a browser's clearing, and from an old browser."""

import json
import random
import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.other_screens.test_history import game as solo_note
from tests.browser.visitor import HOME_NETWORK, play_to_standings
from tests.server.client import Seat, play_to_the_end
from tests.tables import all_faces, gather

QUICK = {"pace": "relaxed", "rules": all_faces(5, pot=2)}


def transfer_link(visitor, url):
    page = visitor.page
    page.goto(f"{url}/#/me")
    page.click('[data-profile="transfer"]')
    expect(page.locator("dialog .qr-code")).to_be_visible()
    return page.locator("dialog input").input_value()


def waiting(visitor):
    return visitor.page.locator(".my-tables li")


def test_a_transfer_link_says_when_no_other_device_can_open_it(server, visit):
    for host, warnings in (("127.0.0.1", 1), (HOME_NETWORK, 0)):
        url = server.url.replace("127.0.0.1", host)
        ada = visit(f"{url}/#/me")
        ada.page.fill('[name="name"]', "Ada")
        ada.page.click("form .primary")
        expect(ada.page.locator('[name="goblin"]')).to_have_count(8)
        transfer_link(ada, url)
        warning = ada.page.locator("dialog p", has_text="only this computer")
        expect(warning).to_have_count(warnings)


def test_a_profile_plays_one_game_on_two_devices(server, http, visit):
    url = server.url.replace("127.0.0.1", HOME_NETWORK)
    bo = Seat.host(http, "Bo", **QUICK)
    phone = visit(f"{url}/#/t/{bo.code}").sit_down("Ada")
    link = transfer_link(phone, url)

    laptop = visit(url).enter("host", "Other")
    laptop.page.goto(link)
    laptop.page.reload()
    expect(laptop.page.locator("form")).to_contain_text("another profile, Other")
    laptop.page.click("form .primary")
    row = laptop.page.locator(f'[data-game="{bo.code}"]')
    expect(row).to_contain_text("Not started")
    expect(laptop.page.locator(".profile-link")).to_contain_text("Ada")
    row.locator("a").click()
    laptop.reach("lobby")

    phone.expect_error("status of 404")
    phone.page.goto(link)
    expect(phone.page.locator(".notice")).to_contain_text("used or has expired")
    phone.page.goto(f"{url}/#/t/{bo.code}")
    phone.reach("lobby")
    bo.do("configure", first="p2")
    bo.do("start")
    expect(phone.control("buy").first).to_be_visible()
    laptop.control("buy").first.click()
    expect(phone.control("buy")).to_have_count(0)

    token = phone.page.evaluate(f"JSON.parse(localStorage['emerald-skulls:token:{bo.code}'])")
    play_to_the_end([bo, Seat(http, bo.code, token)], random.Random(1))
    for device in (phone, laptop):
        device.page.goto(f"{url}/#/history")
        review = device.page.locator(f'[data-game="{bo.code}"] a')
        expect(review).to_have_attribute("href", f"#/review/{bo.code}")
        expect(device.page.locator('[data-total="played"] dd')).to_have_text("1")
    assert_accessible(laptop.page)


def test_a_device_follows_a_renaming_and_forgets_the_name_once_shut_out(server, http, visit):
    phone = visit(f"{server.url}/#/me")
    page = phone.page
    page.fill('[name="name"]', "Ada")
    page.click("form .primary")
    expect(page.locator('[data-profile="delete"]')).to_be_visible()
    page.reload()
    expect(page.locator('[data-profile="delete"]')).to_be_visible()
    [cookie] = page.context.cookies()
    elsewhere = {"X-Profile-Key": cookie["value"]}

    http.post("/api/profiles/me", json={"name": "Ida"}, headers=elsewhere).raise_for_status()
    page.goto(f"{server.url}/#/t/{Seat.host(http, 'Bo').code}")
    expect(phone.scene("door").locator('[name="name"]')).to_have_value("Ida")

    code = transfer_link(phone, server.url).rpartition("/")[2]
    laptop = visit(f"{server.url}/#/me/transfer/{code}").page
    laptop.click("form .primary")
    laptop.click(".profile-link")
    with laptop.expect_response("**/only-here"):
        laptop.click('[data-profile="only_here"]')
    page.reload()
    expect(page.locator('.notice [name="name"]')).to_have_value("")


def test_the_profile_outlasts_the_clearing_of_storage_with_its_games(server, visit):
    ada = visit(server.url).enter("solo", "Ada", lobby=True)
    page = ada.page
    ada.configure(**QUICK)
    with page.expect_response("**/solo-history"):
        play_to_standings(ada.start())
    page.goto(f"{server.url}/#/")
    code = ada.enter("solo", "Ada").code
    assert page.evaluate("document.cookie") == ""

    def clear_and_go_home():
        page.goto(f"{server.url}/healthz")
        page.evaluate("localStorage.clear()")
        with page.expect_response("**/me/unfinished"):
            page.goto(server.url)

    clear_and_go_home()
    expect(waiting(ada)).to_contain_text([f"{code}Your go"])
    page.click('[data-table="give_up"]')
    page.click('[data-table="confirm"]')
    expect(waiting(ada)).to_have_count(0)
    clear_and_go_home()
    page.click('a[href="#/history"]')
    expect(page.locator(f'[data-game="{code}"]')).to_contain_text("Given up")
    expect(page.locator(".history-games tbody tr")).to_have_count(1)
    assert page.evaluate(f"localStorage['emerald-skulls:token:{code}']") is None


def test_an_old_browsers_seats_and_history_are_carried_over_and_kept(server, http, visit):
    over, friend = gather(http, "Ada", "Bo", **QUICK)
    over.do("start")
    play_to_the_end([over, friend], random.Random(1))
    running = Seat.host(http)
    stored = {f"token:{seat.code}": seat.token for seat in (over, running)}
    stored |= {"name": "Ada", "solo-history": [solo_note(0, 50)]}
    kept = {f"emerald-skulls:{key}": json.dumps(value) for key, value in stored.items()}
    page = visit(f"{server.url}/healthz").page
    page.evaluate("(kept) => Object.assign(localStorage, kept)", kept)
    with page.expect_response(
        lambda answer: answer.request.method == "POST" and "solo" in answer.url
    ):
        page.goto(f"{server.url}/#/history")
    expect(page.locator("[data-game]")).to_have_count(2)
    after = page.evaluate("({...localStorage})")
    assert {key: json.loads(after[f"emerald-skulls:{key}"]) for key in stored} == stored

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator('[data-total="best"] dd')).to_have_text("50")


def test_a_profile_is_renamed_given_a_goblin_and_deleted(server, visit):
    ada = visit(f"{server.url}/#/me")
    page = ada.page
    page.fill('[name="name"]', "Ada")
    page.click("form .primary")
    with page.expect_response("**/profiles/me"):
        ada.choose("goblin", 5)
    hat = page.locator('label:has([value="5"]) path').last.get_attribute("d")
    page.fill('[name="name"]', "<i>Ida")
    page.click("form button")
    expect(page.locator("form")).not_to_have_attribute("aria-busy", "true")
    assert_accessible(page)
    page.click('a[href="#/history"]')
    expect(page.locator(".profile-link")).to_contain_text("<i>Ida")

    page.goto(f"{server.url}/#/")
    ada.enter("host", "Ida")
    expect(page.locator(".lobby-players .goblin path").last).to_have_attribute("d", hat)

    page.goto(f"{server.url}/#/me")
    page.click('[data-profile="delete"]')
    page.click('[data-profile="confirm"]')
    expect(page).to_have_url(re.compile("#/$"))
    page.click('a[href="#/history"]')
    expect(page.locator(".notice")).to_contain_text("Finish a solo game")
    assert page.context.cookies() == []
