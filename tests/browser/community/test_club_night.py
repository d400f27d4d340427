"""A club night from start to finish. Three people have pages, and the others play over HTTP."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.fit import cut_text, small_text
from tests.browser.rest import at_rest, wait_for_preloads
from tests.browser.visitor import TELEVISION
from tests.nights import Person, arrive, finish_games, start_night
from tests.servers import PATIENT, running_server

FOUND_A_CLUB = """async () => {
    const { callApi } = await import("./js/net/api.js");
    await callApi("POST", "api/profiles", { body: { name: "Ada" } });
    return (await callApi("POST", "api/clubs", { body: { name: "Goblins" } })).link;
}"""

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("section, .fitted")]
    .filter((at) => at.scrollHeight > at.clientHeight + 1 || at.scrollWidth > at.clientWidth + 1)
    .map((box) => box.className)"""


def press(visitor, control):
    visitor.page.click(f'[data-night="{control}"]')


def over_http(visitor, http, link):
    """The visitor's profile, so that the test can make their moves without clicking."""
    [cookie] = visitor.page.context.cookies()
    return Person(http, link, {"X-Profile-Key": cookie["value"]})


def expect_at_own_table(visitor, person, server):
    expect(visitor.page).to_have_url(f"{server.url}/#/t/{person.look()['you']['table']}")
    visitor.reach("table")


def opponents(night):
    tables = (sorted(seat["member"] for seat in table["seats"]) for table in night["tables"])
    return {pair for table in tables for pair in combinations(table, 2)}


def test_two_rounds_for_nine_people_with_a_latecomer_and_a_restart(tmp_path, visit):
    with running_server(tmp_path, *PATIENT) as server, server.client() as http:
        ada = visit(server.url)
        ada.page.goto(f"{server.url}/#/club/{ada.page.evaluate(FOUND_A_CLUB)}")
        expect(ada.page.locator('.club-season ~ * [data-night="start"]')).to_be_visible()
        ada.choose("length", "short")
        press(ada, "start")
        press(ada, "check-in")
        expect(ada.page.get_by_role("heading", name="You're checked in")).to_be_visible()
        link = ada.code
        founder = over_http(ada, http, link)
        people = [founder, *arrive(http, link, [f"Guest {number}" for number in range(2, 9)])]
        screen = visit(f"{server.url}/#/night/{link}/screen", size=TELEVISION)
        expect(screen.page.locator(".night-people li")).to_have_count(8)
        assert_accessible(ada.page)

        press(ada, "deal")
        expect(screen.page.locator(".night-table.playing")).to_have_count(2)
        expect_at_own_table(ada, founder, server)
        first_round = founder.look()

        late = visit(f"{server.url}/#/night/{link}", locale="zh-CN")
        late.page.fill('[name="name"]', "小九")
        press(late, "check-in")
        expect(late.page.get_by_role("heading", name="你已签到")).to_be_visible()
        expect(screen.page.locator(".night-people li")).to_have_text(["小九"])

        for visitor in (ada, late, screen):
            wait_for_preloads(visitor.page)
            visitor.expect_error("WebSocket connection|net::ERR_")
        server.kill()
        expect(screen.page.locator(".refusal")).to_be_visible()
        server.start()
        expect(screen.page.locator(".refusal")).to_be_hidden()

        seats_of_first_round = [person.seat() for person in people]
        finish_games(seats_of_first_round)
        expect(
            ada.reach("standings").page.locator(".ranking-name", has_text="Ada")
        ).to_contain_text("you")
        expect(screen.page.locator(".night-standings li")).to_have_count(8)

        expect(ada.page.locator(".standings-onward")).to_contain_text("The founder deals")

        # Ada stays on the first game's standings, and deals from another device.
        second_round = founder.do("rounds", after=1)
        people.append(over_http(late, http, link))
        expect_at_own_table(ada, founder, server)
        expect_at_own_table(late, people[-1], server)
        assert [len(table["seats"]) for table in second_round["tables"]] == [3, 3, 3]
        # Two tables of four can't be spread over three tables with fewer repeats than two.
        assert len(opponents(first_round) & opponents(second_round)) == 2
        late.page.reload()
        expect_at_own_table(late, people[-1], server)
        late.page.goto(f"{server.url}/#/night/{link}")
        expect_at_own_table(late, people[-1], server)

        seats = [person.seat() for person in people]
        stalled = next(table for table in second_round["tables"] if table["code"] == seats[0].code)
        finish_games([seat for seat in seats if seat.code != stalled["code"]])
        press(ada, "open")
        ada.page.click(f'[data-table="{stalled["number"]}"] [data-night="close"]')
        press(ada, "confirm")
        expect(screen.page.locator(".night-table.closed")).to_have_count(1)
        expect(ada.page.locator('[data-night="closed"]')).to_contain_text("closed your table")
        press(ada, "end")
        press(ada, "confirm")

        expect(screen.page.locator(".night-standings li")).to_have_count(9)
        winner = founder.look()["standings"][0]["name"]
        for visitor in (ada, late, screen):
            expect(visitor.page.locator(".night-winner h2")).to_contain_text(winner)
        ada.page.goto(f"{server.url}/#/t/{seats_of_first_round[0].code}")
        onward = ada.reach("standings").page.locator(".standings-onward")
        expect(onward).to_have_text("Tonight's standings", use_inner_text=True)
        for visitor in (ada, late, screen):
            visitor.page.close()


