"""The log adds up to the scores, on a page that saw the game and on one loaded after it."""

import random
from collections import Counter

from playwright.sync_api import expect

from emerald_skulls.table.state import RECENT_EVENTS
from tests.server.client import play_to_the_end
from tests.tables import all_faces, gather, personal_link

SUMS = """(lines) => lines.map((line) => [
    line.dataset.of,
    line.querySelector(".log-sum b").textContent.replace("−", "-"),
    line.querySelector(".log-sum .amount").textContent,
].map(Number))"""


def added_up(page):
    """Each seat's gears by the log at the standings, whose running totals are checked too."""
    page.click(".standings-log summary")
    expect(page.locator(".standings .log")).to_be_visible()
    sums = page.locator(".standings .log li:has(.log-sum)").evaluate_all(SUMS)
    assert any(change < 0 for _, change, _ in sums), "nobody paid for dice"
    gears = Counter()
    for seat, change, total in reversed(sums):
        gears[seat] += change
        assert total == gears[seat]
    return [gears[0], gears[1]]


def test_the_log_adds_up_to_the_scores_before_and_after_a_reload(http, visit):
    seats = gather(http, "Ada", "Bo", pace="relaxed", rules=all_faces(2, pot=100))
    seats[0].start_first()
    watcher = visit(personal_link(seats[0])).reach("table")
    play_to_the_end(seats, random.Random(1))
    assert len(seats[0].record()["moves"]) > RECENT_EVENTS

    page = watcher.reach("standings").page
    rows = [page.locator(".ranking li", has=page.locator("bdi", has_text=n)) for n in ("Ada", "Bo")]
    scores = [int(row.locator("> .gears").inner_text()) for row in rows]
    assert sum(scores) == 100
    assert added_up(page) == scores
    page.reload()
    assert added_up(page) == scores

    page.goto(page.url.replace("#/t/", "#/tv/"))
    expect(page.locator(".tv .standings")).to_be_visible()
    page.go_back()
    assert added_up(page) == scores
