import re

from playwright.sync_api import expect

from emerald_skulls.rules.ruleset.loading import load_rules
from tests.browser.access import assert_accessible
from tests.browser.editor.owner import Owner
from tests.browser.fleeting import expect_toast
from tests.browser.visitor import DESKTOP
from tests.checkout import ROOT

NEW = "/#/rulesets/edit/new-standard"
MY_BOX = {
    "prices": [0, 2, 4],
    "room": [2, 2, 1, 1, 1],
    "markers": 1,
    "pay": {"low": [1, 3, 2, 2, 9], "high": [0, 4, 4, 5, 20], "cubes": [0, 1, 1, 0, 0]},
}


def tap_in_my_box(owner):
    for _ in range(2):
        owner.page.click('[data-remove="prices"]')
    for index in (1, 2):
        owner.change(f"prices.{index}", {f"prices.{index}": MY_BOX["prices"][index]})
    for index, room in enumerate(MY_BOX["room"]):
        pay = {f"pay.{rate}.{index}": each[index] for rate, each in MY_BOX["pay"].items()}
        owner.change(f"level.{index + 1}", {**pay, f"room.{index}": room})
    owner.change("markers", {"markers": 1})


def test_a_ruleset_and_a_card_are_tapped_in_then_saved_played_and_shared(server, visit):
    ada = visit(f"{server.url}/#/rules", locale="zh-CN")
    page, owner = ada.page, Owner(ada)
    page.locator('a[href="#/rulesets"]').first.click()
    page.click('[href="#/rulesets/edit/new-standard"]')
    tap_in_my_box(owner)

    page.click('[data-add="betting_cards"]')
    owner.toggle("ending.double", "count.teeth")
    owner.step_to("teeth.min", 2)
    expect(page.locator("dialog .side-text")).to_have_text(re.compile("双重出局.*至少 2"))
    expect(page.locator("dialog .bet-picture [data-ending]")).to_have_count(2)
    chances = page.locator('.editor-chances[aria-busy="false"] td')
    expect(chances).to_have_text([re.compile(r"^\d+\.\d\d%$")] * 3)
    owner.step_to("bets.house_1_left.pays.0", 7)
    ada.choose("place", 4)
    assert_accessible(page)
    owner.done()
    assert_accessible(page)
    owner.save()

    (saved,) = owner.saved()
    assert saved["name"] == "我的那盒"
    assert {key: saved["rules"][key] for key in MY_BOX} == MY_BOX
    rules = load_rules(saved["rules"])
    assert rules.cards == ("S1", "S2", "S3", "H1")
    assert (rules.betting_cards["H1"].origin, rules.bets["house_1_left"].pays) == ("house", (7, 3))
    assert rules.condition("house_1_left").key == (("run", "double"), (("teeth", 2, 7),))

    page.click('[data-ruleset="share"]')
    link = page.locator("dialog input").input_value()
    expect(page.locator("dialog p:has(+ .qr-code)")).to_contain_text("只有这台电脑")
    page.keyboard.press("Escape")
    page.click('[data-ruleset="play"]')
    expect(page.locator('[data-way="solo"]')).to_be_visible()
    page.reload()
    ada.enter("solo", "Ada")
    expect(ada.scene("table")).to_contain_text("我的下注 1")
    ada.control("buy").first.click()
    expect(ada.control("buy")).to_have_count(0)
    played = ada.record()["rules"]
    assert {key: played[key] for key in saved["rules"]} == saved["rules"]

    bo = visit(f"{server.url}/#{link.partition('#')[2]}")
    expect(bo.page.locator(".differences")).to_contain_text("我的下注 1")
    bo.page.set_viewport_size(DESKTOP)
    old, new = (bo.page.locator(f".differences {side} .bet-card").first for side in ("del", "ins"))
    assert old.bounding_box()["x"] < new.bounding_box()["x"]
    assert Owner(bo).saved() == []
    bo.control("keep-ruleset").click()
    expect(bo.control("keep-ruleset")).to_have_count(0)
    (kept,) = Owner(bo).saved()
    assert kept["name"] == "我的那盒"
    assert {key: kept["rules"][key] for key in saved["rules"]} == saved["rules"]
    bo.page.get_by_role("link", name="Play by these rules").click()
    expect_toast(bo.page, "Your next game uses")


def test_a_fault_shows_at_its_field_and_stops_saving_until_it_is_put_back(server, visit):
    owner = Owner(visit(server.url + NEW))
    page = owner.page
    owner.piece("level.2").click()
    owner.field("pay.cubes.1").locator("input").fill("３")
    page.keyboard.press("Enter")
    expect(owner.field("pay.cubes.1").locator(".refusal")).to_contain_text("at most 2")
    expect(page.locator("dialog .refusal")).to_have_count(1)
    owner.done()
    expect(page.locator(".piece.faulty")).to_have_attribute("data-edit", "level.2")
    page.click('[data-editor="save"]')
    expect(page.locator(".toast")).to_contain_text("Mend what is marked")
    assert owner.saved() == []

    owner.piece("level.2").click()
    owner.field("pay.cubes.1").locator(".put-back").click()
    owner.done()
    expect(page.locator(".piece.faulty, .piece.changed")).to_have_count(0)
    owner.save()
    assert owner.saved()[0]["rules"] == {"extends": "standard"}


