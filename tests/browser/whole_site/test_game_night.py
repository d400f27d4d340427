"""Whole games as a room of friends plays them."""

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.fleeting import expect_seen, watch
from tests.browser.rest import at_rest
from tests.browser.stage import bet
from tests.browser.visitor import HOME_NETWORK, TELEVISION, play_to_standings

# Dice that only ever show a 5 reach the gem at once, so a pot empties in a turn or two.
QUICK = {"faces": [5] * 6, "pot": 8}


def slots(visitor, side):
    return visitor.page.locator(f'[data-on="{side}"] .slot.taken:not(.pending)')


def test_a_big_screen_three_phones_and_a_spectator_play_a_game(server, visit):
    # On loopback a table has no invite.
    home = server.url.replace("127.0.0.1", HOME_NETWORK)
    tv = visit(home, size={"width": 960, "height": 540})
    tv.page.click('[data-way="tv"]')
    tv.page.click('dialog [value="new"]')
    expect(tv.page.locator(".tv-lobby .invite-qr")).to_be_visible()
    invite = f"{home}/#/t/{tv.code}"
    ada, bo, cy = (visit(invite).sit_down(name) for name in ("Ada", "Bo", "Cy"))
    expect(tv.page.locator(".tv-seats bdi")).to_have_text(["Ada", "Bo", "Cy"])
    assert_accessible(tv.page)
    ada.configure(rules=QUICK, first="p1", countdowns={"first": 30})
    ada.start().control("buy").click()

    # One slot is left on Final Jewel, and two hands come down on it.
    bo.control("bet", "final_jewel").click()
    expect(slots(cy, "final_jewel")).to_have_count(1)
    sides = [racer.control("bet", "final_jewel").element_handle() for racer in (bo, cy)]
    moment = cy.page.evaluate("Date.now()") + 1000
    for side in sides:
        side.evaluate(
            "(side, moment) => setTimeout(() => side.click(), moment - Date.now())", moment
        )
    expect(tv.page.locator(".slot.taken")).to_have_count(2)
    bets = [move["seat"] for move in ada.record()["moves"] if move["do"] == "bet"]
    loser = cy if bets == [1, 1] else bo
    expect(slots(loser, "final_jewel")).to_have_count(2)
    expect(loser.page.locator(".slot.pending")).to_have_count(0)
    expect(loser.page.locator(".yours .spent")).to_have_count(0 if loser is cy else 1)

    watcher = visit(invite)
    watcher.page.get_by_role("button", name="Just watch").click()
    watcher.reach("table").page.click("#react")
    watch(tv.page, ".reaction")
    watcher.page.click('[data-reaction="cheer"]')
    expect_seen(tv.page, ".reaction", "👏Spectator", whole=True)
    watcher.page.context.close()

    cy.expect_error("ERR_INTERNET_DISCONNECTED")
    cy.page.context.set_offline(True)
    expect(cy.page.get_by_role("dialog", name="Reconnecting")).to_be_visible()
    expect(tv.page.locator('[data-seat="2"] .seat-status')).to_have_text("Away")
    cy.page.context.set_offline(False)
    expect(cy.page.locator(".seat.yours:not(.is-away)")).to_contain_text("Cy")
    expect(tv.page.locator(".table button")).to_have_count(0)

    play_to_standings(ada, bo, cy)
    gears = tv.reach("standings").page.locator(".ranking li > .gears").all_inner_texts()
    assert sum(map(int, gears)) == QUICK["pot"]
    finished = tv.code
    bo.control("rematch").click()
    expect(tv.page.locator(".tv-seats bdi")).to_have_text(["Ada", "Bo", "Cy"])
    assert tv.code == bo.reach("lobby").code != finished


def test_a_typed_code_shows_eight_players_on_a_television_that_takes_no_seat(server, visit):
    ada = visit(server.url, size=TELEVISION)
    ada.page.click('[data-way="bots"]')
    ada.choose("bots", 7)
    ada.page.keyboard.press("Escape")
    code = ada.enter("bots", "赵家最爱吃火锅的哥布林大王").code
    ada.page.click(".bar-home")
    ada.page.click('[data-way="tv"]')
    ada.page.fill('[name="code"]', code.lower())
    ada.page.press('[name="code"]', "Enter")
    expect(ada.page.locator(".tv-corner")).to_contain_text(code)
    expect(ada.page.locator(".seat:not(.yours)")).to_have_count(8)
    at_rest(ada.page)
    last_seat, cards = ada.page.locator('[data-seat="7"], .card-row').evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    assert last_seat["bottom"] <= cards["top"] < cards["bottom"] <= TELEVISION["height"]


def test_friends_and_a_bot_play_on_one_device(server, visit):
    tablet = visit(server.url)
    page = tablet.page
    page.click('[data-way="together"]')
    page.fill('[name="name"]', "Ada")
    page.fill('[name="guest-0"]', "Bo")
    page.click('dialog [value="options"]')
    page.fill('[name="guest"]', "Cy")
    page.press('[name="guest"]', "Enter")
    expect(page.locator('[name="guest"]')).to_be_empty()
    page.click('[data-bot="casual"]')
    expect(page.locator(".lobby-players bdi")).to_have_text(["Ada", "Bo", "Cy", "Snaggle"])
    tablet.configure(rules=QUICK | {"pot": 20}, first="p1")
    tablet.start().control("buy").click()

    for name in ("Cy", "Bo"):
        expect(tablet.control("bet")).to_have_count(0)
        page.locator(".gambler-picker").get_by_role("button", name=name).click()
        tablet.control("bet", "final_jewel").click()
    expect(slots(tablet, "final_jewel")).to_have_count(2)
    expect(page.locator('[data-do="pass"], .countdown')).to_have_count(0)
    assert_accessible(page)
    tablet.control("roll").click()
    play_to_standings(tablet, habits=("cash", "place", "pass", "roll", "buy"))

    moves = tablet.record()["moves"]
    assert moves[1:3] == [bet(2, "final_jewel"), bet(1, "final_jewel")]
    assert {move["seat"] for move in moves if move["do"] == "roll"} == {0, 1, 2, 3}


def test_at_relaxed_pace_gamblers_take_goes_and_then_the_tumbler_rolls(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url).sit_down("Bo")
    ada.page.click('[data-bot="random"]')
    ada.choose("pace", "relaxed")
    # With these dice only Final Jewel can win. If the bot filled it, Bo's page would pass for him.
    ada.configure(rules=QUICK | {"bets": {"final_jewel": {"pays": [2, 1, 1]}}}, first="p1")
    ada.start().control("buy").click()

    expect(ada.page.locator(".prompt")).to_contain_text("Waiting for")
    bo.control("bet", "final_jewel").click()
    # Bo's page too, or he could press the Pass of the go that he has just used.
    for player in (ada, bo):
        expect(slots(player, "final_jewel").first).to_have_attribute("title", "Bo")
    expect(ada.page.locator('[data-do="roll"], .countdown')).to_have_count(0)
    bo.control("pass").click()
    expect(ada.control("roll")).to_be_visible()
    play_to_standings(ada, bo)
