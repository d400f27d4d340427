from math import sqrt
from statistics import mean, stdev

import pytest

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.coach.hint import hint
from emerald_skulls.coach.review import review
from emerald_skulls.solver.graph_builder import rolls
from tests.coach.positions import BOTH_EYES, a_stop_from_winning, both_eyes
from tests.rules.shorthand import new_game, play, whole_turn

LEVELS = ("random", "casual", "expert")
PARTS = ("dice", "own", "others")


class Pupil:
    """Follows every hint, but for the worst choice at the first roll of turn `blunder_in`."""

    def __init__(self, blunder_in=None):
        self.blunder_in = blunder_in

    def choose(self, game, seat):
        options = hint(game, seat)["options"]
        if game.turn == self.blunder_in and game.phase == "rolled":
            options, self.blunder_in = options[::-1], None
        command = options[0]["command"]
        return None if command["do"] == "pass" else Move.from_dict(command | {"seat": seat})


@pytest.fixture(scope="module")
def reviews():
    def one(seed):
        bots = [make_bot(level, seed) for level in LEVELS]
        return review(play_out(Game(LEVELS, {"pot": 60}, seed % 3), bots, seed))

    return [one(seed) for seed in range(36)]


def decision(reviewed, do, seat=0):
    """The seat's latest of this kind."""
    own = [each for each in reviewed["decisions"] if each["seat"] == seat]
    return [each for each in own if each["played"]["command"]["do"] == do][-1]


def test_a_choice_costs_what_the_best_alternative_was_worth_more():
    stop = decision(review(play(both_eyes(), "stop")), "stop")
    assert stop["alternative"]["command"] == {"do": "continue"}
    assert stop["cost"] == pytest.approx(15 / 3 - 4)


def test_markers_left_unused_cost_what_they_would_have_won():
    unused = decision(review(play(both_eyes(), "continue; roll 1")), "pass", seat=1)
    assert unused["alternative"]["command"] == {"do": "bet", "on": "busted_fowl"}
    assert unused["cost"] == pytest.approx(2 / 3 * (5 + 3))


def test_a_marker_on_a_hopeless_side_costs_the_slot_that_it_should_have_had():
    game = play(both_eyes(), "continue; 1 bet busted_fowl; 1 bet grim_grin; roll 1")
    assert decision(review(game), "bet", seat=1)["cost"] == pytest.approx(2 / 3 * 3)


def test_the_worse_payout_costs_the_difference():
    game = play(new_game(cube_supply=0), "buy 3; roll 1 1 1; place 1 3 0; cash standard")
    assert decision(review(game), "cash")["cost"] == pytest.approx(3 * 3 - 3)


@pytest.mark.parametrize(("face", "luck"), [(5, [15 - 5, -16 / 3]), (1, [-5, 8 - 16 / 3])])
def test_a_roll_is_booked_to_the_dice_for_the_tumbler_and_the_gambler(face, luck):
    game = play(both_eyes(), f"continue; 1 bet busted_fowl; 1 bet busted_fowl; roll {face}")
    assert review(game)["luck"][-1]["dice"] == pytest.approx(luck)


def test_a_tumbler_who_stops_by_surprise_is_booked_to_others():
    before = play(new_game(cube_supply=0), "buy 3; 1 bet busted_fowl; 1 bet busted_fowl")
    play(before, BOTH_EYES.removeprefix("buy 3;"))
    after = play(before.copy(), "stop")
    was, now = (review(game)["players"][1] for game in (before, after))
    assert [now[part] - was[part] for part in PARTS] == pytest.approx([0, 0, 8 - 2 / 3 * 8])


def test_over_all_rolls_of_a_hold_the_dice_give_everyone_nothing():
    game = play(new_game(3), "buy 3; 1 bet final_jewel; roll 3 1 1; place 3 1 0; continue")
    expected = [0, 0, 0]
    for faces, chance in rolls(game.rules, 2):
        rolled = game.copy()
        rolled.play(Move(0, "roll", faces=faces))
        for seat, luck in enumerate(review(rolled)["luck"][-1]["dice"]):
            expected[seat] += chance * luck
    assert expected == pytest.approx([0, 0, 0], abs=1e-9)