def test_a_draft_outlasts_a_reload_going_back_and_a_lost_connection(server, visit):
    ada = visit(f"{server.url}/#/rulesets")
    page, owner = ada.page, Owner(ada)
    ada.expect_error("ERR_FAILED")
    page.click('[href="#/rulesets/edit/new-standard"]')
    owner.change("opposition.2", {"opposition.2.take": 6})
    page.reload()
    expect(page.locator(".piece.changed")).to_have_attribute("data-edit", "opposition.2")
    page.go_back()
    page.click("text=Go on with My box")
    expect(page.locator(".save-bar")).to_contain_text("Not saved yet")

    page.route("**/api/rulesets/check", lambda route: route.abort())
    owner.change("jackpots.grim_grin", {"jackpots.grim_grin.gears": 4})
    expect(page.locator(".save-bar")).to_contain_text("No connection")
    page.unroute("**/api/rulesets/check")
    expect(page.locator(".save-bar")).to_contain_text("Not saved yet")
    owner.save()
    assert owner.saved()[0]["rules"] == {
        "extends": "standard",
        "jackpots": {"grim_grin": {"gears": 4}},
        "opposition": {"2": {"take": 6}},
    }


def test_a_late_answer_about_an_earlier_draft_is_dropped(server, visit):
    owner = Owner(visit(server.url + NEW))
    page, held = owner.page, []
    owner.piece("markers").click()
    expect(page.locator(".save-bar")).to_contain_text("Playable")

    def hold_the_faulty(route):
        if route.request.post_data_json["rules"].get("markers") == 3:
            held.append(route)
            page.evaluate("window.held = true")
        else:
            route.continue_()

    page.route("**/api/rulesets/check", hold_the_faulty)
    # The page gives up on a request after a while, which a slow machine must not run into.
    page.evaluate("() => { AbortController.prototype.abort = () => {}; }")
    owner.step_to("markers", 3)
    expect(page.locator("html")).to_have_js_property("ownerDocument.defaultView.held", True)
    owner.step_to("markers", 1)
    expect(page.locator(".save-bar")).to_contain_text("Not saved yet")
    with page.expect_response(lambda response: response.status == 422) as late:
        held[0].continue_()
    late.value.json()
    owner.done()
    expect(page.locator(".refusal")).to_have_count(0)


def test_removing_a_jackpot_or_a_card_leaves_playable_rules(server, visit):
    ada = visit(server.url + NEW)
    page, owner = ada.page, Owner(ada)
    owner.piece("jackpots.grim_grin").click()
    page.click('[data-remove="jackpot"]')
    page.click('[data-add="betting_cards"]')
    ada.choose("place", 1)
    page.click('[data-remove="card"]')
    owner.save()
    rules = owner.saved()[0]["rules"]
    assert rules.keys() == {"extends", "jackpots", "bets"}
    assert (rules["jackpots"], rules["bets"].keys()) == ({"grim_grin": False}, {"grim_grin"})
    assert load_rules(rules).condition("grim_grin") == load_rules().condition("grim_grin")


def test_a_ruleset_goes_from_a_file_through_the_editor_and_the_list_to_a_file(server, visit):
    owner = Owner(visit(f"{server.url}/#/rulesets"))
    page, name = owner.page, '<img src=x> "盒"'
    page.set_input_files("input[type=file]", ROOT / "examples" / "house.toml")
    expect(page.locator(".saved-ruleset")).to_have_count(1)
    (opened,) = owner.saved()
    page.click('[data-ruleset="edit"]')
    expect(owner.piece("H1.left")).to_contain_text("Full Mouth")
    owner.save()
    assert owner.saved() == [opened]

    page.click('[data-ruleset="rename"]')
    page.fill('[name="ruleset-name"]', name)
    page.click("form .primary")
    expect(page.locator(".saved-ruleset h2")).to_have_text(name)
    page.click('[data-ruleset="export"]')
    with page.expect_download() as download:
        page.click("dialog .primary")
    page.keyboard.press("Escape")
    page.click('[data-ruleset="delete"]')
    page.click("dialog .danger")
    expect(page.locator(".saved-ruleset")).to_have_count(0)

    page.set_input_files("input[type=file]", download.value.path())
    page.click('[data-ruleset="copy"]')
    expect(page.locator(".saved-ruleset h2")).to_have_text([f"{name} (2)", name])
    assert [saved["rules"] for saved in owner.saved()] == [opened["rules"]] * 2
    assert_accessible(page)
