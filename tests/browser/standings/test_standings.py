"""Endings that a short game seldom reaches, made by editing what the server says of a real one."""

import json

import pytest
from playwright.sync_api import expect

from emerald_skulls.evaluation.solo.par import solved_info


def finish_as(visitor, gears, result):
    def end_the_game(message):
        heard = json.loads(message)
        if heard["type"] == "state":
            view = heard["view"]
            view["room"]["stage"] = "over"
            view["game"] |= {"phase": "over", "result": result}
            purses = [*view["game"]["seats"], *filter(None, [view["game"]["opposition"]])]
            for purse, count in zip(purses, gears, strict=True):
                purse["gears"] = count
        elif heard["type"] == "update":
            heard["view"] = {}
        return json.dumps(heard)

    def relay(socket):
        socket.connect_to_server().on_message(lambda message: socket.send(end_the_game(message)))

    visitor.page.route_web_socket("**/socket", relay)
    visitor.page.reload()
    return visitor.reach("standings").page


@pytest.mark.parametrize(
    ("winners", "tie_break", "headline", "reason", "places"),
    [
        ([2], "token", "Mudwort wins!", "highest single token", ["1", "2", "3"]),
        ([0], "recent", "You win!", "began a turn most recently", ["1", "2", "3"]),
        ([0, 2], "shared", "Ada and Mudwort share the win!", "could not part", ["1", "1", "3"]),
    ],
)
def test_a_tie_names_what_decided_it(server, visit, winners, tie_break, headline, reason, places):
    ada = visit(server.url).enter("bots", "Ada")
    page = finish_as(ada, [50, 20, 50], {"winners": winners, "tie_break": tie_break})
    expect(page.locator("h1")).to_have_text(headline)
    expect(page.locator(".tie-break")).to_contain_text(reason)
    expect(page.locator(".ranking-place")).to_have_text(places)
    expect(page.locator(".ranking .purse")).to_have_count(2 if tie_break == "token" else 0)
    expect(page.locator(".ranking bdi").first).to_have_text("Ada" if 0 in winners else "Mudwort")


def test_a_solo_tie_is_no_win(server, visit):
    ada = visit(server.url).enter("solo", "Ada")
    page = finish_as(ada, [40, 40], {"winners": [], "tie_break": None})
    expect(page.locator("h1")).to_have_text("The opposition wins")
    expect(page.locator(".tie-break")).to_contain_text("A tie is not enough")


@pytest.mark.parametrize(
    ("gap", "words"), [(3, "3 above par!"), (0, "Right on par!"), (-11, "11 below par.")]
)
def test_a_solo_score_is_held_against_par(server, visit, gap, words):
    whole_par = round(solved_info().par)
    ada = visit(server.url).enter("solo", "Ada")
    expect(ada.page.locator(".seat-par")).to_have_text(f"Par {whole_par}")
    page = finish_as(ada, [whole_par + gap, 10], {"winners": [0], "tie_break": None})
    expect(page.locator(".against-par b")).to_have_text(words)
