"""The review by the chance to win."""

from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.coach.review import review
from emerald_skulls.coach.review.accuracy import accuracy
from emerald_skulls.coach.review.lessons import kind_of
from emerald_skulls.coach.review.passes import likely_moments
from emerald_skulls.coach.review.turning_points import turning_points
from emerald_skulls.evaluation import evaluate, win_chances
from tests.coach.positions import BOTH_EYES, a_stop_from_winning, both_eyes
from tests.coach.test_review import assert_the_parts_add_up, decision
from tests.coach.test_types import REVIEW, assert_fits
from tests.rules.shorthand import new_game, play

LEVELS = ("random", "casual", "expert", "veteran", "master")


def for_the_win(game):
    return review(game, measure="win_chance")


@cache
def reviewed_game(*levels, seed=1, max_turns=100):
    game = new_game(len(levels), pot=40)
    play_out(game, [make_bot(level, seed) for level in levels], seed, max_turns)
    return game, for_the_win(game)


def assert_the_parts_lead_to_the_last_chances(game, reviewed):
    assert_the_parts_add_up(reviewed)
    chances = reviewed["chances"]
    assert len(chances) == len(game.moves) + 1
    assert chances[-1] == pytest.approx(win_chances(game))
    for seat, player in enumerate(reviewed["players"]):
        assert chances[0][seat] + player["difference"] == pytest.approx(chances[-1][seat])
        costs = [each["cost"] for each in reviewed["decisions"] if each["seat"] == seat]
        assert player["own"] == pytest.approx(-sum(costs))
    handed_over = sum(player["own"] + player["others"] for player in reviewed["players"])
    assert handed_over == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("levels", [("casual", "expert"), ("random", "casual", "expert")])
def test_luck_and_choices_lead_from_the_first_chance_to_the_result(levels):
    game, reviewed = reviewed_game(*levels)
    assert_the_parts_lead_to_the_last_chances(game, reviewed)
    assert (reviewed["measure"], reviewed["solved"]) == ("win_chance", len(levels) == 2)
    for so_far, chances in zip(Game.steps(game.to_record()), reviewed["chances"], strict=True):
        assert chances == pytest.approx(win_chances(so_far))


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"extends": "literal", "pot": 15}),
        (8, {"pot": 30, "same_bet_twice": False, "cards": ["J3", "D2", "O1", "O4"]}),
    ],
)
def test_the_parts_add_up_under_other_rules(players, rules):
    game = play_out(new_game(players, **rules), [make_bot("casual", 1)] * players, seed=1)
    assert_the_parts_lead_to_the_last_chances(game, for_the_win(game))


def test_a_game_is_reviewed_wherever_its_record_stops():
    game = play_out(new_game(3, pot=12), [make_bot("casual", 2)] * 3, seed=2, max_turns=1)
    for so_far in Game.steps(game.to_record()):
        assert_the_parts_lead_to_the_last_chances(so_far, for_the_win(so_far))


@pytest.mark.parametrize("players", [2, 4])
def test_perfect_play_is_charged_nothing(players):
    _, reviewed = reviewed_game(*["master"] * players)
    assert {each["cost"] for each in reviewed["decisions"]} == {0}
    assert "pass" in {each["played"]["command"]["do"] for each in reviewed["decisions"]}
    for player in reviewed["players"]:
        assert (player["own"], player["others"], player["lessons"]) == (0, 0, [])
        assert player["accuracy"] == 1


def test_the_levels_are_ranked_in_their_true_order():
    def played(level):
        # Two random players would take a hundred turns to empty the pot.
        return [
            reviewed_game(level, level, seed=seed, max_turns=5)[1]["players"][seat]
            for seed in range(4)
            for seat in range(2)
        ]

    players = [played(level) for level in LEVELS]
    for key in ("accuracy", "own"):
        means = [mean(player[key] or 0 for player in each) for each in players]
        assert all(worse < better for worse, better in pairwise(means)), (key, means)


def test_at_two_players_a_mistake_goes_to_the_rival_and_not_to_the_dice():
    _, reviewed = reviewed_game("casual", "expert")
    first, second = reviewed["players"]
    assert first["own"] < -0.01
    assert second["others"] == pytest.approx(-first["own"])
    rolls = sum(stroke["dice"][0] for stroke in reviewed["luck"])
    assert first["dice"] == pytest.approx(rolls, abs=0.005)


def test_stopping_to_win_is_the_best_choice_and_going_on_a_blunder():
    assert decision(for_the_win(play(a_stop_from_winning(), "stop")), "stop")["grade"] == "best"
    game = a_stop_from_winning()
    stop, going_on = evaluate(game, 0)
    pushed = decision(for_the_win(play(game, "continue")), "continue")
    assert pushed["cost"] == pytest.approx(stop.win_chance - going_on.win_chance)
    assert (pushed["grade"], kind_of(pushed)) == ("blunder", "pushed_on")