@pytest.mark.parametrize("review_is_ready", [True, False])
def test_the_next_deal_fetches_whoever_reads_a_review_or_watches_a_table(
    server, http, visit, review_is_ready
):
    people = start_night(http, 2)
    founder = people[0]
    night = f"{server.url}/#/night/{founder.link}"
    reader, late = visit(night), visit(night)

    def check_in(visitor, name):
        visitor.page.fill('[name="name"]', name)
        press(visitor, "check-in")
        expect(visitor.page.locator('[data-night="leave"]')).to_be_visible()
        return over_http(visitor, http, founder.link)

    people.append(check_in(reader, "Ada"))
    founder.do("rounds", after=0)
    reader.reach("table")
    latecomer = check_in(late, "Bo")
    # In the same tab, as in a chat app. A phone's browser would put the night's own tab to sleep.
    late.page.goto(f"{server.url}/{late.page.get_attribute('.night-table a', 'href')}")
    late.reach("table")
    finish_games([person.seat() for person in people])
    if not review_is_ready:
        reader.page.route("**/review?*", lambda unanswered: None)
    reader.reach("standings").page.click(".to-review")
    shown = ".review" if review_is_ready else ".notice progress"
    expect(reader.page.locator(shown)).to_be_visible()

    founder.do("rounds", after=1)
    expect_at_own_table(reader, people[-1], server)
    expect_at_own_table(late, latecomer, server)


def test_the_big_screen_fits_forty_long_names_whole(server, http, visit):
    founder, *_ = start_night(http, 1)
    names = [f"{number}号哥布林大王最爱吃翡翠骰子" for number in range(2, 41)]
    arrive(http, founder.link, names[:-1])
    page = visit(f"{server.url}/#/night/{founder.link}/screen", size=TELEVISION).page

    def expect_to_fit(selector, count):
        expect(page.locator(selector)).to_have_count(count)
        at_rest(page)
        assert page.evaluate(OVERFLOWING) == []
        assert cut_text(page, ".night-wall li bdi") == []
        assert small_text(page, least=14, selector=".night-wall") == []

    expect_to_fit(".night-people li", 39)
    founder.do("rounds", after=0)
    arrive(http, founder.link, names[-1:])
    for table in range(1, 11):
        founder.do("close", round=1, table=table)
    expect_to_fit(".night-standings li", 39)
    assert_accessible(page)
    founder.do("end")
    expect_to_fit(".night-winner", 1)
