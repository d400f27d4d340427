"""Phones that sleep, lose messages, keep the wrong time, or never come back."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.fleeting import expect_toast, seen, watch
from tests.browser.rest import box_of, wait_for_preloads
from tests.servers import running_server, wait_until
from tests.tables import all_faces, gather, personal_link

# The page's real sockets, with a hand on the line between them and the page.
TAP_LINE = """
window.line = { sockets: [], dead: new Set(), lose: [], held: null };
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        line.sockets.push(this);
        this.addEventListener("message", (event) => {
            const { events = [] } = JSON.parse(event.data);
            const lost = events.some((one) => line.lose.includes(one.do));
            if (lost || line.dead.has(this)) event.stopImmediatePropagation();
        });
    }
    send(text) {
        if (line.held && JSON.parse(text).command) line.held.push(() => super.send(text));
        else super.send(text);
    }
};
"""


def tap_line(page):
    page.add_init_script(TAP_LINE)


def slots(visitor, side):
    return visitor.page.locator(f'[data-on="{side}"] .slot.taken:not(.pending)')


@pytest.fixture
def watching(http, visit):
    """Ada, a script, is about to buy dice. Bo has the table on his phone."""
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(2))
    ada.start_first()
    phone = visit(personal_link(bo), prepare=tap_line)
    expect(phone.page.locator(".table")).to_have_attribute("data-phase", "buy")
    return ada, phone


def test_a_phone_that_slept_says_so_and_is_back_in_its_seat_within_two_seconds(watching):
    ada, phone = watching
    page, now = phone.page, time.time()
    page.clock.install(time=now)
    page.clock.pause_at(now + 60)
    page.evaluate("line.dead = new Set(line.sockets)")
    ada.do("buy", dice=3)

    page.clock.set_system_time(now + 660)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("dialog", name="Reconnecting")).to_be_visible()
    page.clock.run_for(2000)

    phone.control("bet", "final_jewel").click()
    expect(slots(phone, "final_jewel")).to_have_attribute("title", "Bo")
    assert page.evaluate("line.dead.size") > 0, "the page was loaded again"


def test_a_page_without_a_network_takes_no_taps_and_comes_back_by_itself(watching):
    ada, phone = watching
    page = phone.page
    ada.do("buy", dice=3)
    side = box_of(phone.control("bet", "final_jewel"))
    wait_for_preloads(page)

    phone.expect_error("WebSocket connection")
    page.context.set_offline(True)
    expect(page.get_by_role("dialog", name="Reconnecting")).to_be_visible()
    page.mouse.click(side["x"] + 10, side["y"] + 10)
    page.keyboard.press("1")
    page.context.set_offline(False)

    phone.control("bet", "busted_fowl").click()
    expect(slots(phone, "busted_fowl")).to_have_count(1)
    assert ada.look()["view"]["game"]["bets"] == {"busted_fowl": [1]}


def test_a_bet_on_a_dead_line_is_said_not_to_be_placed(watching):
    ada, phone = watching
    ada.do("buy", dice=3)
    phone.page.evaluate("line.held = []")
    phone.control("bet", "final_jewel").click()
    ada.do("stand_in", player="p2", level="random")
    wait_until(lambda: ada.send("roll").status_code == 200)

    phone.page.evaluate("line.held = null; line.sockets.at(-1).close()")
    expect_toast(phone.page, "Your bet was not placed")


@pytest.mark.parametrize("more_follows", [True, False], ids=["by the next", "by a ping"])
def test_a_lost_update_is_noticed_and_made_up_for(watching, more_follows):
    ada, phone = watching
    page = phone.page
    page.evaluate("line.lose = ['buy']")
    ada.do("buy", dice=3)
    if more_follows:
        ada.do("configure", countdowns={"first": 9})
    expect(page.locator(".table")).to_have_attribute("data-phase", "hold")
    expect(page.locator(".log-panel-events")).to_contain_text("Ada takes 3 dice")


def test_two_tabs_show_one_seat_and_closing_one_leaves_the_other_alone(watching):
    ada, phone = watching
    tab = phone.page.context.new_page()
    tab.goto(phone.page.url)
    ada.do("buy", dice=3)
    tab.click('[data-on="final_jewel"]')
    expect(slots(phone, "final_jewel")).to_have_attribute("title", "Bo")

    tab.close()
    phone.control("bet", "busted_fowl").click()
    expect(slots(phone, "busted_fowl")).to_have_attribute("title", "Bo")
    assert ada.look()["view"]["room"]["players"][1]["online"]


def test_seven_bets_at_once_fill_the_side_and_the_latecomer_keeps_the_marker(http, visit):
    tumbler, last, *rivals = gather(http, *"ABCDEFGH")
    tumbler.start_first()
    tumbler.do("buy", dice=3)
    phone = visit(personal_link(last), prepare=tap_line)
    phone.page.evaluate("line.held = []")
    phone.control("bet", "busted_fowl").click()

    with ThreadPoolExecutor(len(rivals)) as together:
        answers = together.map(lambda rival: rival.send("bet", on="busted_fowl"), rivals)
    errors = sorted(answer.json().get("error", "") for answer in answers)
    assert errors == ["", "", "", "side_full", "side_full", "side_full"]

    phone.page.evaluate("line.held[0]()")
    expect_toast(phone.page, "You keep your marker")
    expect(slots(phone, "busted_fowl")).to_have_count(3)
    expect(phone.page.locator(".seat.yours .spent")).to_have_count(0)


def test_a_wrong_clock_changes_neither_the_countdown_nor_the_order_of_bets(http, visit):
    def off_by(seconds):
        return lambda page: page.clock.set_system_time(time.time() + seconds)

    ada, *gamblers = gather(http, "Ada", "Fast", "Slow")
    ada.do("configure", countdowns={"first": 30})
    ada.start_first()
    phones = [
        visit(personal_link(seat), prepare=off_by(seconds)).reach("table")
        for seat, seconds in zip(gamblers, (300, -300), strict=True)
    ]
    ada.do("buy", dice=3)
    for phone in phones:
        expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"Bets: (30|[12]?\d) s"))
    for taken, phone in enumerate(phones, 1):
        phone.control("bet", "final_jewel").click()
        expect(slots(phone, "final_jewel")).to_have_count(taken)
    assert ada.look()["view"]["game"]["bets"] == {"final_jewel": [1, 2]}


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    flags = ("--host-after", 2, "--stand-in-after", 3)
    with (
        running_server(tmp_path_factory.mktemp("impatient"), *flags) as server,
        server.client() as http,
    ):
        yield http


@pytest.mark.parametrize("scene", ["lobby", "table"])
def test_when_the_hosts_page_is_closed_another_player_hosts(impatient, visit, scene):
    (ada,) = gather(impatient, "Ada", pace="relaxed")
    host = visit(personal_link(ada)).reach("lobby")
    bo = visit(host.page.url).sit_down("Bo")
    if scene == "table":
        host.start()
    host.page.close()
    bo.reach(scene).menu(player="Ada")
    expect(bo.page.locator('[data-menu="remove"]')).to_be_visible()


def test_a_bot_stands_in_after_a_countdown_and_the_tumbler_takes_the_seat_back(impatient, visit):
    seats = gather(impatient, "Ada", "Bo")
    seats[0].do("configure", countdowns={"first": 30})
    seats[0].start_first()
    seats[0].do("pause")
    ada, bo = (visit(personal_link(seat)) for seat in seats)
    for visitor in (ada, bo):
        visitor.page.wait_for_selector(".table")
    # The countdown is short, so the page itself keeps watch for it.
    watch(bo.page, "[role=timer]")
    # If Ada's page was slow to load, the role has passed to Bo.
    host = seats[0] if seats[0].look()["view"]["room"]["host"] == "p1" else seats[1]
    host.do("resume")

    expect(bo.page.locator('[data-seat="0"]')).to_contain_text("Bot playing")
    expect(bo.control("pass")).to_be_visible()
    assert re.fullmatch(r"Bot in \d s", seen(bo.page, "[role=timer]")[0])

    host.do("pause")  # Or the bot would be back in three seconds.
    ada.control("take_back").click()
    expect(bo.page.locator(".is-stand_in")).to_have_count(0)
