"""Plain HTTP on a home network, and Chromium made to lack what older browsers lack."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast
from tests.browser.visitor import HOME_NETWORK, play_to_standings

TAKE_AWAY = """for (const [path, member] of %s) {
    if (member === "checkVisibility") continue; // Playwright itself needs it.
    const owner = path.split(".").reduce((outer, name) => outer?.[name], globalThis);
    Reflect.deleteProperty(Object(owner), member);
}"""


@pytest.fixture
def insecure_url(server):
    return server.url.replace("127.0.0.1", HOME_NETWORK)


@pytest.fixture(scope="module")
def make_old():
    script = Path(__file__).parents[3] / "scripts/compat/newer.js"
    newer = subprocess.run(["node", script], capture_output=True, check=True, text=True).stdout
    return lambda page: page.add_init_script(TAKE_AWAY % newer)


def test_over_plain_http_the_invite_is_copied_and_holds_no_seat(insecure_url, visit):
    ada = visit(insecure_url).enter("host", "Ada")
    page = ada.page
    absent = "[navigator.clipboard, crypto.randomUUID, crypto.subtle]"
    assert page.evaluate(absent) == [None, None, None]
    page.get_by_role("button", name="Copy link").click()
    expect_toast(page, "The invite link is copied.", whole=True)

    page.click(".bar-home")
    page.click('[data-way="join"]')
    page.press('[name="code"]', "ControlOrMeta+v")
    invite = page.input_value('[name="code"]')
    visit(invite).reach("door")
    assert invite.startswith(f"{insecure_url}/#/t/")
    assert len(invite.partition("#/t/")[2]) == 5


def test_a_whole_game_needs_neither_https_nor_newer_interfaces(insecure_url, visit, make_old):
    ada = visit(insecure_url, prepare=make_old, motion=True)
    for newer in ("[].at", "Object.hasOwn", "structuredClone", "document.body.inert"):
        assert ada.page.evaluate(f"typeof {newer}") == "undefined"

    ada.enter("host", "Ada").set_pot(5)
    bo = visit(ada.page.url, locale="zh-CN", prepare=make_old).sit_down("阿波")
    play_to_standings(ada.start(), bo)
    assert ada.page.inner_text(".ranking li .gears") == bo.page.inner_text(".ranking li .gears")


def without(interface):
    return lambda page: page.add_init_script(f"delete {interface}")


def unreadable(script):
    """As when a browser does not know the syntax."""
    nonsense = {"body": "a ??? b", "content_type": "text/javascript"}
    return lambda page: page.route(f"**/js/{script}", lambda route: route.fulfill(**nonsense))


@pytest.mark.parametrize(
    "age",
    [
        without("window.HTMLDialogElement"),
        without("Element.prototype.replaceChildren"),
        unreadable("main.js"),
        unreadable("screens/home/screen.js"),
    ],
    ids=["no dialogs", "no replaceChildren", "syntax at the start", "syntax in a screen"],
)
def test_a_browser_that_is_too_old_is_told_what_it_needs(server, visit, age):
    ada = visit(server.url, prepare=age)
    ada.expect_error("replaceChildren|SyntaxError|Unexpected token")
    ada.page.wait_for_load_state("networkidle")
    expect(ada.page.locator(".notice:visible")).to_contain_text("Chrome 90, Safari 15.4")
