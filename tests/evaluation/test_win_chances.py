"""`evaluate` and `win_chances`, and the estimate under them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from emerald_skulls import Game, Move
from emerald_skulls.bots import make_bot
from emerald_skulls.bots.runner import Runner
from emerald_skulls.evaluation import evaluate, win_chances
from emerald_skulls.evaluation.cube_values import ruleset_values
from emerald_skulls.evaluation.two_player.table import load_table
from emerald_skulls.evaluation.win_estimate import Scores, estimate
from emerald_skulls.rules.ruleset.loading import load_rules
from tests.coach.positions import a_stop_from_winning
from tests.rules.house_rules import rulesets, seeded
from tests.rules.shorthand import everything, new_game, play, whole_turn


def check_every_choice(game, seed, max_turns):
    runner, bot = Runner(game, seed, max_turns), make_bot("casual", seed)
    while (seat := runner.seat) is not None:
        before, chances, options = everything(game), win_chances(game), evaluate(game, seat)
        assert everything(game) == before
        assert sum(chances) == pytest.approx(1)
        assert all(0 <= chance <= 1 for chance in chances)
        legal = [*game.legal_moves(seat), *[None] * (seat != game.tumbler)]
        assert sorted((option.move for option in options), key=str) == sorted(legal, key=str)
        ranked = [option.win_chance for option in options]
        assert ranked == sorted(ranked, reverse=True)
        # No scaling makes a certainty, so there a seat's own view may differ from the forecast.
        if all(1e-6 < chance < 1 - 1e-6 for chance in (ranked[0], chances[seat])):
            assert ranked[0] == pytest.approx(chances[seat], abs=1e-3)
        assert options[0].move == make_bot("master").choose(game, seat)
        runner.answer(bot.choose(game, seat))


@pytest.mark.parametrize(("players", "pot"), [(2, 40), (2, 41), (4, 60)])
def test_the_best_choice_has_the_seats_chance_and_master_takes_it(players, pot):
    check_every_choice(new_game(players, pot=pot), seed=1, max_turns=8)


@seeded(8)
@given(rules=rulesets(), players=st.integers(2, 8), seed=st.integers(0, 1000))
def test_so_it_is_under_any_rules(rules, players, seed):
    check_every_choice(Game(["someone"] * players, rules), seed, max_turns=3)


def test_a_finished_game_goes_to_its_winner_and_a_shared_win_is_split():
    won = play(a_stop_from_winning(), "stop")
    assert (won.over, win_chances(won), evaluate(won, 0)) == (True, [1, 0, 0], [])
    shared = whole_turn(whole_turn(new_game(3, pot=2), "1", "chicken"), "1", "chicken")
    assert win_chances(shared) == [0.5, 0.5, 0]


def test_a_certain_win_is_exactly_one():
    assert evaluate(a_stop_from_winning(), 0)[0] == (Move(0, "stop"), 1)


def test_a_seat_without_a_choice_gets_its_roll_or_nothing():
    game = new_game(3)
    assert evaluate(game, 1) == []
    play(game, "buy 3")
    assert evaluate(game, 0) == [(Move(0, "roll"), win_chances(game)[0])]


def test_solo_and_a_missing_seat_are_refused():
    with pytest.raises(ValueError, match="two or more players"):
        win_chances(new_game(1))
    with pytest.raises(ValueError, match="no seat 2"):
        evaluate(new_game(), 2)


@pytest.mark.parametrize("ruleset", ["standard", "literal"])
@pytest.mark.parametrize("players", [2, 4, 8])
@pytest.mark.parametrize("pot_each", [40, 120, 1000])
@pytest.mark.parametrize("what", ["gears", "cubes"])
def test_with_turns_to_come_every_gear_and_cube_raises_the_chance(ruleset, players, pot_each, what):
    held = {"gears": np.full((players, 5), 20), "cubes": np.zeros((players, 5), int)}
    held[what][-1] += range(5)
    scores = Scores(**held, pot=np.full(5, pot_each * players))
    assert all(np.diff(estimate(ruleset_values(load_rules(ruleset)), scores)[-1]) > 0)


def test_the_estimate_is_close_to_the_solved_game():
    rules, random = load_rules(), np.random.default_rng(1)
    gears, cubes = random.integers(40, size=(2, 2000)), random.integers(4, size=(2, 2000))
    estimated = estimate(ruleset_values(rules), Scores(gears, cubes, 80 - gears.sum(axis=0)))
    errors = estimated[0] - load_table(rules).before_the_buy(*gears, *cubes)
    assert np.abs(errors).mean() < 0.025
