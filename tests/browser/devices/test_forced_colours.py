"""What is chosen stands out when the system forces its own colours."""

import pytest
from playwright.sync_api import expect

from tests.browser.rest import at_rest
from tests.browser.stage import Stage, buy, roll
from tests.tables import gather, personal_link

# What forced colours leave of a box's paint. They take away shadows and gradients.
PAINT = """(element) => {
    const style = getComputedStyle(element);
    const clear = /, 0\\)$/.test(style.backgroundColor);
    return [clear ? "clear" : style.backgroundColor, style.borderTopWidth, style.borderTopColor];
}"""


@pytest.fixture(params=["light", "dark"])
def forced(visit, request):
    def force(page):
        page.emulate_media(forced_colors="active", color_scheme=request.param)

    return lambda url: visit(url, prepare=force).page


def assert_told_apart(chosen, other):
    chosen.first.wait_for()
    at_rest(chosen.page)
    assert chosen.first.evaluate(PAINT) != other.first.evaluate(PAINT)


def test_a_chosen_option_stands_out(http, forced):
    (seat,) = gather(http, "Ada")
    page = forced(personal_link(seat))
    assert_told_apart(
        page.locator('[name="pace"]:checked + span'),
        page.locator('[name="pace"]:not(:checked) + span'),
    )


def test_a_tapped_die_and_the_picked_gambler_stand_out(server, forced):
    page = forced(server.url)
    stage = Stage(page, ["Ann", "Bo", "Cy"])
    stage.players[1]["keeper"] = stage.players[2]["keeper"] = 0
    stage.pace = "together"
    for move, buttons in ((buy(0), ".gambler-picker button"), (roll(0, 2, 2, 4), ".hand-die")):
        stage.play(move)
        chosen, other = page.locator(buttons).first, page.locator(buttons).last
        chosen.click()
        expect(chosen).to_have_attribute("aria-pressed", "true")
        # The focus and the pointer mark a button too, but only until the next tap.
        chosen.blur()
        page.mouse.move(0, 0)
        assert_told_apart(chosen, other)
