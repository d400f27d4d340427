from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast

NAMES = ".lobby-players bdi"


def test_a_server_on_loopback_shows_how_to_let_friends_in_and_no_dead_invite(server, visit):
    page = visit(server.url).enter("host", "Ada").page
    expect(page.locator(".invite")).to_contain_text("emerald-skulls serve --lan")
    expect(page.locator("#invite-link, .invite-qr")).to_have_count(0)


def test_the_invite_appears_when_the_server_comes_back_with_an_address(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    page = ada.page
    # The server stays on loopback, and only says what it would say with --lan.
    about = ada.page.request.get(f"{server.url}/api/server").json()
    about["address"] = "http://den.test:8000"
    ada.page.route("**/api/server", lambda route: route.fulfill(json=about))
    page.evaluate("dispatchEvent(new Event('online'))")

    expect(page.locator("#invite-link")).to_have_value(f"http://den.test:8000/#/t/{ada.code}")
    assert page.locator(".invite-qr").evaluate("qr => qr.decode().then(() => qr.naturalWidth)") > 0

    page.evaluate("delete Navigator.prototype.clipboard")  # As over plain HTTP.
    page.get_by_role("button", name="Copy link").click()
    expect_toast(page, "The invite link is copied.", whole=True)


def test_the_host_adds_and_removes_bots(server, visit):
    page = visit(server.url).enter("host", "Ada").page
    veteran = page.locator('[data-bot="veteran"]')
    expect(veteran).to_have_accessible_description(
        "Plays its dice to win, but buys and bets like Expert."
    )
    page.click('[data-bot="random"]')
    page.click('[data-bot="casual"]')
    expect(page.locator(NAMES)).to_have_text(["Ada", "Snaggle", "Mudwort"])
    page.get_by_role("button", name="Remove Snaggle").click()
    expect(page.locator(NAMES)).to_have_text(["Ada", "Mudwort"])


def test_what_the_host_chooses_is_seen_by_a_guest_and_played(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url).sit_down("Bo")
    ada.choose("length", "short")
    ada.choose("pace", "relaxed")
    ada.page.click(".switches summary")
    ada.choose("tie_break", "cubes")
    expect(ada.page.locator(".switches summary .tag")).to_be_visible()
    ada.page.get_by_role("button", name="Pick any four").click()
    for card in ("O1", "S2", "J3", "D4"):
        ada.page.locator(f'.pickable:has([value="{card}"])').click()
    ada.page.get_by_role("button", name="Use these cards").click()

    expect(bo.page.locator(".card-spread .side-name").first).to_have_text("Flat Bust")
    relaxed = bo.page.locator('[name="pace"][value="relaxed"]')
    expect(relaxed).to_be_checked()
    expect(relaxed).to_be_disabled()
    assert ada.start().record()["rules"] == {
        "extends": "standard",
        "pot": 40,
        "tie_break": "cubes",
        "cards": ["O1", "S2", "J3", "D4"],
    }


def test_a_name_is_only_ever_text(server, visit):
    ada = visit(server.url).enter("host", "<img src=x>")
    bo = visit(ada.page.url)
    expect(bo.page.locator(".scene-door h1")).to_have_text("<img src=x> has a seat for you")
    expect(bo.sit_down("Bo").page.locator(NAMES)).to_have_text(["<img src=x>", "Bo"])


def test_a_host_who_leaves_hands_the_table_on(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url).sit_down("Bo")
    ada.page.get_by_role("button", name="Leave").click()
    expect(ada.page.locator(".home")).to_be_visible()
    expect(bo.control("start")).to_have_text("Start solo")


def test_a_latecomer_may_watch(server, visit):
    ada = visit(server.url).enter("solo", "Ada")
    late = visit(ada.page.url)
    late.page.get_by_role("button", name="Just watch").click()
    expect(late.scene("table")).to_contain_text("Ada")
    expect(late.control("buy")).to_have_count(0)
