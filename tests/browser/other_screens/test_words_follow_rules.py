"""The rules page, the aid and the skull say only what is true under the table's rules."""

import re

import pytest
from hypothesis import Phase, example, given, settings
from playwright.sync_api import expect

from emerald_skulls.rules.board import SKULL, SKULL_LEVELS, Board, Outcome
from emerald_skulls.rules.payouts import standard_payout
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.rules.settlement import Stakes, payments
from emerald_skulls.table.views.rules import rules_view
from tests.browser.fit import hidden_parts, small_text
from tests.browser.stage import Stage, buy, roll
from tests.rules.house_rules import rulesets, seeded

ODD_BOX = {
    "prices": [0, 2, 4],
    "room": [2, 2, 1, 1, 1],
    "markers": 1,
    "pay": {"low": [1, 3, 2, 2, 9], "high": [0, 4, 4, 5, 20], "cubes": [0, 1, 1, 0, 0]},
}
BARE_BOX = {"markers": 0, "cube_supply": 0, "faces": [1, 1, 2, 2, 4, 5], "prices": [0]}

# Draws a rulebook off the page, and reads it.
READ = """async ([rules, language]) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const load = (path) => import(new URL(path, main));
    const { setLanguage, language: current } = await load("base/i18n.js");
    if (current() !== language) setLanguage(language);
    const book = document.createElement("div");
    const { rulebook } = await load("screens/rules/rulebook.js");
    (await load("base/dom.js")).render(book, rulebook(rules));
    const all = (root, selector) => [...root.querySelectorAll(selector)];
    const texts = (root, selector) => all(root, selector).map((each) => each.textContent);
    const [prices, pay] = all(book, ".aid table");
    const amounts = (cell) => [texts(cell, ".gears"), texts(cell, ".cubes")];
    return {
        plaques: all(book, "[data-pay-of]").map((plaque) =>
            all(plaque, "[data-pays]").map((each) => [
                each.querySelector("image").getAttribute("href").split("/").pop(),
                each.textContent,
            ])),
        prices: all(prices, "tr").map((row) => texts(row, "td")),
        pay: all(pay, "tbody tr").reverse().map((row) => {
            const [room, low, high] = all(row, "td");
            return [room.textContent, amounts(low), amounts(high)];
        }),
        placements: all(book, ".example-placement").map((way) => all(way, ".die").length),
        points: texts(book, ".chapter-body li, figcaption"),
        aid: texts(book, ".aid-placing p, .aid > table:not(:has(.amount)) td"),
    };
}"""


def paid_for_one_die(rules, level, ending):
    outcome = Outcome(ending, Board().adding(level, 1, 0))
    stakes = Stakes(0, {}, None, pot=1000, supply=rules.cube_supply)
    (payment,) = payments(rules, stakes, outcome, standard_payout(rules, outcome))
    return payment.gears, payment.cubes


def assert_figures_are_what_is_paid(rules, read):
    hands = range(3, rules.dice + 1)
    assert read["prices"] == [[str(n) for n in hands], [str(rules.price(n)) for n in hands]]
    for level, plaque, row in zip(SKULL_LEVELS, read["plaques"], read["pay"], strict=True):
        low, cubes = paid_for_one_die(rules, level, "chicken")
        high, _ = paid_for_one_die(rules, level, "run")
        gears = [["gear.svg", str(low) if low == high else f"{low}/{high}"]]
        cube = [["cube.svg", str(cubes)]] if cubes else []
        assert plaque == (cube if cubes and not low + high else gears + cube)

        room, *cells = row
        holds = rules.room[level - 1]
        assert room == (str(holds) if holds < rules.dice else "any")
        for rate, cell in zip((low, high), cells, strict=True):
            assert cell == [[str(rate)] if rate or not cubes else [], [str(cubes)] if cubes else []]


def assert_words_fit(rules, words):
    cubes = rules.cube_supply > 0 and any(rules.pay.cubes)
    true_if = {
        r"wild|[Ss]kulls (don't )?(score|count)": SKULL in rules.faces,
        r"[Bb]oth your markers|[Yy]our markers must": rules.markers == 2,
        r"put (a|your) marker": rules.markers > 0,
        r"Pick the nose|take a 3 back": rules.markers > 0 and 3 in rules.faces,
        r"Spend a cube|cubes that you win": cubes,
        r"one more die": cubes and rules.dice > 3,
        r"holds any number": max(rules.room) >= rules.dice,
        r"may not skip": not rules.skip_levels,
        r"\b1 (dice|gears|cubes|markers|betting)|undefined|NaN|  ": False,
    }
    assert {said: bool(re.search(said, words)) for said in true_if} == true_if
    assert set(re.findall(r"(?:up to|unless all) (\w+)", words)) <= {str(rules.dice)}


def test_the_rules_page_agrees_with_the_engine_under_any_rules(server, visit):
    page = visit(f"{server.url}/#/rules").page
    expect(page.locator(".rulebook")).to_be_visible()

    @settings(seeded(30), phases=[Phase.explicit, Phase.generate])
    @given(rulesets())
    @example(load_rules(ODD_BOX))
    @example(load_rules(BARE_BOX))
    @example(load_rules({"cube_supply": 1, "pay": {"cubes": [0, 2, 2, 0, 0]}}))
    def check(rules):
        view = rules_view(rules)
        read = page.evaluate(READ, [view, "en"])
        assert_figures_are_what_is_paid(rules, read)
        assert_words_fit(rules, "\n".join(read["points"] + read["aid"]))
        assert read["placements"] == [
            sum(way[1:]) for way in view["examples"]["roll"]["placements"]
        ]

    check()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_hosts_own_figures_are_credited_to_the_host(server, visit, language):
    page = visit(f"{server.url}/#/rules").page
    expect(page.locator(".rulebook")).to_be_visible()

    def points(given):
        return page.evaluate(READ, [rules_view(load_rules(given)), language])["points"]

    shipped = points("standard")
    assert not any("§" in point for point in shipped)
    for box in (ODD_BOX, BARE_BOX | {"pot": 7, "tokens": [1], "pay": ODD_BOX["pay"]}):
        reworded = [point for point in points(box) if point not in shipped]
        with_figures = [point for point in reworded if re.search(r"\d.*†", point)]
        assert [point for point in with_figures if "§" not in point] == []
        assert not any(re.search("public descriptions|公开的游戏介绍", point) for point in reworded)
        assert sum("§" in point for point in reworded) >= 8


def test_a_small_phone_shows_wide_plaques_whole_and_blames_a_bust_on_the_ban(server, visit):
    page = visit(server.url, size={"width": 375, "height": 553}).page
    stage = Stage(page, rules=ODD_BOX | {"skip_levels": False}).play(buy(0))
    expect(page.locator("[data-pay-of]")).to_have_text(["1/0", "3/41", "2/41", "2/5", "9/20"])
    assert [*hidden_parts(page, ".plaque text"), *small_text(page)] == []

    stage.play(roll(0, 2, 4, 5))
    expect(page.locator(".settlement-title:visible")).to_contain_text("Bust: no skipping")
    expect(page.locator(".settlement-why").first).to_have_text(
        "No die fit without skipping a level."
    )
    expect(page.locator(".log").first).to_contain_text("as levels can't be skipped")
