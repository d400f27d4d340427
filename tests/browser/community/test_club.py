"""A club in the pages, from its founding to a second season."""

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.clubs import Person, club_of, finish
from tests.server.client import Seat
from tests.tables import personal_link

TOKEN = "async (code) => (await import('./js/net/seat-tokens.js')).tokenFor(code)"


def press(page, name):
    page.locator("button", has_text=name).last.click()


def agree(page, name):
    press(page, name)
    page.locator("dialog form .primary").click()
    expect(page.locator("dialog")).to_have_count(0)


def test_a_club_is_founded_joined_played_in_and_run(server, http, visit):
    ada = visit(f"{server.url}/#/clubs")
    ada.page.locator('[name="club"]').fill("<b>Goblins")
    ada.page.locator('[name="name"]').fill("Ada")
    press(ada.page, "Found it")
    press(ada.page, "Invite")
    expect(ada.page.locator("dialog .qr-code")).to_be_visible()
    address = ada.page.locator("dialog input").input_value()

    bo = visit(address, locale="zh-CN")
    expect(bo.page.locator("h1")).to_have_text("<b>Goblins")
    bo.page.locator('[name="name"]').fill("小波")
    press(bo.page, "加入俱乐部")
    press(bo.page, "开一桌")
    expect(bo.reach("lobby").page.locator(".lobby")).to_contain_text("计入赛季")

    ada.page.reload()
    expect(ada.page.get_by_role("link", name="Sit down")).to_have_attribute(
        "href", f"#/t/{bo.code}"
    )
    cy = Person(http, "007", address.rpartition("/")[2])
    cy.do("/join")
    seats = [Seat(http, bo.code, bo.page.evaluate(TOKEN, bo.code)), cy.sit(bo.code)]
    seats[0].do("configure", pace="relaxed", rules={"extends": "standard", "pot": 1})
    bo.page.goto(address)
    seats[0].do("start")
    winner = ("小波", "007")[finish(seats)]

    rows = ada.page.locator(".club-season tbody th")
    expect(rows.first).to_have_text(winner)
    expect(ada.page.locator(".club-season td").last).to_have_css("padding-left", "12px")
    with ada.page.expect_download() as download:
        press(ada.page, "Download as CSV")
    assert "'007" in download.value.path().read_text(encoding="utf-8-sig")

    ada.page.locator(".club-games summary").click()
    ada.page.locator(".club-members summary").click()
    assert_accessible(ada.page)
    press(ada.page, "Strike")
    expect(rows).to_have_count(0)
    press(ada.page, "Restore")
    expect(rows).to_have_count(2)

    agree(ada.page, "Remove")
    expect(rows).to_have_text(["小波"])
    agree(ada.page, "New season")
    expect(rows).to_have_count(0)
    ada.page.get_by_label("Season").select_option("1")
    expect(rows).to_have_text(["小波"])

    bo.page.goto(f"{server.url}/#/t/{seats[0].code}")
    bo.reach("standings").page.get_by_role("link", name="我的俱乐部").click()
    bo.page.get_by_role("link", name="<b>Goblins").click()
    expect(bo.page.locator("h1")).to_have_text("<b>Goblins")

    bo.expect_error("status of 403.*/api/club/tables")  # From a refresh that the leaving overtakes.
    agree(bo.page, "退出俱乐部")
    expect(bo.page.locator("h1")).to_have_text("我的俱乐部")


def test_people_who_have_a_profile_found_and_join_a_club(server, visit):
    ada, bo = (visit(f"{server.url}/#/me").page for _ in range(2))
    for page, name in ((ada, "Ada"), (bo, "Bo")):
        page.locator('[name="name"]').fill(name)
        page.locator("form .primary").click()
        expect(page.locator('[name="goblin"]')).to_have_count(8)

    ada.goto(f"{server.url}/#/clubs")
    ada.locator('[name="club"]').fill("Goblins")
    press(ada, "Found it")
    expect(ada.locator("h1")).to_have_text("Goblins")

    bo.goto(ada.url)
    expect(bo.locator("h1")).to_have_text("Goblins")
    bo.locator("form .primary").click()
    expect(bo.locator(".club-heading").first).to_contain_text("2 members")


def test_a_clubs_game_waits_for_everyone_and_then_gives_its_host_no_say(server, http, visit):
    (founder,) = club_of(http, "Founder")
    ada = visit(f"{server.url}/#/club/{founder.link}")
    ada.page.locator('[name="name"]').fill("Ada")
    ada.page.locator("form .primary").click()
    press(ada.page, "Open a table")
    bo = founder.sit(ada.reach("lobby").code)
    with bo.socket() as page:
        page.next("state")
    expect(ada.page.locator(".lobby-start")).to_contain_text("Away: Founder")
    expect(ada.page.locator('[data-do="start"]')).to_be_disabled()

    # A real page, since the server drops a socket that leaves its pings unanswered.
    visit(personal_link(bo)).reach("lobby")
    ada.start().page.click("#table-menu")
    menu = ada.page.locator("dialog .menu")
    expect(menu).to_contain_text("not even the host")
    actions = menu.locator("[data-menu]").evaluate_all("all => all.map((at) => at.dataset.menu)")
    assert actions == ["own_link", "leave", "make_host"]
    expect(menu.locator("[data-stand-in]")).to_have_count(2)
