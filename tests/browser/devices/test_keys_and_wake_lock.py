import pytest

from tests.browser.stage import Stage, buy
from tests.tables import gather, personal_link

# Safari's rule: no lock without a gesture.
LOCK_NEEDS_A_GESTURE = """
    window.locks = [];
    window.refusals = 0;
    navigator.wakeLock.request = async () => {
        if (!["click", "touchend", "keydown"].includes(window.event?.type)) {
            refusals++;
            throw new DOMException("Permission was denied", "NotAllowedError");
        }
        const lock = { released: false, release: async () => { lock.released = true; } };
        locks.push(lock);
        return lock;
    };
"""
SHIFT = 8


@pytest.mark.parametrize(
    ("key", "code", "modifiers", "sent"),
    [
        pytest.param('"', "Digit3", 0, [buy(0, 3)], id="AZERTY"),
        pytest.param("3", "Digit3", SHIFT, [buy(0, 3)], id="AZERTY with Shift"),
        pytest.param("Process", "Digit3", 0, [buy(0, 3)], id="an input method"),
        pytest.param("3", "Numpad3", 0, [buy(0, 3)], id="the number pad"),
        pytest.param("PageDown", "Numpad3", 0, [], id="the number pad without Num Lock"),
        pytest.param("#", "Digit3", SHIFT, [], id="QWERTY with Shift"),
    ],
)
def test_the_3_key_works_on_any_layout(server, visit, key, code, modifiers, sent):
    page = visit(server.url).page
    stage = Stage(page).play()
    pressed = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", pressed)
    assert stage.sent == sent


def test_a_refused_wake_lock_is_taken_once_at_the_next_tap_and_given_back(http, visit):
    (seat,) = gather(http, "Ada")
    ada = visit(
        personal_link(seat),
        touch=True,
        prepare=lambda page: page.add_init_script(LOCK_NEEDS_A_GESTURE),
    )
    page = ada.reach("lobby").page
    assert page.evaluate("[refusals, locks.length]") == [1, 0]
    for _ in range(2):
        page.locator(".lobby-heading h2").first.tap()
        assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    page.click(".bar-home")
    page.wait_for_selector("[data-way]")
    assert page.evaluate("locks.map((lock) => lock.released)") == [True]
