"""The tally, the awards and the picture of a result, and the title of a background tab."""

import io
import json
from base64 import b64decode

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.fit import hidden_parts, share_covered
from tests.browser.rest import box_of
from tests.browser.visitor import HOME_NETWORK, SMALL_PHONE
from tests.server.client import Seat
from tests.servers import wait_until
from tests.tables import all_faces, gather, personal_link

LONG_NAMES = [f"{first}一二三四五六七八九十哥布林大王" for first in "赵钱孙李周吴郑王"]
RULES = all_faces(2, pot=4)

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.type, file.size]; };"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def finish(host, *, gambler=None):
    """At a shared device the host tumbles first, and everyone takes their first choice."""
    host.start_first()
    if gambler is not None:
        host.do("buy", dice=3)
        host.do("bet", on="busted_fowl", seat=gambler)
    while not (seen := host.look())["summary"]["over"]:
        choices = [each for each in seen["legal"] if each["do"] not in ("bet", "continue")]
        host.do(**choices[0])
    return host


def shared_table(http, first, *others, rules=RULES):
    return Seat.host(http, first, guests=list(others), pace="together", rules=rules)


def picture_of(visitor):
    visitor.control("picture").click()
    address = visitor.page.locator(".result-picture img").get_attribute("src")
    assert address.startswith("data:image/jpeg;base64,")
    return b64decode(address.partition(",")[2])


def links_in(picture):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))]


def test_the_tally_shows_in_a_rematchs_lobby_and_at_its_standings(http, visit):
    first = finish(shared_table(http, "Ada", "Bo", rules=all_faces(2, pot=1)))
    second = Seat(http, first.post("rematch").json()["code"], first.token)
    phone = visit(personal_link(second)).reach("lobby")
    expect(phone.page.locator(".tally li")).to_have_text(["Ada1", "Bo0"])
    finish(second)
    phone.page.reload()
    expect(phone.reach("standings").page.locator(".tally li")).to_have_text(["Ada2", "Bo0"])


def test_the_standings_never_wait_for_an_award_which_leads_to_its_moment(http, visit):
    ada = finish(shared_table(http, "Ada", "Bo", "Cy"), gambler=1)
    held = []

    def hold_the_review(page):
        page.route("**/review?measure=*", lambda route: held.append(route))

    phone = visit(personal_link(ada), size=SMALL_PHONE, prepare=hold_the_review).reach("standings")
    expect(phone.page.locator(".award-shelf")).to_have_text("Working out the awards…")
    assert hidden_parts(phone.page, '[data-do="rematch"]') == []
    below_the_awards = box_of(phone.page.locator(".to-review"))
    expect(phone.page.locator(".ranking li")).to_have_count(3)
    expect(phone.page.locator(".awards")).to_have_count(0)
    wait_until(lambda: phone.page.title() and held)  # Playwright hears of routes only in a call.
    held[0].continue_()
    award = phone.page.locator(".awards a")
    expect(award).to_contain_text(["Best bet Bo"])
    expect(award).to_have_attribute("href", f"#/review/{ada.code}?seat=1&step=2")
    assert box_of(phone.page.locator(".to-review")) == below_the_awards


@pytest.mark.parametrize(("guests", "rematch"), [(["Bo", "Cy"], True), (["Bo", "Cy", "Di"], False)])
def test_the_rematch_button_leaves_the_awards_clear_on_a_small_phone(http, visit, guests, rematch):
    ada = finish(shared_table(http, "Ada", *guests, rules=all_faces(2, pot=1)))
    if rematch:
        ada = finish(Seat(http, ada.post("rematch").json()["code"], ada.token))
    page = visit(personal_link(ada), size=SMALL_PHONE).reach("standings").page
    expect(page.locator(".tally")).to_have_count(int(rematch))
    assert share_covered(page, ".award-shelf", '[data-do="rematch"]') == 0


def test_the_picture_leads_to_the_review_and_can_be_shared_or_downloaded(server, http, visit):
    host = finish(shared_table(http, *LONG_NAMES), gambler=1)
    base = server.url.replace("127.0.0.1", HOME_NETWORK)
    link = personal_link(host).replace(server.url, base)
    phone = visit(link, locale="zh-CN", prepare=lambda page: page.add_init_script(SHARE_SHEET))
    expect(phone.page.locator(".awards")).to_be_visible()  # Their arrival would paint it again.
    picture = picture_of(phone)
    assert links_in(picture) == [f"{base}/#/review/{host.code}"]

    phone.page.click(".result-picture button")
    assert phone.page.evaluate("shared") == ["image/jpeg", len(picture)]
    with phone.page.expect_download() as download:
        phone.page.click(".result-picture a")
    assert download.value.path().read_bytes() == picture


def test_a_daily_games_picture_tells_nothing_of_its_dice(server, http, visit):
    def as_daily(message):
        heard = json.loads(message)
        if room := heard.get("view", {}).get("room"):
            room["daily"] = "2026-12-25"
        return json.dumps(heard)

    def relay(socket):
        socket.connect_to_server().on_message(lambda message: socket.send(as_daily(message)))

    def prepare(page):
        award = {"kind": "worst_luck", "seat": 0, "turn": 1, "after": 3, "figure": 4}
        page.route("**/review?measure=*", lambda route: route.fulfill(json={"awards": [award]}))
        page.route_web_socket("**/socket", relay)

    ada = finish(Seat.host(http, "Ada", rules=all_faces(2, pot=1)))
    base = server.url.replace("127.0.0.1", HOME_NETWORK)
    phone = visit(personal_link(ada).replace(server.url, base), prepare=prepare)
    expect(phone.page.locator(".awards")).to_contain_text("about 4 gears")
    assert links_in(picture_of(phone)) == [f"{base}/#/daily"]
    said = phone.page.locator(".result-picture img").get_attribute("alt")
    assert said == f"The daily game · Ada {ada.look()['summary']['gears'][0]}"


def test_a_picture_has_no_qr_code_that_other_phones_could_not_open(http, visit):
    link = personal_link(finish(shared_table(http, "Ada", "Bo", "Cy"), gambler=1))
    phone = visit(link, size=SMALL_PHONE)
    expect(phone.page.locator(".awards")).to_be_visible()  # Their arrival would paint it again.
    assert links_in(picture_of(phone)) == []
    phone.page.locator(".result-picture img").evaluate("picture => picture.decode()")
    expect(phone.page.locator(".result-picture a")).to_be_in_viewport(ratio=0.99)
    expect(phone.page.locator(".result-picture")).to_contain_text("no QR code")


@pytest.mark.parametrize(("locale", "words"), [("en-US", "Your go!"), ("zh-CN", "轮到你了")])
def test_a_background_tab_says_when_it_is_your_go(http, visit, locale, words):
    ada, bo = gather(http, "Ada", "Bo", pace="relaxed")
    ada.start_first()
    page = visit(personal_link(bo), locale=locale).reach("table").page
    usual = page.title()
    page.evaluate(HIDE, True)
    assert page.title() == usual
    ada.do("buy", dice=3)
    expect(page).not_to_have_title(usual)
    assert words in page.title()
    page.evaluate(HIDE, False)
    assert page.title() == usual
    page.evaluate(HIDE, True)
    bo.do("pass")
    expect(page).to_have_title(usual)