@pytest.mark.parametrize(
    ("bettors", "moments"),
    [([], [0]), ([1, 3, 1, 3], [1, 4]), ([1, 2, 3, 1, 3], [4, 5]), ([1, 2, 3, 1], [4])],
)
def test_a_pass_is_first_tried_at_the_gamblers_own_go(bettors, moments):
    bets = [Move(seat, "bet", on="busted_fowl") for seat in bettors]
    assert likely_moments(new_game(4), bets, seat=2) == moments


def test_choices_that_change_nothing_leave_the_accuracy_alone():
    real = [({"cost": 0.01}, 0.04), ({"cost": 0}, 0.04)]
    assert accuracy(real) == pytest.approx(1 - 1 / 8)
    assert accuracy(real + [({"cost": 0}, 0)] * 50) == accuracy(real * 3) == accuracy(real)
    assert accuracy([({"cost": 0}, 0)]) is None


def test_the_lessons_differ_and_hold_their_moments_choices():
    _, reviewed = reviewed_game("random", "casual", "expert")
    assert len(reviewed["players"][0]["lessons"]) == 3
    for seat, player in enumerate(reviewed["players"]):
        lessons = player["lessons"]
        mistakes = [reviewed["decisions"][lesson["decision"]] for lesson in lessons]
        assert len({lesson["kind"] for lesson in lessons}) == len(lessons)
        assert [lesson["decision"] for lesson in lessons[:1]] == player["costliest"][:1]
        for lesson, mistake in zip(lessons, mistakes, strict=True):
            best = lesson["options"][0]
            assert mistake["seat"] == seat
            assert {key: best[key] for key in mistake["alternative"]} == mistake["alternative"]


def test_one_hold_gives_one_lesson():
    reviewed = for_the_win(play(new_game(), f"{BOTH_EYES}; continue; 1 bet grim_grin; roll 1"))
    gambler = reviewed["players"][1]
    worst = [reviewed["decisions"][place] for place in gambler["costliest"][:2]]
    assert {kind_of(each) for each in worst} == {"wrong_side", "bet_late"}
    taught = {lesson["decision"] for lesson in gambler["lessons"]}
    assert len(taught.intersection(gambler["costliest"][:2])) == 1


def test_turning_points_are_steps_in_the_chances():
    game, reviewed = reviewed_game("casual", "expert")
    assert reviewed["turning_points"]
    for point in reviewed["turning_points"]:
        before, after = reviewed["chances"][point["after"] - 1 : point["after"] + 1]
        assert point["change"] == after[point["seat"]] - before[point["seat"]]
        assert point["cause"] == "choice" or game.moves[point["after"] - 1].do == "roll"


def test_throwing_away_a_sure_win_is_a_turning_point_by_choice():
    point = for_the_win(play(a_stop_from_winning(), "continue"))["turning_points"][-1]
    assert (point["seat"], point["cause"]) == (0, "choice")
    assert "P0's chance fell from 100% to " in point["why"]["en"]


def test_a_choice_that_hands_a_rival_more_than_it_costs_is_a_turning_point():
    game = play(a_stop_from_winning(), "continue")
    reviewed = for_the_win(game)
    chances = [[0.2, 0.1, 0.7]] * len(game.moves) + [[0.0, 0.9, 0.1]]
    decision = reviewed["decisions"][-1] | {"cost": 0.2}
    [point] = turning_points(game, chances, reviewed["turns"], [decision])
    assert (point["seat"], point["cause"], point["after"]) == (1, "choice", len(game.moves))


def test_without_a_measure_the_review_has_the_released_keys_in_gears():
    game = play(both_eyes(), "stop")
    reviewed = review(game)
    assert reviewed == review(game, measure="gears")
    assert reviewed["measure"] == "turn"
    added = set(for_the_win(game)) - set(reviewed)
    assert added == {"awards", "solved", "chances", "turning_points"}
    assert " ".join(reviewed) == "measure yardstick summary costliest players turns decisions luck"
    assert " ".join(reviewed["players"][0]) == (
        "name difference dice own others mistakes for_the_win decisions sound costliest"
    )


def test_solo_keeps_the_score_and_gains_accuracy_and_lessons():
    game, reviewed = reviewed_game("random")
    assert (reviewed["measure"], "chances" in reviewed) == ("final_score", False)
    assert reviewed["decisions"] == review(game)["decisions"]
    assert reviewed["players"][0]["accuracy"] < 0.9
    assert reviewed["players"][0]["lessons"]


@pytest.mark.parametrize("levels", [("random",), ("random", "casual", "expert")])
def test_the_review_has_the_shape_that_its_type_declares(levels):
    assert_fits(REVIEW, reviewed_game(*levels)[1])


def test_an_unknown_measure_is_named():
    with pytest.raises(ValueError, match="luck"):
        review(both_eyes(), measure="luck")
