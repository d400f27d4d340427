"""Who may have a hint or a review, and what a review's request gets."""

import json

import pytest

from emerald_skulls import Game
from emerald_skulls.coach.review import review
from tests.rules.shorthand import new_game, play
from tests.server.client import Seat
from tests.tables import all_faces

AS_A_FILE = {"Content-Type": "application/octet-stream"}


def two_people_in_a_hold(http):
    ada = Seat.host(http, pace="relaxed", rules=all_faces(5, pot=3))
    bo = ada.invite("Bo")
    ada.start_first()
    ada.do("buy", dice=3)
    return ada, bo


def refusal(answer):
    return answer.status_code, answer.json()["error"]


@pytest.mark.parametrize("bots", [[], ["casual"]])
def test_hints_are_on_in_solo_and_against_bots(http, bots):
    ada = Seat.host(http, bots=bots)
    ada.start_first()
    (only,) = ada.post("hint").json()["options"]
    assert only["command"] in ada.look()["legal"]


def test_among_people_hints_are_off_until_the_host_turns_them_on_and_then_counted(http):
    ada, bo = two_people_in_a_hold(http)
    assert refusal(bo.post("hint")) == (403, "hints_off")
    assert refusal(bo.send("configure", hints=True)) == (403, "not_host")

    ada.do("configure", hints=True)
    assert bo.post("hint").json() == bo.post("hint").json()
    assert ada.look()["view"]["room"]["hints"] == {"allowed": True, "used": [0, 1]}


def test_a_hint_is_in_gears_unless_the_chance_to_win_is_asked_for(http):
    ada, bo = two_people_in_a_hold(http)
    ada.do("configure", hints=True)
    unknown = bo.post("hint?measure=luck")
    assert unknown.status_code == 422
    assert "measure" in unknown.json()["message"]
    assert ada.look()["view"]["room"]["hints"]["used"] == [0, 0]

    in_gears, to_win = bo.post("hint").json(), bo.post("hint?measure=win_chance").json()
    assert (in_gears["measure"], to_win["measure"]) == ("turn", "win_chance")
    assert to_win.keys() - in_gears.keys() == {"solved"}


def test_a_stand_in_does_not_turn_hints_on(http):
    ada, bo = two_people_in_a_hold(http)
    ada.do("stand_in", player="p1")
    assert refusal(bo.post("hint")) == (403, "hints_off")


def test_a_hint_is_only_for_ones_own_choice(http):
    ada, bo = two_people_in_a_hold(http)
    ada.do("configure", hints=True)
    assert refusal(ada.post("hint")) == (409, "nothing_to_choose")
    assert refusal(ada.post("hint", {"seat": 1})) == (403, "not_your_seat")
    assert refusal(Seat(http, bo.code, None).post("hint")) == (401, "not_seated")


def test_while_hints_are_off_the_review_waits_for_the_end_and_then_needs_no_token(http):
    ada, bo = two_people_in_a_hold(http)
    assert refusal(http.get(f"{ada.path}/review")) == (403, "review_after_game")

    bo.do("pass")
    ada.do("roll")
    ada.do("place", level=5, numbered=1, skulls=0)
    answer = http.get(f"{ada.path}/review")
    assert answer.json()["decisions"] == review(Game.from_record(ada.record()))["decisions"]
    assert ada.token not in answer.text
    assert http.get(f"{ada.path}/review?measure=win_chance").json()["measure"] == "win_chance"


def test_a_streamed_review_tells_its_progress_and_ends_with_every_frame(http):
    record = play(new_game(), "buy 3; roll 4 4 1; place 4 2 0; stop").to_record()
    answer = http.post("/api/reviews?stream=true", content=json.dumps(record), headers=AS_A_FILE)
    *reports, last = map(json.loads, answer.text.splitlines())
    assert {key for report in reports for key in report} == {"progress"}
    assert len(last["replay"]["frames"]) == len(record["moves"]) + 1


@pytest.mark.parametrize(
    ("encoding", "guess"), [("utf-8-sig", None), ("utf-16", None), ("gbk", "GBK")]
)
def test_a_file_is_reviewed_however_it_was_saved(http, encoding, guess):
    file = json.dumps(Game(["小明"]).to_record(), ensure_ascii=False).encode(encoding)
    reviewed = http.post("/api/reviews", content=file, headers=AS_A_FILE).json()
    assert (reviewed["players"][0]["name"], reviewed["guessed_encoding"]) == ("小明", guess)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "empty"),
        ('{"format": "emer', "cut off"),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps(new_game().to_record() | {"version": 2}), "newer release"),
        (json.dumps(new_game().to_record() | {"moves": [{"seat": 0, "do": "stop"}]}), "move 1"),
    ],
    ids=["empty", "cut off", "deep", "newer", "illegal"],
)
def test_a_bad_file_is_refused_with_the_cause(http, file, cause):
    answer = http.post("/api/reviews", content=file, headers=AS_A_FILE)
    assert refusal(answer) == (422, "bad_record")
    assert cause in answer.json()["message"]
