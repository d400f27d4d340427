"""Two people's daily game, of which one ends before midnight and the other after it."""

import re

from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast
from tests.clock import server_with_clock, set_clock
from tests.server.client import Seat
from tests.server.community.daily_player import finish

TOKEN = "async code => (await import('./js/net/seat-tokens.js')).tokenFor(code)"


def begin(visitor, http, name):
    """From the daily page to the table. The returned seat plays the moves, by HTTP."""
    visitor.page.fill('[name="name"]', name)
    visitor.control("daily").click()
    visitor.reach("table")
    return Seat(http, visitor.code, visitor.page.evaluate(TOKEN, visitor.code))


def figure(visitor, name):
    return visitor.page.locator(f'[data-figure="{name}"] dd')


def test_two_people_play_the_daily_game_across_midnight(visit, tmp_path):
    set_clock(tmp_path, "2027-01-31 18:00+08:00")
    flags = ("--time-zone", "Asia/Shanghai")
    with server_with_clock(tmp_path, *flags) as server, server.client() as http:
        ada, bo = visit(server.url), visit(f"{server.url}/#/daily", locale="zh-CN")
        ada.page.click('a[href="#/daily"]')
        expect(ada.page.locator(".daily-caveat")).to_contain_text("second profile")
        adas, bos = begin(ada, http, "<b>Ada"), begin(bo, http, "小波")
        assert adas.look()["view"]["dice"] == bos.look()["view"]["dice"]

        ada.page.click("#table-menu")
        expect(ada.page.locator('dialog [data-menu="leave"]')).to_be_visible()
        expect(ada.page.locator("dialog .invite")).to_have_count(0)  # Nobody could come to watch.

        ada.page.goto(f"{server.url}/#/daily")  # A page at the table would redraw at every move.
        gears = finish(adas)
        ada.page.goto(f"{server.url}/#/t/{adas.code}")
        expect(ada.reach("standings").page.locator(".dice-waiting")).to_be_visible()
        expect(ada.page.locator('[data-do="rematch"]')).to_have_count(0)
        ada.control("daily").click()
        expect(figure(ada, "gears")).to_have_text(str(gears))
        expect(figure(ada, "streak")).to_have_text("1")
        expect(figure(ada, "master")).to_have_text(re.compile(r"^\d+$"), timeout=300_000)
        expect(figure(ada, "given_away")).to_have_text(re.compile(r"^\d+\.\d$"), timeout=300_000)
        expect(ada.page.locator("#daily-chat")).to_have_value(
            re.compile(f"⚙️ {gears} .*\n.*/daily$")
        )
        ada.control("copy").click()
        expect_toast(ada.page, "Copied")

        bo.page.goto(f"{server.url}/#/t/{adas.code}")
        expect(bo.page.locator(".notice")).to_contain_text("这是别人的每日挑战")

        set_clock(tmp_path, "2027-02-01 00:01+08:00")
        finish(bos, choice=0)
        bo.page.goto(f"{server.url}/#/t/{bos.code}")
        expect(bo.page.locator(".dice-check")).to_have_attribute("data-verdict", "holds")
        bo.control("daily").click()
        expect(bo.page.locator(".daily-place")).to_contain_text("不上榜单")
        expect(figure(bo, "streak")).to_have_text("0")
        expect(bo.page.locator(".daily-board tbody th")).to_have_text(["<b>Ada"])

        ada.page.goto(f"{server.url}/#/daily")
        expect(ada.page.locator(".daily-streak")).to_contain_text("Your streak is 1")
        expect(ada.page.locator('[data-day="2027-01-31"]')).to_contain_text("It matches")
        expect(ada.page.locator('[data-day="2027-02-01"]')).to_contain_text("Secret until")
        for visitor in (ada, bo):
            visitor.page.close()
