"""Games played to the standings by clicking."""

import json

from playwright.sync_api import expect

from tests.browser.rest import wait_for_preloads
from tests.browser.visitor import DESKTOP, play_to_standings, play_until
from tests.servers import running_server
from tests.tables import all_faces, gather, personal_link


def downloaded_record(visitor):
    with visitor.page.expect_download() as download:
        visitor.page.click("a[download]")
    assert download.value.suggested_filename == f"emerald-skulls-{visitor.code}.json"
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def shown_gears(visitor):
    """By name, from the first place down."""
    names = visitor.page.locator(".ranking bdi").all_inner_texts()
    gears = visitor.page.locator(".ranking li > .gears").all_inner_texts()
    return dict(zip(names, map(int, gears), strict=True))


def test_a_solo_game_shares_the_pot_with_the_opposition(server, visit):
    ada = visit(server.url).enter("solo", "Ada", lobby=True)
    ada.set_pot(20)
    play_to_standings(ada.start())

    gears = shown_gears(ada)
    assert gears["Ada"] + gears["Opposition"] == 20
    won = gears["Ada"] > gears["Opposition"]
    expect(ada.page.locator("h1")).to_have_text(
        "You beat the opposition!" if won else "The opposition wins"
    )
    assert downloaded_record(ada)["players"] == ["Ada"]


def test_a_game_against_bots_is_ranked_and_its_rematch_starts_with_the_next_seat(server, visit):
    mei = visit(server.url, locale="zh-CN", size=DESKTOP, motion=True)
    mei.enter("bots", "小梅", lobby=True).set_pot(24)
    mei.page.select_option('[name="first"]', label="小梅")
    play_to_standings(mei.start())

    gears = shown_gears(mei)
    assert len(gears) == 3
    assert sum(gears.values()) == 24
    assert list(gears.values()) == sorted(gears.values(), reverse=True)
    assert downloaded_record(mei)["moves"][0]["seat"] == 0

    finished = mei.code
    mei.control("rematch").click()
    mei.reach("table")
    assert mei.code != finished
    play_until(lambda: mei.record()["moves"], mei)
    assert mei.record()["moves"][0]["seat"] == 1


def test_two_people_bet_on_each_other_at_live_pace_and_see_the_same_standings(server, visit):
    ada = visit(server.url).enter("host", "Ada")
    bo = visit(ada.page.url, locale="zh-CN").sit_down("阿波")
    expect(bo.page.locator('[name="pace"][value="live"]')).to_be_checked()
    ada.set_pot(24)
    ada.configure(countdowns={"first": 30})  # So that even a slow page gets its bet in.
    ada.start()
    play_to_standings(ada, bo)

    assert shown_gears(ada) == shown_gears(bo)
    assert sum(shown_gears(ada).values()) == 24
    moves = downloaded_record(bo)["moves"]
    assert {move["seat"] for move in moves if move["do"] == "bet"} == {0, 1}

    bo.control("rematch").click()
    ada.reach("lobby")
    bo.reach("lobby")
    assert ada.code == bo.code
    expect(ada.control("start")).to_have_text("Start with 2 players")


def test_a_nose_pick_and_a_cube_each_bring_another_die(http, visit):
    (seat,) = gather(http, "Ada", rules=all_faces(3, pay={"high": [1, 2, 1, 5, 5]}))
    seat.do("start")
    ada = visit(personal_link(seat))

    def click(*actions):
        for action in actions:
            ada.control(action).first.click()

    click("buy", "roll")
    expect(ada.control("place")).to_be_visible()
    ada.page.locator("button.hand-die").first.click()
    click("place", "continue", "pick")
    expect(ada.control("roll")).to_have_text("Roll 3 dice")
    expect(ada.page.locator(".seat.yours .spent")).to_have_count(1)

    click("roll", "place", "buy", "roll", "cube")
    expect(ada.control("roll")).to_have_text("Roll 4 dice")
    assert seat.look()["summary"]["cubes"] == [2]


def test_odd_names_stay_text_on_the_table_in_the_log_and_in_the_standings(http, visit):
    names = ["<img src onerror=x>", "مريم", "👩‍👩‍👧 {name}"]
    seats = gather(http, *names, pace="together", rules=all_faces(5, pot=3))
    seats[0].start_first()
    first = visit(personal_link(seats[0]))
    first.control("buy").click()
    expect(first.control("roll")).to_be_visible()
    for seat in seats[1:]:
        seat.do("bet", on="final_jewel")
    expect(first.page.locator(".seat-name bdi")).to_have_text(names)
    for name in names:
        expect(first.page.locator(".log-panel-events")).to_contain_text(name)

    play_to_standings(first)
    assert shown_gears(first) == dict(zip(names, (3, 0, 0), strict=True))
    expect(first.page.locator("[onerror]")).to_have_count(0)


def test_a_reload_and_a_restart_of_the_server_keep_the_seat(tmp_path, visit):
    with running_server(tmp_path) as server:
        ada = visit(server.url).enter("solo", "Ada", lobby=True)
        ada.set_pot(10)
        ada.start().control("buy").first.click()
        expect(ada.control("roll")).to_be_visible()

        ada.page.reload()
        expect(ada.control("roll")).to_be_visible()

        wait_for_preloads(ada.page)
        ada.expect_error("WebSocket connection")
        server.kill()
        expect(ada.page.get_by_role("dialog", name="Reconnecting")).to_be_visible()
        server.start()
        expect(ada.page.get_by_role("dialog")).to_be_hidden()
        expect(ada.control("roll")).to_be_visible()

        play_to_standings(ada)
        expect(ada.page.locator(".ranking-name", has_text="Ada")).to_contain_text("you")
        ada.page.close()  # Or it would report the server's end as an error.
