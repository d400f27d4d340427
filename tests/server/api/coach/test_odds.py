import pytest

BOTH_EYES = [[0, 0], [0, 0], [0, 0], [2, 0], [0, 0]]


def test_a_position_is_solved_for_the_chosen_cards(http):
    question = {"board": BOTH_EYES, "hand": 1, "roll": [], "cards": ["O1", "O2", "D1", "S4"]}
    advice = http.post("/api/odds", json=question).raise_for_status().json()
    assert (advice["phase"], advice["floor"], advice["moves"]) == ("hold", 4, [])
    chances = [bet["chance"] for bet in advice["bets"].values()]
    assert chances == pytest.approx([2 / 3, 0, 0, 0, 0, 1 / 3, 1 / 3, 1 / 3])


def test_a_moves_then_is_the_next_question(http):
    question = {"hand": 3, "roll": [5, "skull", 1]}
    phases = []
    while not phases or phases[-1] not in ("hold", "buy"):
        advice = http.post("/api/odds", json=question).raise_for_status().json()
        phases.append(advice["phase"])
        ending = [option for option in advice["moves"] if option["ending"]]
        question = ending[0]["then"] if ending else None
    assert phases == ["rolled", "cash", "buy"]


def test_an_impossible_position_gets_every_reason(http):
    answer = http.post("/api/odds", json={"board": BOTH_EYES, "hand": 6, "picks": 3})
    assert (answer.status_code, answer.json()["error"]) == (422, "impossible_position")
    assert answer.json()["details"]["flaws"] == [
        {"why": "too_many_dice", "most": 7, "dice": 8},
        {"why": "too_many_picks", "most": 2},
    ]


@pytest.mark.parametrize(
    ("question", "error", "cause"),
    [
        ({"ruleset": "house"}, "bad_rules", "standard or literal"),
        ({"cards": ["S1", "S1", "S2", "S3"]}, "bad_rules", "four different cards"),
        ({"board": BOTH_EYES[:4]}, "bad_request", "board"),
        ({"hand": -1}, "bad_request", "hand"),
        ({"hand": 3, "roll": [6]}, "bad_request", "roll"),
        ({"floor": 2}, "bad_request", "floor"),
    ],
)
def test_a_malformed_question_is_refused_with_its_cause(http, question, error, cause):
    answer = http.post("/api/odds", json=question)
    assert (answer.status_code, answer.json()["error"]) == (422, error)
    assert cause in answer.json()["message"]


def scores(*gamblers, gears=10, markers=(), **rest):
    placed = [{"seat": seat, "on": side} for seat, side in markers]
    return {"gears": gears, "gamblers": gamblers or [{"gears": 10}], "markers": placed, **rest}


def test_only_a_question_with_scores_is_answered_for_the_win(http):
    question = {"board": BOTH_EYES, "hand": 1}
    plain = http.post("/api/odds", json=question).raise_for_status().json()
    assert set(plain) == {"phase", "floor", "ending", "worth", "moves", "why", "endings", "bets"}
    assert set(plain["moves"][0]) == {"move", "worth", "bust", "ending", "pay", "then"}
    assert "scores" not in plain["moves"][0]["then"]

    question["scores"] = scores(gears=38)
    for phase in ("placed", "cash", "buy"):
        advice = http.post("/api/odds", json=question).raise_for_status().json()
        assert advice["phase"] == phase
        question = advice["moves"][0]["then"]
    assert advice["win"]["players"] == [
        {"name": "B", "gears": 10, "chance": 0},
        {"name": "A", "gears": 42, "chance": 1},
    ]


@pytest.mark.parametrize(
    ("hand", "given", "flaw"),
    [
        (3, scores(gears=71), {"why": "too_many_gears", "gears": 81, "most": 80}),
        (3, scores(gears=70), {"why": "empty_pot"}),
        (3, scores(pot=0), {"why": "empty_pot"}),
        (
            3,
            scores({"gears": 0, "cubes": 23}),
            {"why": "cubes_past_supply", "cubes": 25, "most": 24},
        ),
        (0, scores(markers=[(1, "grim_grin")]), {"why": "early_marker"}),
        (3, scores(markers=[(0, "grim_grin")]), {"why": "not_a_gambler"}),
        (3, scores(markers=[(2, "grim_grin")]), {"why": "not_a_gambler"}),
        (3, scores(markers=[(1, "cyclops")]), {"why": "unknown_side", "side": "cyclops"}),
        (
            3,
            scores(markers=[(1, "grim_grin")] * 3),
            {"why": "too_many_markers", "player": "B", "most": 2},
        ),
        (
            3,
            scores(*[{"gears": 0}] * 2, markers=[(seat, "final_jewel") for seat in (1, 2, 1)]),
            {"why": "full_side", "side": "final_jewel", "slots": 2},
        ),
    ],
)
def test_impossible_scores_are_refused_with_their_cause(http, hand, given, flaw):
    answer = http.post("/api/odds", json={"hand": hand, "cubes": 2, "scores": given})
    assert (answer.status_code, answer.json()["error"]) == (422, "impossible_position")
    assert answer.json()["details"]["flaws"] == [flaw]
