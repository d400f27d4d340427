"""What the table does beyond the moves: passing, sounding, buzzing, reacting, reading out cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast
from tests.browser.rest import box_of
from tests.browser.stage import Stage, bet, buy, place, plain, roll
from tests.servers import wait_until

# Counts what is started, played and asked for, and lets it all through.
LISTEN_IN = """
    window.heard = { sounds: 0, buzzes: [], locks: 0 };
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
        heard.sounds++;
        start.call(this, when);
    };
    navigator.vibrate = (pattern) => heard.buzzes.push(pattern);
    navigator.wakeLock.request = async () => {
        heard.locks++;
        return { release: () => heard.locks-- };
    };
"""

CHIME_IS_HEARD = """async () => {
    const main = document.querySelector("script[src$='main.js']").src;
    (await import(new URL("parts/sound/cues.js", main))).chime();
    return heard.sounds > 0;
}"""


@pytest.fixture
def page(visit, server):
    return visit(server.url, prepare=lambda page: page.add_init_script(LISTEN_IN)).page


def test_the_page_passes_once_no_open_bet_can_win_and_says_so(page):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    stage = Stage(page, names, you=7, rules={"faces": [1, 1, 1, 4, 4, 4]})
    stage.play(buy(0), roll(0, 4, 1, 1), place(0, 4, 1), plain(0, "continue"))
    alive = page.locator(".side:not(.lost)").evaluate_all(
        "all => all.flatMap(side => [...side.querySelectorAll('.slot')].map(() => side.dataset.on))"
    )
    rivals = [bet(1 + index // 2, side) for index, side in enumerate(alive)]
    stage.play(*rivals[:-1])
    assert stage.sent == []

    stage.reading = True
    stage.play(rivals[-1])
    assert stage.sent == []

    stage.reading = False
    stage.play().play()
    assert stage.sent == [plain(7, "pass")]
    expect_toast(page, "so you pass")


def test_the_dice_are_heard_until_muted_and_the_mute_is_remembered(page):
    stage = Stage(page).play(buy(0))
    page.click(".prompt")
    wait_until(lambda: page.evaluate(CHIME_IS_HEARD))
    page.evaluate("heard.sounds = 0")
    stage.play(roll(0, 1, 2, 3), place(0, 1, 1))
    assert page.evaluate("heard.sounds") > 0

    page.get_by_role("button", name="Mute").click()
    page.reload()
    stage = Stage(page).play(buy(0))
    page.click(".prompt")
    stage.play(roll(0, 1, 2, 3), place(0, 1, 1))
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("heard.sounds") == 0


def test_a_phone_buzzes_once_for_a_hold_and_once_for_its_turn(page):
    stage = Stage(page, ["Ann", "Bo", "Cy"], you=1).play()
    page.click(".prompt")
    stage.play(buy(0)).play(bet(2, "grim_grin")).play(roll(0, 5, 1, 1))
    assert len(page.evaluate("heard.buzzes")) == 1
    stage.play(place(0, 5, 1))
    assert len(page.evaluate("heard.buzzes")) == 2


def test_a_card_can_be_read_in_full_and_bet_on_from_there(page):
    stage = Stage(page, you=1)
    stage.play(buy(0), roll(0, 2, 1, 1), place(0, 2, 1), plain(0, "continue"))
    page.click('[data-tab="cards"]')
    lost = page.locator('dialog [data-on="mad_nargash"]')
    condition, reason = (lost.locator(part) for part in (".side-text", ".side-lost"))
    expect(condition).to_have_css("opacity", "1")
    assert box_of(condition)["y"] < box_of(reason)["y"]
    assert condition.evaluate("text => parseFloat(getComputedStyle(text).fontSize)") >= 14

    page.click('dialog [data-on="final_jewel"]')
    assert stage.sent == [bet(1, "final_jewel")]
    expect(page.locator("dialog")).to_have_count(0)


def test_the_screen_stays_awake_at_a_table_and_reactions_cover_no_control(server, visit):
    ada = visit(server.url, prepare=lambda page: page.add_init_script(LISTEN_IN))
    page = ada.enter("solo", "Ada").page
    assert page.evaluate("heard.locks") == 1

    page.click("#react")
    covered = page.evaluate("""async () => {
        const sky = document.querySelector(".skull-area");
        const risen = new Promise((done) => {
            new MutationObserver(done).observe(sky, { childList: true });
        });
        document.querySelector('[data-reaction="taunt"]').click();
        await risen;
        const face = sky.querySelector(".reaction").getBoundingClientRect();
        return [...document.querySelectorAll("button")].filter((button) => {
            const { left, right, top, bottom } = button.getBoundingClientRect();
            return left < face.right && right > face.left && top < face.bottom && bottom > face.top;
        }).length;
    }""")
    assert covered == 0

    page.click(".bar-home")
    page.wait_for_function("() => heard.locks === 0")
