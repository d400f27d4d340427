import pytest

from emerald_skulls.coach.entered_game import EnteredGame
from emerald_skulls.coach.position_input import PositionInput
from emerald_skulls.coach.position_win_advice import advise_for_the_win
from emerald_skulls.coach.scores_input import ScoresInput
from emerald_skulls.evaluation import evaluate
from emerald_skulls.rules.board import Board
from emerald_skulls.rules.game import Game
from emerald_skulls.rules.moves import Move
from emerald_skulls.rules.ruleset.loading import load_rules

RULES = load_rules("standard")
BOTH_EYES = Board((0, 0, 0, 2, 0), (0,) * 5)
MARKED = ((1, "busted_fowl"),)


def test_an_entered_game_has_the_moves_and_chances_of_the_game_that_was_played():
    played = Game(["A", "B"])
    steps = [
        (Move(0, "buy", dice=3), PositionInput(3), ()),
        (Move(1, "bet", on="busted_fowl"), PositionInput(3), MARKED),
        (Move(0, "roll", faces=(1, 4, 4)), PositionInput(3, roll=(1, 4, 4)), MARKED),
        (Move(0, "place", level=4, numbered=2, skulls=0), PositionInput(1, 0, BOTH_EYES), MARKED),
    ]
    for move, given, markers in steps:
        played.play(move)
        entered = EnteredGame(RULES, given, ScoresInput((0, 0), (0,), markers=markers))
        assert entered.legal_moves() == played.legal_moves()
        for seat in played.seats:
            assert evaluate(entered, seat) == evaluate(played, seat)


@pytest.mark.parametrize(
    ("gears", "pot", "solved"),
    [((10, 10), None, True), ((10, 10), 20, True), ((10, 10), 21, False), ((9, 9, 9), None, False)],
)
def test_it_is_solved_if_scores_and_pot_make_the_total_of_a_table(gears, pot, solved):
    scores = ScoresInput(gears, (0,) * (len(gears) - 1), pot)
    win = advise_for_the_win(RULES, PositionInput(), scores)["win"]
    assert win["solved"] is solved
    assert sum(player["chance"] for player in win["players"]) == pytest.approx(1, abs=1e-4)


def test_only_hands_that_can_be_paid_for_are_offered_and_the_price_goes_into_the_pot():
    advice = advise_for_the_win(RULES, PositionInput(), ScoresInput((4, 6), (0,), pot=30))
    after = {option["move"]["dice"]: option["then"]["scores"] for option in advice["moves"]}
    left = {dice: (scores["gears"], scores["pot"]) for dice, scores in after.items()}
    assert left == {3: (4, 30), 4: (3, 31), 5: (1, 33)}


def test_a_stop_that_wins_the_game_is_certain():
    advice = advise_for_the_win(RULES, PositionInput(1, 0, BOTH_EYES), ScoresInput((38, 30), (0,)))
    best = advice["moves"][0]
    assert (best["move"]["do"], best["worth"], best["gears"]) == ("stop", 1, 4)


@pytest.mark.parametrize(("ending", "roll", "paid"), [("chicken", None, 4), ("bust", (1,), 0)])
def test_a_finished_turn_is_paid_and_passes_to_the_next_player(ending, roll, paid):
    given = PositionInput(1, 2, BOTH_EYES, roll=roll, ending=ending)
    scores = ScoresInput((10, 20, 30), (1, 3), pot=50, markers=MARKED, tumbler=2)
    following = advise_for_the_win(RULES, given, scores)["win"]["next_turn"]
    assert (following["hand"], following["cubes"], following["ending"]) == (0, 1, None)
    assert following["scores"] == {
        "gears": 25,
        "gamblers": [{"gears": 30, "cubes": 3}, {"gears": 10 + paid, "cubes": 2}],
        "pot": 45 - paid,
        "markers": [],
        "tumbler": 0,
    }


def test_in_a_hold_each_gambler_with_a_marker_left_is_advised():
    scores = ScoresInput((10,) * 4, (0,) * 3, markers=((2, "final_jewel"),) * 2)
    advice = advise_for_the_win(RULES, PositionInput(1, 0, BOTH_EYES, roll=()), scores)
    assert [gambler["seat"] for gambler in advice["win"]["gamblers"]] == [1, 3]
    for gambler in advice["win"]["gamblers"]:
        sides = [option["on"] for option in gambler["options"]]
        assert set(sides) == {None, *RULES.sides} - {"final_jewel"}
        assert sides[0] is not None
