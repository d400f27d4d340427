"""One gesture does one thing, wherever it is made."""

import pytest
from playwright.sync_api import expect

from tests.tables import all_faces, gather, personal_link


def double_tap(page, control, until):
    """The second tap comes down only when the first has brought `until` onto the page."""
    control.click(position={"x": 12, "y": 20})
    expect(until).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_tap_on_place_is_one_move_however_soon_the_next_question_comes(http, visit):
    (seat,) = gather(http, "Ada", rules=all_faces(2))
    seat.do("start")
    seat.do("buy", dice=3)
    seat.do("roll")
    ada = visit(personal_link(seat))
    ada.page.locator("button.hand-die").first.click()
    double_tap(ada.page, ada.control("place"), ada.control("continue"))

    ada.control("stop").click()
    expect(ada.page.locator(".table")).to_have_attribute("data-phase", "buy")
    assert [move["do"] for move in seat.record()["moves"][3:]] == ["place", "stop"]


def test_a_double_tap_that_opens_a_dialog_neither_closes_nor_answers_it(server, visit):
    page = visit(server.url).page
    dialog = page.get_by_role("dialog")
    for way in ("solo", "bots", "host", "join"):
        double_tap(page, page.locator(f'[data-way="{way}"]'), dialog)
        page.fill('dialog [name="name"]', "Ada")
        expect(dialog.get_by_role("alert")).to_have_count(0)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("key_comes", ["during", "after"])
def test_the_enter_that_confirms_a_chinese_word_does_not_send_the_form(server, visit, key_comes):
    mei = visit(server.url, locale="zh-CN")
    page = mei.page
    page.click('[data-way="host"]')
    expect(page.locator('dialog [name="name"]')).to_be_focused()
    page.evaluate("window.sent = 0; addEventListener('submit', () => sent++)")
    devtools = page.context.new_cdp_session(page)
    composing = {"text": "xiaomei", "selectionStart": 7, "selectionEnd": 7}
    devtools.send("Input.imeSetComposition", composing)

    def press_enter(code):
        key = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": code}
        devtools.send("Input.dispatchKeyEvent", key)

    # Some browsers end the composition first, and then only the key code tells.
    if key_comes == "during":
        press_enter(13)
    devtools.send("Input.insertText", {"text": "小梅"})
    if key_comes == "after":
        press_enter(229)
    assert page.evaluate("sent") == 0

    page.keyboard.press("Enter")
    expect(mei.reach("lobby").page.locator(".lobby-players bdi")).to_have_text(["小梅"])
