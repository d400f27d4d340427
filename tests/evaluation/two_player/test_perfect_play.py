"""`master` and the evaluation at a solved table of two."""

from random import Random

import pytest

from emerald_skulls import Move
from emerald_skulls.bots import make_bot, play_out
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation import evaluate, win_chances
from emerald_skulls.evaluation.turn_context import TurnContext
from emerald_skulls.evaluation.two_player.table import load_table
from emerald_skulls.evaluation.win_objective import SolvedObjective, win_objective
from emerald_skulls.rules.board import Position
from emerald_skulls.rules.ruleset.loading import load_rules
from emerald_skulls.solver.graph_builder import rolls
from emerald_skulls.solver.moment import Moment
from tests.rules.shorthand import new_game, play, whole_turn


def chance_given_away(level, seed):
    """By seat 0, in a short game against `master`."""
    game, bots = new_game(first=seed % 2, pot=40), [make_bot(level, seed), make_bot("master")]
    runner, lost = Runner(game, seed), 0
    while (seat := runner.seat) is not None:
        move = bots[seat].choose(game, seat)
        if seat == 0:
            chances = dict(evaluate(game, seat))
            lost += max(chances.values()) - chances[move]
        runner.answer(move)
    return lost


def test_each_level_gives_away_less_than_the_one_below_and_master_nothing():
    levels = "master", "veteran", "expert"
    master, veteran, expert = (
        sum(chance_given_away(level, seed) for seed in range(12)) for level in levels
    )
    assert 0 == master < veteran < expert


def test_the_full_game_agrees_with_an_independent_solver():
    table = load_table(load_rules())
    assert win_chances(new_game()) == pytest.approx([0.5896, 0.4104], abs=1e-4)
    assert table.before_the_buy(0, 0, 1, 0) == pytest.approx(0.703, abs=1e-3)
    assert table.before_the_buy(0, 0, 0, 1) == pytest.approx(0.475, abs=1e-3)


@pytest.mark.parametrize("pot", [40, 80])
def test_a_sample_of_each_shipped_table_meets_its_equation(pot):
    rules, random = load_rules({"pot": pot}), Random(1)
    table = load_table(rules)
    for _ in range(12):
        gears, rival = random.choices(range(pot // 2), k=2)
        cubes, rival_cubes = random.choices(range(4), k=2)
        context = TurnContext(rules, 0, pot - gears - rival, (gears, rival), (0, rival_cubes))
        chances = {
            dice: SolvedObjective(table)
            .solution(context.after_buying(dice))
            .value(Moment(Position(dice, cubes)))
            for dice, price in enumerate(rules.prices, 3)
            if price <= gears
        }
        rest = rival, cubes, rival_cubes
        stored = {
            dice: table.after_the_buy((gears - rules.price(dice), *rest), dice) for dice in chances
        }
        assert stored == pytest.approx(chances, abs=1e-4)
        assert table.before_the_buy(gears, *rest) == pytest.approx(max(chances.values()), abs=1e-4)


def test_the_gamblers_chances_are_what_the_tumblers_leave():
    game = play(new_game(), "buy 3; roll 1 4 4; place 1 1 0; continue")
    chances = dict(evaluate(game, 1))
    game.play(Move(1, "bet", on="busted_fowl"))
    after_the_bet = dict(evaluate(game, 1))
    assert chances[game.moves[-1]] == pytest.approx(max(after_the_bet.values()), abs=1e-5)

    def after_roll(faces):
        rolled = game.copy()
        rolled.play(Move(0, "roll", faces=faces))
        return win_chances(rolled)[0]

    tumblers = sum(share * after_roll(faces) for faces, share in rolls(game.rules, 2))
    assert after_the_bet[None] == pytest.approx(1 - tumblers, abs=1e-5)


@pytest.mark.parametrize("pot", [40, 41], ids=["solved", "estimated"])
@pytest.mark.parametrize("seed", range(3))
def test_a_decided_game_is_not_dragged_out(pot, seed):
    game = whole_turn(whole_turn(new_game(pot=pot), "4 4 5", "double"), "4", "bust")
    before = len(whole_turn(game, "1 4 4", "run").moves)
    assert game.gears(0) > pot / 2
    play_out(game, [make_bot("master")] * 2, seed, max_turns=game.turn + 6)
    assert game.summary()["winners"] == [0]
    buys = [move for move in game.moves[before:] if move.do == "buy"]
    assert buys[0].dice == 3
    assert len(buys) <= 6


def test_only_two_players_under_solved_rules_have_a_table(small_game):
    solved = [new_game(), new_game(pot=40, title="Ours"), new_game(**small_game)]
    unsolved = [new_game(3), new_game(pot=120), new_game(cards=["S2", "S1", "S3", "S4"])]
    assert [win_objective(game).solved for game in solved + unsolved] == [True] * 3 + [False] * 3