def assert_the_parts_add_up(reviewed):
    for seat in (seat for turn in reviewed["turns"] for seat in turn["seats"]):
        assert sum(seat[part] for part in PARTS) == pytest.approx(
            seat["gained"] - seat["worth"], abs=1e-6
        )
    for player in reviewed["players"]:
        assert sum(player[part] for part in PARTS) == pytest.approx(player["difference"], abs=1e-6)


def test_in_gears_nobody_elses_choice_touches_the_tumbler(reviews):
    for turn in (turn for reviewed in reviews for turn in reviewed["turns"]):
        assert turn["seats"][turn["tumbler"]]["others"] == pytest.approx(0, abs=1e-6)


def test_the_three_parts_add_up_in_every_turn_and_over_the_game(reviews):
    for reviewed in reviews:
        assert_the_parts_add_up(reviewed)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (1, {}),
        (1, {"extends": "literal", "pot": 30}),
        (2, {"extends": "literal", "pot": 30}),
        (8, {"pot": 90, "same_bet_twice": False, "cards": ["J3", "D2", "O1", "O4"]}),
    ],
)
def test_the_parts_add_up_at_other_tables(players, rules):
    game = play_out(new_game(players, **rules), [make_bot("casual", 1)] * players, seed=1)
    assert_the_parts_add_up(review(game))


def test_over_many_games_the_dices_part_averages_zero(reviews):
    luck = [sum(player["dice"] for player in each["players"]) for each in reviews]
    assert abs(mean(luck)) < 2.5 * stdev(luck) / sqrt(len(luck))


def test_better_bots_are_charged_less(reviews):
    random, casual, expert = (
        mean(each["players"][seat]["mistakes"] for each in reviews) for seat in range(3)
    )
    assert random > 1.5 * casual > 3 * expert


@pytest.mark.parametrize("players", [1, 2, 4])
def test_play_that_is_best_by_the_yardstick_is_charged_nothing(players):
    reviewed = review(play_out(new_game(players, pot=60), [Pupil()] * players, seed=players))
    assert {each["grade"] for each in reviewed["decisions"]} == {"best"}
    assert [player["own"] for player in reviewed["players"]] == pytest.approx(
        [0] * players, abs=1e-6
    )
    assert reviewed["costliest"] == []


def test_a_planted_blunder_is_ranked_first():
    game = play_out(new_game(), [Pupil(blunder_in=3), make_bot("expert")], seed=1)
    reviewed = review(game)
    worst, *others = (reviewed["decisions"][place] for place in reviewed["costliest"])
    assert (worst["turn"], worst["seat"], worst["grade"]) == (3, 0, "blunder")
    assert [each["seat"] for each in others] == [1, 1]


def test_emptying_the_pot_while_ahead_is_no_mistake():
    game = play(a_stop_from_winning(), "stop")
    reviewed = review(game)
    stop = decision(reviewed, "stop")
    assert game.summary()["winners"] == [0]
    assert (stop["grade"], stop["cost"]) == ("to_win", pytest.approx(14 / 3 - 4))
    assert stop["why"]["en"] == "Stopping gives up 0.7 gears, and wins the game for certain."
    assert reviewed["decisions"].index(stop) not in reviewed["players"][0]["costliest"]


def test_a_win_is_not_called_certain_while_the_game_can_go_on():
    game = whole_turn(new_game(cube_supply=0, pot=26), "1 4 4", "run")
    stop = decision(review(play(whole_turn(game, "4", "bust"), f"{BOTH_EYES}; stop")), "stop")
    assert stop["grade"] == "to_win"
    assert stop["why"]["en"].startswith("Stopping gives up 1.0 gears, but ")


def test_a_game_is_reviewed_wherever_its_record_stops():
    game = play_out(new_game(3, pot=12), [make_bot("casual", 2)] * 3, seed=2)
    for so_far in Game.steps(game.to_record()):
        reviewed = review(so_far)
        assert_the_parts_add_up(reviewed)
        assert reviewed["summary"] == so_far.summary()
