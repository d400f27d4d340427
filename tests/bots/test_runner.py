import pytest

from emerald_skulls import IllegalMove, Move
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner, play_out
from tests.rules.shorthand import new_game, play


def test_gamblers_take_goes_round_and_round_and_then_the_dice_roll():
    runner = Runner(play(new_game(4, first=2), "buy 3"), seed=1)
    asked = []
    for side in ["grim_grin", None, "final_jewel", "grim_grin", None]:
        asked.append(runner.seat)
        runner.answer(side and Move(runner.seat, "bet", on=side))
    assert asked == [3, 0, 1, 3, 1]
    assert (runner.seat, runner.game.phase) == (2, "rolled")


def test_a_pass_lasts_for_one_hold():
    runner = Runner(play(new_game(3, faces=[1] * 6), "buy 3"))
    for move in None, None, Move(0, "place", level=1, numbered=1, skulls=0), Move(0, "continue"):
        runner.answer(move)
    assert runner.seat == 1


def test_the_runner_draws_and_rolls_in_solo():
    runner = Runner(new_game(1), seed=1)
    runner.answer(Move(0, "buy", dice=3))
    assert [move.do for move in runner.game.moves] == ["buy", "draw", "roll"]


@pytest.mark.parametrize(
    ("script", "move", "code"),
    [
        ("", None, "tumbler_cannot_pass"),
        ("buy 3", Move(2, "bet", on="grim_grin"), "not_your_go"),
        ("buy 3", Move(0, "roll", faces=(5, 5, 5)), "not_your_go"),
        ("buy 3", Move(1, "bet", on="cyclops"), "no_such_bet"),
        ("buy 3; roll 5 1 1; place 5 1 0", None, "game_over"),
    ],
)
def test_a_wrong_answer_is_refused_and_the_question_stays(script, move, code):
    runner = Runner(play(new_game(3, pot=1), script))
    before = runner.seat, list(runner.game.moves)
    with pytest.raises(IllegalMove) as caught:
        runner.answer(move)
    assert (caught.value.code, runner.seat, runner.game.moves) == (code, *before)


def test_a_game_is_cut_off_after_its_last_allowed_turn():
    game = play_out(new_game(pot=100_000), [make_bot("random", 1)] * 2, seed=1, max_turns=30)
    assert (game.over, len(game.settlements), game.phase) == (False, 30, "buy")
    assert Runner(game, max_turns=30).cut_off
