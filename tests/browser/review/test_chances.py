import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from emerald_skulls.coach.review import review
from tests.browser.access import assert_accessible
from tests.browser.fit import cut_text, overflow
from tests.browser.rest import box_of
from tests.browser.review.reader import casual_game, open_game, step

ROWS = (
    """(rows) => rows.map((row) => [...row.querySelectorAll("td")].map((td) => td.textContent))"""
)


def figures(page, tables):
    rows = page.locator(f"{tables} .sum").evaluate_all(ROWS)
    return [[float(re.sub("[=%]", "", cell).replace("−", "-")) for cell in row] for row in rows]


@pytest.mark.parametrize(("players", "basis", "plots"), [(2, "Solved", 1), (8, "Estimated", 8)])
def test_everyones_chance_is_plotted_and_the_turning_points_lead_to_the_board(
    server, visit, players, basis, plots
):
    game = casual_game(players)
    reviewed = review(game, measure="win_chance")
    page = open_game(server, visit, game, touch=True)
    expect(page.locator(".review-basis .tag")).to_have_text(basis)
    expect(page.locator(".chart-plot")).to_have_count(plots)
    expect(page.locator(".chart-legend bdi")).to_have_text(list(game.players))
    for seat in game.seats:
        points = page.locator(".chart-plot polyline").nth(seat).get_attribute("points").split()
        drawn = [1 - float(point.split(",")[1]) for point in points]
        assert drawn == pytest.approx([each[seat] for each in reviewed["chances"]], abs=1e-3)

    points = reviewed["turning_points"]
    expect(page.locator(".chart-flag")).to_have_count(len(points))
    page.locator(".turning-point").last.click()
    expect(step(page)).to_have_value(str(points[-1]["after"]))

    step(page).fill("0")
    size = box_of(step(page))
    step(page).tap(position={"x": size["width"] / 2, "y": size["height"] - 5})
    expect(step(page)).not_to_have_value("0")
    assert int(step(page).input_value()) == pytest.approx(len(game.moves) / 2, abs=2)
    assert overflow(page)["across"] == 0
    assert cut_text(page, ".luck-and-skill > table td") == []
    assert_accessible(page)


def test_the_numbers_of_turning_points_that_are_close_stand_side_by_side(server, http, visit):
    game = casual_game(2)
    moments = (1, 2, len(game.moves) - 1, len(game.moves))
    asked = http.post("/api/reviews?stream=true&measure=win_chance", json=game.to_record())
    answer = json.loads(asked.text.splitlines()[-1])
    points = answer["review"]["turning_points"]
    points[:] = [points[0] | {"after": moment} for moment in moments]

    def prepare(page):
        page.route("**/api/reviews?*", lambda route: route.fulfill(body=json.dumps(answer) + "\n"))

    page = open_game(server, visit, game, prepare=prepare)
    numbers = page.locator(".chart-plots .ordinal")
    expect(numbers).to_have_text(["1", "2", "3", "4"])
    boxes = [box_of(number) for number in numbers.all()]
    gaps = [right["x"] - left["x"] - left["width"] for left, right in pairwise(boxes)]
    assert [0 <= gap < 5 for gap in gaps] == [True, False, True]
    assert overflow(page)["across"] == 0


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_rounded_figures_add_up_to_the_result(server, visit, players):
    game = casual_game(players)
    totals = review(game, measure="win_chance")["players"]
    page = open_game(server, visit, game)
    rows = figures(page, ".luck-and-skill table")
    assert len(rows) > players
    for *terms, result in rows:
        assert sum(terms) == pytest.approx(result), terms

    scale, digit = (1, 0.1) if game.solo else (100, 1)
    for (_, _, own, *_), exact in zip(rows, totals, strict=False):
        assert own == pytest.approx(scale * exact["own"], abs=1.5 * digit)
    if game.solo:
        assert rows[0][-1] == game.gears(0)
    else:
        dice = [row[1] for row in rows[:players]]
        assert dice == pytest.approx([100 * exact["dice"] for exact in totals], abs=1.5)
        [winner] = game.summary()["winners"]
        results = ["= 100%" if seat == winner else "= 0%" for seat in game.seats]
        expect(page.locator(".luck-and-skill > table .sum-end")).to_have_text(results)
    expect(page.locator(".sum-end .down")).to_have_count(0)
    expect(page.locator(".accuracy")).to_have_count(players)
