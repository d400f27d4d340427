"""The awards of a game."""

import pytest

from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.coach.review import review
from tests.coach.positions import BOTH_EYES, both_eyes
from tests.coach.test_win_review import reviewed_game
from tests.rules.shorthand import new_game, play


def awards_of(game):
    return {award["kind"]: award for award in review(game, measure="win_chance")["awards"]}


def test_an_award_that_nobody_earned_is_not_given():
    assert awards_of(play(new_game(), "buy 3; roll 4 4 5; place 4 2 0; stop")) == {}


def test_the_boldest_roll_is_one_that_came_off_with_the_risk_that_it_ran():
    # The eyes are full, so the last die needs a 5 or a skull.
    game = play(both_eyes(3), "continue; roll 5")
    assert awards_of(game)["boldest_roll"] == {
        "kind": "boldest_roll",
        "seat": 0,
        "turn": 1,
        "after": 5,
        "figure": pytest.approx(4 / 6),
    }


def test_a_roll_that_fails_is_bad_luck_and_not_bold():
    game = play(both_eyes(3, pot=20), "continue; roll 1")
    reviewed = review(game, measure="win_chance")
    [award] = reviewed["awards"]
    assert (award["kind"], award["seat"], award["after"]) == ("worst_luck", 0, 5)
    before, after = (chances[0] for chances in reviewed["chances"][4:])
    assert award["figure"] == before - after > 0.05


def test_a_roll_that_only_takes_back_what_a_pass_gave_is_no_bad_luck():
    # The rival lets a good bet on Busted Fowl go, which helps the tumbler more than the roll hurts.
    game = play(new_game(), f"{BOTH_EYES}; continue; roll 1")
    reviewed = review(game, measure="win_chance")
    before, after = (chances[0] for chances in reviewed["chances"][-2:])
    assert before - after < 0.05 < -reviewed["luck"][-1]["dice"][0]
    assert reviewed["awards"] == []


def test_bad_luck_in_solo_is_counted_in_gears():
    small_loss = play(new_game(1), "buy 3; draw 1; roll 4 4 1; place 4 2 0; continue; roll 1")
    assert awards_of(small_loss) == {}
    game = new_game(1)
    play_out(game, [make_bot("casual", 2)], 2)
    assert awards_of(game)["worst_luck"]["figure"] == pytest.approx(3.3, abs=0.1)


@pytest.mark.parametrize(("ending", "earned"), [("roll 1", True), ("roll 5", False)])
def test_the_best_bet_is_one_that_paid(ending, earned):
    game = play(new_game(), f"{BOTH_EYES}; continue; 1 bet busted_fowl; {ending}")
    award = awards_of(game).get("best_bet")
    found = award and (award["seat"], award["after"], award["figure"])
    assert found == ((1, 5, game.gears(1)) if earned else None)


@pytest.mark.parametrize(
    ("levels", "kinds"),
    [
        (("casual", "expert"), {"best_bet", "worst_luck"}),
        (("casual",), {"boldest_roll"}),
    ],
)
def test_each_award_of_a_whole_game_points_at_its_own_move(levels, kinds):
    game, reviewed = reviewed_game(*levels)
    assert {award["kind"] for award in reviewed["awards"]} >= kinds
    for award in reviewed["awards"]:
        move = game.moves[award["after"] - 1]
        assert move.seat == award["seat"]
        assert move.do == ("bet" if award["kind"] == "best_bet" else "roll")
        first, last = reviewed["turns"][award["turn"] - 1]["moves"]
        assert first < award["after"] <= last
