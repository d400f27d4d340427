"""The time between taps, which the pages use to tell a double tap from two taps.

A test clicks faster than any person, and at a speed that depends on the machine. So mouse events
carry the time of a clock of their own, by which each press comes a second after the last, unless it
is the second of a double click or the test says otherwise.
"""

from tests.browser.rest import box_of
from tests.servers import wait_until

TAP_CLOCK = """{
    let now = 0;
    addEventListener("mousedown", (event) => {
        now += window.nextTapAfter ?? (event.detail > 1 ? 150 : 1000);
        window.nextTapAfter = undefined;
    }, true);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""

NEVER_COUNT_TAPS = """{
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
    Object.defineProperty(UIEvent.prototype, "detail", {
        get() { return Math.min(get.call(this), 1); },
    });
}"""


def like_ios(page):
    """For `visit(prepare=...)`: every tap has a `detail` of 1."""
    page.add_init_script(NEVER_COUNT_TAPS)


def spot_on(control, across=0.5):
    control.scroll_into_view_if_needed()
    box = box_of(control)
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def tap(page, spot, *, after_ms=1000):
    """Touches the screen, whatever is there. The page needs `visit(touch=True)`."""
    page.evaluate("ms => { window.nextTapAfter = ms; }", after_ms)
    page.touchscreen.tap(*spot)
    # The browser turns the touch into a click a moment later.
    wait_until(lambda: page.evaluate("window.nextTapAfter === undefined"))
