"""Chinese characters stand taller than a tight line, and WebKit cuts off what a box won't hold."""

import pytest

from tests.engines.driver import PHONE
from tests.servers import wait_until
from tests.tables import gather, personal_link

DESKTOP = {"width": 1280, "height": 800}
NAMES = ".card-row .side-name"

# The names that reach above a box that clips them. In WebKit a filter clips too. A fallback font's
# ink may rise above the text's own box, so a fifth of its size must be left free there.
CLIPPED = """(css) => [...document.querySelectorAll(css)].filter((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    const size = parseFloat(getComputedStyle(name).fontSize);
    const inkTop = text.getBoundingClientRect().top - size / 5;
    for (let box = name; box; box = box.parentElement) {
        const { overflowY, filter, clipPath } = getComputedStyle(box);
        const insets = [parseFloat(clipPath.replace("inset(", ""))];
        if (overflowY !== "visible" || filter !== "none") insets.push(0);
        const room = inkTop - box.getBoundingClientRect().top;
        if (insets.some((inset) => room < inset)) return true;
    }
    return false;
}).map((name) => name.textContent)"""

TIGHTEN = """(css) => {
    const tight = { lineHeight: "1.1", padding: "0", filter: "brightness(0.7)" };
    for (const name of document.querySelectorAll(css)) Object.assign(name.style, tight);
}"""


@pytest.fixture
def wide(browser):
    browser.resize(DESKTOP)
    yield
    browser.resize(PHONE)


@pytest.mark.parametrize("browser", ["webkit"], indirect=True)
@pytest.mark.usefixtures("wide")
def test_chinese_card_names_keep_their_tops_at_desktop_width(browser, server):
    with server.client() as http:
        host, _ = gather(http, "阿花", "Bo", pace="relaxed")
        host.start_first()
        browser.open(personal_link(host))
    browser.wait_for(NAMES)
    browser.call("() => document.getElementById('language').click()")
    names = browser.wait_for(f"{NAMES}:lang(zh)")
    wait_until(lambda: browser.call("() => innerWidth") > 1200)
    assert browser.measure(CLIPPED, NAMES) == []

    # The check can fail: a tight line under a filter loses its top.
    browser.call(TIGHTEN, NAMES)
    assert browser.measure(CLIPPED, NAMES) == names
