import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.checkout import ROOT

EXAMPLE = ROOT / "examples" / "house.toml"


def upload(page, content):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
    page.set_input_files(".house-rules input[type=file]", file)


def test_the_table_sees_what_a_file_changes_and_plays_by_it(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url, locale="zh-CN").sit_down("Bo")
    upload(ada.page, EXAMPLE.read_bytes())
    price = ada.page.locator(".differences dt:text-is('The price of 5 dice') + dd")
    expect(price.locator("del")).to_have_text("3 gears")
    expect(price.locator("ins")).to_have_text("2 gears")
    new_bet = bo.page.locator(".differences dt", has_text="下注「满口牙」").locator("+ dd")
    expect(new_bet).to_contain_text("用完或双重出局；牙齿 4+赔付 9、6")
    expect(new_bet.locator(".bet-picture")).to_be_visible()
    expect(bo.page.locator(".differences")).not_to_contain_text(re.compile(r"[A-Z]\d|_"))
    assert_accessible(ada.page)
    ada.start()
    expect(bo.page.locator("[data-on=full_mouth]")).to_contain_text("满口牙")
    assert ada.record()["rules"]["prices"] == [0, 1, 2, 4, 8]


def test_a_small_phone_shows_why_a_file_was_refused(server, visit):
    ada = visit(server.url, size={"width": 375, "height": 553}).enter("host", "Ada")
    ada.expect_error("422")
    ada.page.click(".house-rules summary")
    ada.page.evaluate("scrollTo(0, 0)")
    upload(ada.page, b"markers = 9")
    expect(ada.page.locator(".house-rules .refusal")).to_be_in_viewport(ratio=0.99)


def test_a_faulty_file_is_explained_and_changes_nothing(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    ada.expect_error("422")
    upload(ada.page, b'skip_level = false\npot = "plenty"')
    for line in ("mine.toml can't be used", "did you mean skip_levels?", "pot: must be a whole"):
        expect(ada.page.locator(".house-rules .refusal")).to_contain_text(line)
    expect(ada.page.locator(".differences")).to_have_count(0)


def test_a_cards_text_stays_text_and_a_guessed_encoding_is_named(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    upload(ada.page, '[bets.final_jewel]\nname = "<img src=x>宝石"'.encode("gbk"))
    expect(ada.page.locator(".house-rules .refusal")).to_contain_text("read as GBK")
    ada.start()
    expect(ada.page.locator("[data-on=final_jewel]")).to_contain_text("<img src=x>宝石")
    expect(ada.page.locator("img[src=x]")).to_have_count(0)
