"""`master` at a solved table of two."""

import pytest

from emerald_skulls import Move
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation.two_player.turn import choice_chances, solved_game
from emerald_skulls.solver.graph_builder import rolls
from tests.rules.shorthand import new_game, play, whole_turn


def chances_of(game, seat):
    return choice_chances(game, seat, solved_game(game))


def chance_given_away(level, rules, seed):
    """By seat 0 with its dice and bets, in a game against `master`."""
    game, bots = new_game(**rules), [make_bot(level, seed), make_bot("master")]
    runner, lost = Runner(game, seed), 0
    while (seat := runner.seat) is not None:
        move = bots[seat].choose(game, seat)
        if seat == 0 and game.phase != "buy":
            chances = chances_of(game, seat)
            lost += max(chances.values()) - chances[move]
        runner.answer(move)
    return lost


def test_master_gives_nothing_away_where_expert_does(small_game):
    assert sum(chance_given_away("master", small_game, seed) for seed in range(8)) < 0.001
    assert sum(chance_given_away("expert", small_game, seed) for seed in range(8)) > 0.1


def test_the_gamblers_chances_are_what_the_tumblers_leave(small_game):
    game = play(new_game(**small_game), "buy 3; roll 1 4 4; place 1 1 0; continue")
    chances = chances_of(game, 1)
    game.play(Move(1, "bet", on="busted_fowl"))
    after_the_bet = chances_of(game, 1)
    assert chances[game.moves[-1]] == pytest.approx(max(after_the_bet.values()), abs=1e-6)

    def after_roll(faces):
        rolled = game.copy()
        rolled.play(Move(0, "roll", faces=faces))
        return max(chances_of(rolled, 0).values())

    tumblers = sum(share * after_roll(faces) for faces, share in rolls(game.rules, 2))
    assert after_the_bet[None] == pytest.approx(1 - tumblers, abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_a_decided_game_is_not_dragged_out(small_game, seed):
    game = whole_turn(new_game(**small_game), "4 4 5", "double")
    before = len(game.moves)
    assert game.gears(0) > 10
    play_out(game, [make_bot("master")] * 2, seed, max_turns=game.turn + 6)
    assert game.summary()["winners"] == [0]
    assert {move.dice for move in game.moves[before:] if move.do == "buy"} == {3}


def test_only_two_players_under_solved_rules_have_a_table(small_game):
    assert solved_game(new_game(**small_game)) is not None
    assert solved_game(new_game(3, **small_game)) is None
    assert solved_game(new_game()) is None
